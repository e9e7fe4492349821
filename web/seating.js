// Getting a seat: the form, the seats that can be asked for, and the wait for the host's yes.

import { badge } from "./dice.js";
import { button, fill, find, isStale, isolated, make, part } from "./dom.js";
import { tr } from "./language.js";
import { recall } from "./memory.js";
import { say } from "./signal.js";
import { problemInWords } from "./words.js";

/** @import { Guest } from "./guest.js" */
/** @import { TakenSeat } from "./messages.js" */

const [nameField, codeField] = ["name", "code"].map((id) => find(id, HTMLInputElement));

/** @param {Guest} guest */
export function setUpSeating(guest) {
  const takeScannedCode = () => {
    const scanned = location.hash.slice(1);
    codeField.value = scanned || recall("code");
    part("code-field").hidden = scanned !== "";
  };
  nameField.value = recall("name");
  takeScannedCode();
  addEventListener("hashchange", takeScannedCode);
  part("join").onsubmit = (event) => {
    event.preventDefault();
    guest.join(codeField.value, nameField.value);
  };
  // Someone with a new phone finds their name in the list, and need not type it.
  button("find-seat").onclick = () => codeField.reportValidity() && guest.join(codeField.value, nameField.value);
  button("leave-seats").onclick = button("withdraw").onclick = () => guest.withdraw();
}

/** @param {Guest} guest */
export function drawJoin({ status, problem }) {
  button("sit").disabled = button("find-seat").disabled = status === "joining";
  fill(part("join-problem"), problem && problemInWords(problem));
  if (problem === "wrong_code") part("code-field").hidden = false;
}

/** @param {Guest} guest */
export function drawChoosing(guest) {
  const typed = nameField.value.trim();
  fill(part("choosing-problem"), guest.problem && problemInWords(guest.problem));
  if (!isStale(part("taken-seats"), [guest.seats, typed])) return;
  const isNamesake = (/** @type {TakenSeat} */ { name }) => name.localeCompare(typed, undefined, { sensitivity: "base" }) === 0;
  const likelihood = (/** @type {TakenSeat} */ taken) => 2 * Number(taken.is_away) + Number(isNamesake(taken));
  /** @param {string} classes @param {string} text @param {() => void} onclick */
  const offer = (classes, text, onclick) => Object.assign(make("button", classes, text), { onclick });
  const row = (/** @type {TakenSeat} */ taken) => {
    const [{ seat, is_away }, name] = [taken, isolated(taken.name)];
    const substitute = () => (typed ? guest.ask(seat, typed) : guest.standUp("no_name"));
    const takeOver = typed ? tr("Take over from {0}, as {1}", name, isolated(typed)) : tr("Take over from {0}", name);
    return make(
      "li",
      "",
      make("span", "who", badge(taken), name),
      make("span", "note", is_away ? tr("away") : tr("at the table")),
      offer(is_away ? "same primary" : "same", tr("I am {0}", name), () => guest.ask(seat, taken.name)),
      !isNamesake(taken) && offer("substitute", takeOver, substitute),
    );
  };
  fill(part("taken-seats"), ...[...guest.seats].sort((a, b) => likelihood(b) - likelihood(a)).map(row));
}

/** @param {Guest} guest */
export function drawAsking({ requestNumber }) {
  const text = requestNumber === null ? tr("Finding the table…") : tr("Tell the host your number. It shows on their screen too.");
  fill(part("asking-text"), text);
  fill(part("request-number"), String(requestNumber ?? "…"));
  if (isStale(part("asking"), requestNumber) && requestNumber !== null) say(`${text} ${requestNumber}`);
}
