// The form's choice of a face, and who is at the table already.

import { present } from "./bulletins.js";
import { art, badge } from "./dice.js";
import { fill, isStale, isolated, make, part } from "./dom.js";
import { tr } from "./language.js";
import { recall, remember } from "./memory.js";

const faceNames = () => ({
  ...{ bear: tr("Bear"), frog: tr("Frog"), panda: tr("Panda"), lion: tr("Lion"), pig: tr("Pig"), penguin: tr("Penguin") },
  ...{ koala: tr("Koala"), dog: tr("Dog"), mouse: tr("Mouse"), monkey: tr("Monkey"), sheep: tr("Sheep"), octopus: tr("Octopus") },
});

/** Without one, the host gives the least used. */
export const chosenFace = () => [...part("face-list").querySelectorAll("input")].find((input) => input.checked)?.value;

/** @param {import("./bulletins.js").Person[] | undefined} people Of a games night. */
export function drawFaces(people) {
  const [company, faces] = [present(people ?? []), Object.entries(faceNames())];
  part("face-field").hidden = !people;
  part("company").hidden = company.length === 0;
  if (isStale(part("company"), company)) fill(part("company"), ...company.map((person) => make("li", "who", badge(person), isolated(person.name))));
  const taken = faces.map(([face]) => company.some((person) => person.face === face));
  if (!isStale(part("face-list"), people && taken)) return;
  const option = (/** @type {string[]} */ [face, name], /** @type {number} */ index) => {
    // A thirteenth guest has to share one.
    const disabled = taken[index] && taken.includes(false);
    const input = Object.assign(document.createElement("input"), { type: "radio", name: "face", value: face, disabled });
    input.checked = !disabled && face === recall("face");
    input.onchange = () => remember("face", face);
    input.setAttribute("aria-label", name);
    return make("label", "", input, art(`face-${face}`));
  };
  fill(part("face-list"), ...(people ? faces.map(option) : []));
}
