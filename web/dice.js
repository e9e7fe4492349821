// Dice, bids and players' badges, as drawings.

import { labelled, make } from "./dom.js";
import { tr } from "./language.js";
import { inWords } from "./words.js";

/** For each face, its cells in a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const STAR = "M50 12 62 33.5 86 38 69.5 56.5 72.5 81 50 70.5 27.5 81 30.5 56.5 14 38 38 33.5z";

/** @param {string} tag @param {Record<string, string | number>} attributes */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** It has both its pips and its numeral, and the style sheet shows one. @param {number} face @param {boolean} areOnesWild */
export function die(face, areOnesWild) {
  const isWild = areOnesWild && face === 1;
  const drawing = shape("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" });
  const pip = (/** @type {number} */ cell) =>
    shape("circle", { class: "pip", cx: 26 + 24 * (cell % 3), cy: 26 + 24 * Math.floor(cell / 3), r: face === 1 && !isWild ? 13 : 9.5 });
  const numeral = shape("text", { class: "numeral", x: 50, y: 75 });
  numeral.textContent = String(face);
  if (isWild) drawing.append(shape("path", { class: "star", d: STAR }));
  drawing.append(...PIPS[face].map(pip), numeral);
  return make("span", isWild ? "die wild" : "die", drawing);
}

/** @param {import("./messages.js").Bid} bid @param {boolean} areOnesWild */
export function bidMark(bid, areOnesWild) {
  const mark = make("span", "bid", make("b", "", String(bid.quantity)), make("i", "", "×"), die(bid.face, areOnesWild));
  return labelled(mark, inWords(bid));
}

/** Says what the star is. */
export const wildLegend = () => [labelled(die(1, true), tr("The star")), ` ${tr("is a 1, and counts as any face")}`];

/** A row of `most` marks, of which `count` are filled. @param {number} count @param {number} most @param {string} classes @param {string} label */
export function tally(count, most, classes, label) {
  const marks = Array.from({ length: most }, (_, index) => make("i", index < count ? "full" : ""));
  return labelled(make("span", `tally ${classes}`, ...marks), label);
}

/** A small cup in the seat's colour. @param {number} seat */
export const badge = (seat) => make("span", `badge seat-${seat}`);
