// What the box above the game says at a games night, each line with what can be done about it.

import { isolated } from "./dom.js";
import { tr } from "./language.js";
import { isPlaying, nameOf } from "./messages.js";
import { problemInWords } from "./words.js";

/** @import { SeatRequest } from "./bulletins.js" */
/** @import { Guest } from "./guest.js" */
/** @import { View } from "./messages.js" */

/** `deeds` has the name, the text and the message of each button. @typedef {{ text: string, deeds?: [string, string, object][] }} Line */

const LAPSE_SHOWN_FOR = 12_000;

/** Whether the clock has lately played for this guest. */
let hasLapsed = false;
let timer = 0;

/** @param {Guest} guest @param {View | null} before @param {() => void} redraw */
export function followLapses({ view, night, absences }, before, redraw) {
  if (!view || view.seat === null || before?.match !== view.match || !night.room) return;
  const [then, now] = [before, view].map(({ players }) => players[view.seat ?? 0].stand_in_moves ?? 0);
  if (now <= then || absences.stand_ins.includes(view.seat)) return;
  hasLapsed = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    hasLapsed = false;
    redraw();
  }, LAPSE_SHOWN_FOR);
}

/** A leader cannot give the place of someone who is there. @param {SeatRequest} request @returns {Line} */
function requestLine({ number, name, was, is_away }) {
  const wish = name === was ? tr("Number {0} says that they are {1}, on another phone.", number, isolated(was)) : tr("Number {0}: {1} asks to take over from {2}.", number, isolated(name), isolated(was));
  const advice = is_away ? tr("Check that their page shows this number.") : tr("That player's phone is still connected.");
  /** @type {Required<Line>["deeds"]} */
  const grant = is_away ? [["grant", tr("Give the seat"), { lead: { grant: number } }]] : [];
  return { text: `${wish} ${advice}`, deeds: [...grant, ["decline", tr("Decline"), { lead: { decline: number } }]] };
}

/** @param {Guest} guest @param {string} screen @returns {Line[]} */
export function nightLines({ night, view, status, request, absences }, screen) {
  const { room, me, isLeader, problem } = night;
  if (!room || status !== "seated") return [];
  const turn = screen === "table" ? (view?.turn ?? -1) : -1;
  const isStalled = isLeader && view && !room.is_paused && absences.away.includes(turn) && !absences.stand_ins.includes(turn);
  const sitsOut = me?.sits_out && room.stage === "playing";
  const outText = view && isPlaying(view) ? tr("You sit out, and a computer plays for you.") : tr("You sit out, and are not dealt in.");
  /** @type {(Line | false | null | undefined)[]} */
  const lines = [
    room.is_paused && { text: tr("The match is paused."), deeds: isLeader ? [["resume", tr("Play on"), { lead: { pause: false } }]] : [] },
    room.is_unsaved && { text: tr("The table cannot be saved just now. It keeps trying.") },
    sitsOut ? { text: outText, deeds: [["wake", tr("Tap to play"), { back: true }]] } : hasLapsed && room.stage === "playing" && { text: tr("Time was up, so a computer played for you.") },
    isStalled && { text: tr("{0} is away.", nameOf(view, turn)), deeds: [["stand-in", tr("Let a computer play"), { lead: { stand_in: view.players[turn].id } }]] },
    request && { text: request.is_promised ? tr("The seat is yours from the next roll.") : tr("You have asked for the seat. Tell the leader your number: {0}.", request.number) },
    ...room.requests.slice(0, 1).map(requestLine),
    problem !== "" && { text: problemInWords(problem) },
  ];
  return lines.flatMap((line) => line || []);
}
