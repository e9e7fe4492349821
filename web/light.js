// The moments of a night's match that change the light, and each character's expression.

import { fill, part } from "./dom.js";
import { tr } from "./language.js";
import { hasLives, isShed } from "./messages.js";

/** @import { View } from "./messages.js" */

/** As the portraits number them. */
export const MOODS = { waiting: 0, thinking: 1, challenging: 2, winning: 3, losing: 4 };

/** @param {View} view @param {boolean} isDecided */
function lightOf(view, isDecided) {
  const { reveal, turn } = view;
  const ending = turn === null ? reveal : null;
  if (ending && isDecided && !isShed(view) && ending.change.some((change, seat) => change < 0 && ending.left[seat] === 0)) return "knockout";
  // A round keeps its light through its count, which the new scores would give away.
  const stakes = (ending ? ending.left.map((left, seat) => left - ending.change[seat]) : view.score).filter((left, seat) => left > 0 && !view.resigned.includes(seat));
  if (view.game === "duel") return "";
  if (view.round?.palifico) return "palifico";
  if (stakes.length === 2 && view.players.length > 2) return "final-two";
  return stakes.includes(1) && !isShed(view) && (hasLives(view) ? view.options.lives : view.options.dice) > 1 ? "last-die" : "";
}

/** @param {View | null} view Of a night's match that is on the screen. @param {boolean} isDecided */
export function drawLight(view, isDecided) {
  const light = view ? lightOf(view, isDecided) : "";
  const names = { knockout: tr("Knockout"), palifico: tr("Palifico"), "final-two": tr("The final two"), "last-die": view && hasLives(view) ? tr("Last life") : tr("A last die") };
  document.body.dataset.light = light;
  fill(part("occasion"), Reflect.get(names, light));
}

/** It follows only what everyone can see. @param {View} view @param {number} seat */
export function moodAtTable(view, seat) {
  if (view.ranks[seat] !== null) return view.safe.includes(seat) ? MOODS.winning : MOODS.losing;
  return view.turn === seat ? MOODS.thinking : MOODS.waiting;
}

/** @param {import("./messages.js").Reveal} reveal @param {number} seat @param {boolean} isDecided */
export function moodAtReveal({ caller, bidder, is_exact, is_caller_right }, seat, isDecided) {
  if (!isDecided) return seat === caller ? MOODS.challenging : MOODS.waiting;
  if (seat !== caller && (seat !== bidder || is_exact)) return MOODS.waiting;
  return (seat === caller) === is_caller_right ? MOODS.winning : MOODS.losing;
}
