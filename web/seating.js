// The form that leads to a seat, at a table that is there or at a new one.

import { beScreen, chooseAmong, create, join } from "./applying.js";
import { wasOwnStep } from "./back.js";
import { button, find, isStale, isolated, part, write } from "./dom.js";
import { chosenFace, drawFaces } from "./faces.js";
import { tr } from "./language.js";
import { look } from "./look.js";
import { recall, remember } from "./memory.js";
import { fetchJson, isLinkedAsScreen, linkedCode, plainCode, showInAddress, site, waitToRetry } from "./site.js";
import { isSameName, problemInWords } from "./words.js";

/** @import { Guest } from "./guest.js" */
/** @import { Sight } from "./look.js" */

/** In milliseconds: others take faces while a name is typed. */
const SIGHT_LASTS = 5000;

const [nameField, codeField] = ["name", "code"].map((id) => find(id, HTMLInputElement));
/** Where a server's page is, until it has a table. @type {"front" | "join" | "create"} */
let door = "front";
/** @type {Sight & { code: string, at: number }} */
let sight = { code: "", at: 0 };
let redraw = () => {};

export const typedName = () => nameField.value.trim();
const typedCode = () => plainCode(codeField.value);

/** @param {Guest} guest */
export const isAtFront = (guest) => site.serves && door === "front" && !guest.code;

/** Whether it was opened from the front page. */
export const isInForm = () => door !== "front";

/** @param {Guest} guest @param {typeof door} kind */
export function openForm(guest, kind) {
  [door, codeField.value] = [kind, ""];
  showInAddress("");
  guest.turnTo("");
}

/** @returns {Promise<Sight>} */
async function lookAtTable() {
  const code = typedCode();
  sight = { ...(code === sight.code && sight), code, at: performance.now() };
  const seen = await look(code);
  if (seen.why === "unreachable") lookAgainLater();
  else if (code === sight.code) sight = { ...seen, code, at: sight.at };
  redraw();
  return seen;
}

async function lookAgainLater() {
  do await waitToRetry();
  while ((await fetchJson("about")) === undefined);
  if (!sight.people) sight = { code: "", at: 0 };
  redraw();
}

/** Someone with a new phone finds their name in a list, and need not type it. @param {Guest} guest */
async function findSeat(guest) {
  if (!codeField.reportValidity()) return;
  const { people, why } = await lookAtTable();
  if (guest.status !== "outside") return;
  if (people) chooseAmong(guest, typedCode(), people);
  else if (why === "no_night") join(guest, typedCode(), { name: nameField.value });
  else guest.become("outside", why);
}

/** @param {Guest} guest @param {() => void} draw */
export function setUpSeating(guest, draw) {
  const followLink = () => {
    codeField.value = linkedCode() || (site.serves ? "" : recall("code"));
    if (isLinkedAsScreen()) beScreen(guest, linkedCode());
    else if (site.serves) guest.turnTo(linkedCode());
    else if (guest.status === "outside" && !guest.link.isWanted) guest.rejoin();
    else draw();
  };
  [redraw, nameField.value] = [draw, recall("name")];
  // Closing a sheet can go back to an address from before the table was joined, or left. The page knows when it
  // took that step itself, but the browser's Back looks like a new link, and only the address tells them apart.
  const isStillHere = () => guest.night.room && [guest.code, ""].includes(linkedCode()) && (guest.isScreen || !isLinkedAsScreen());
  addEventListener("hashchange", ({ newURL }) => {
    // A drawing since then has put the present table's code back.
    history.replaceState(history.state, "", newURL);
    if (wasOwnStep() || isStillHere()) draw();
    else followLink();
  });
  codeField.oninput = draw;
  nameField.oninput = () => {
    if (sight.people && performance.now() - sight.at > SIGHT_LASTS) lookAtTable();
    draw();
  };
  part("join").onsubmit = (event) => {
    event.preventDefault();
    const terms = { name: nameField.value, face: chosenFace() };
    remember("name", terms.name);
    if (door === "create" && !guest.code) create(guest, terms, false);
    else join(guest, typedCode(), terms);
  };
  button("find-seat").onclick = () => findSeat(guest);
  button("be-screen").onclick = () => beScreen(guest, typedCode());
  button("to-front").onclick = () => openForm(guest, "front");
  followLink();
}

/** So that leaving a table leads to the front page. */
export function closeForm() {
  [door, sight] = ["front", { code: "", at: 0 }];
}

/** Someone who has left keeps their name and points. @param {import("./bulletins.js").Person} person */
function namesakeHint({ name, has_left }) {
  if (has_left) return tr("{0} has left. If that is you, choose “I was here before” to keep your points.", isolated(name));
  return tr("{0} is here already. If that is you, choose “I was here before”.", isolated(name));
}

/** @param {Guest} guest */
export function drawJoin({ status, problem, code }) {
  const isNew = door === "create" && !code;
  if (isStale(codeField, code) && code && site.serves) codeField.value = code;
  if (typedCode() !== sight.code && typedCode().length === site.codeLength && status === "outside") lookAtTable();
  const { people, why } = typedCode() === sight.code ? sight : { people: undefined, why: undefined };
  // A host's page has the last evening's code in its field, which is no mistake of the guest's.
  const obstacle = problem || (why !== "no_night" && (site.serves || linkedCode()) && status === "outside" ? why : "");
  const namesake = people?.find((person) => person.kind === "guest" && isSameName(person.name, typedName()));
  write(part("join-title"), isNew ? tr("New table") : tr("Take a seat"));
  write(part("sit"), isNew ? tr("Open the table") : tr("Join"));
  write(part("join-problem"), obstacle && problemInWords(obstacle));
  write(part("namesake"), namesake && namesakeHint(namesake));
  drawFaces(isNew ? [] : people);
  button("sit").disabled = button("find-seat").disabled = status === "joining";
  part("code-field").hidden = isNew || (linkedCode() !== "" && linkedCode() === typedCode() && obstacle !== "wrong_code");
  codeField.required = !isNew;
  part("find-seat").hidden = isNew;
  part("be-screen").hidden = !people;
  part("to-front").hidden = !site.serves;
}
