// A night's people as rows with their points, and the side contest of guesses.

import { badge } from "./dice.js";
import { fill, isStale, isolated, labelled, make } from "./dom.js";
import { tr, trn } from "./language.js";

/** @import { Person } from "./bulletins.js" */
/** @import { Night } from "./night.js" */

const BEST_GUESSERS = 5;

export const levelNames = () => ({ easy: tr("Easy"), normal: tr("Normal"), hard: tr("Hard"), adaptive: tr("Adaptive") });

/** @param {Night} night @param {Person} person */
export function notesOn({ room }, person) {
  const waits = room?.stage === "gathering" && !person.is_next && tr("watches next");
  const state = person.has_left ? tr("has left") : person.is_away ? tr("away") : person.sits_out ? tr("sits out") : waits;
  const level = person.computer && Reflect.get(levelNames(), person.computer.level);
  return [person.id === room?.you && tr("you"), person.id === room?.leader && tr("in charge"), level, state].filter(Boolean).join(" · ");
}

/** @param {Night} night @param {Person} person @param {boolean} isInLobby */
export function personRow(night, person, isInLobby) {
  const standing = night.standings.find(({ id }) => id === person.id);
  const notes = isInLobby && notesOn(night, person);
  const wins = standing?.wins && trn("{n} win", "{n} wins", standing.wins);
  const line = [notes, wins].filter(Boolean).join(" · ");
  return make(
    "li",
    `${person.id === night.room?.you ? "own" : ""} ${isInLobby && !person.is_next ? "resting" : ""}`,
    night.standings.length > 0 && make("b", "rank", String(standing?.rank ?? "")),
    badge(person),
    make("span", "named", make("span", "who", isolated(person.name)), line && make("span", "note", line)),
    standing && standing.gained > 0 && isInLobby && make("span", "change good", `+${standing.gained}`),
    standing && labelled(make("b", "points", String(standing.points)), trn("{n} point", "{n} points", standing.points)),
  );
}

/** @param {HTMLElement} box @param {Night} night */
export function drawContest(box, night) {
  const ids = new Set([...(night.room?.people ?? []), ...night.standings].map(({ id }) => id));
  const guessers = [...ids].flatMap((id) => night.person(id) ?? []).filter((person) => person.guess_points > 0);
  const ranked = guessers.sort((a, b) => b.guess_points - a.guess_points).filter(({ id }, index) => index < BEST_GUESSERS || id === night.room?.you);
  box.hidden = ranked.length === 0;
  if (!isStale(box, ranked)) return;
  const entry = (/** @type {Person} */ person) => make("li", "who", badge(person), isolated(person.name), " ", make("b", "", `(${person.guess_points})`));
  fill(box, make("h3", "", tr("Best guessers")), make("ol", "crowd", ...ranked.map(entry)));
}
