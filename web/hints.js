// What the picker says: whose turn it is, what a choice means, and why a call cannot be made.

import { isMyTurn, isPlaying, nameOf, readBid, standingBid } from "./messages.js";
import { inWords, words } from "./words.js";

/** @import { Absences, Bid, View } from "./messages.js" */

/** @param {View} view */
export function turnInWords(view) {
  if (view.turn === null) return words.shaking;
  return isMyTurn(view) ? words.yourTurn : words.toMove(nameOf(view, view.turn));
}

/** @param {View} view @param {Absences} absences */
export function waitingHint(view, { away, stand_ins }) {
  const { turn } = view;
  if (turn !== null && away.includes(turn) && !stand_ins.includes(turn)) return words.isAway(nameOf(view, turn));
  return isPlaying(view) ? "" : words.watching;
}

/** Why this round is palifico, and what that means. @param {View} view */
export function palificoInWords(view) {
  const opener = view.round?.bids[0]?.[0] ?? view.turn;
  return view.round?.palifico && opener !== null ? words.whyPalifico(nameOf(view, opener)) : "";
}

/** What the choice means, or what there is to choose. @param {View} view @param {string} choice */
export function hint(view, choice) {
  const [standing, chosen] = [standingBid(view), readBid(choice)];
  const halves = view.game === "dudo" && view.options.ones === "halving" && view.round?.wild;
  const counted = (/** @type {Bid} */ bid) => (view.round?.wild && bid.face !== 1 ? words.withWilds(inWords(bid)) : inWords(bid));
  if (standing && choice === "challenge") return words.hintChallenge(counted(standing));
  if (standing && choice === "exact") return `${words.hintExact(counted(standing))} ${stakesOfExact(view)}`;
  if (halves && standing?.face === 1 && chosen.face > 1) return words.hintFromOnes;
  if (halves && standing?.face !== 1 && chosen.face === 1) return words.hintToOnes;
  if (chosen.face) return words.hintClaim(counted(chosen));
  if (!standing) return `${halves ? words.hintOpenNoOnes : words.hintOpen} ${hasExact(view) ? words.noCallsYet : words.noChallengeYet}`;
  const canRaise = view.legal.some((move) => readBid(move).face);
  if (view.legal.includes("exact")) return canRaise ? words.hintRaiseOrCall : words.hintNoRaise;
  const whyNoExact = hasExact(view) && (view.round?.palifico ? words.noExactInPalifico : words.noExactForTwo);
  return `${canRaise ? words.hintRaise : words.hintNoRaise} ${whyNoExact || ""}`.trim();
}

/** @param {View} view */
export const hasExact = (view) => view.game === "dudo" && view.options.exact !== "off";

/** @param {View} view */
function stakesOfExact({ game, options, dice, seat }) {
  if (game !== "dudo" || options.exact === "others_lose") return words.hintOthersLose;
  return dice[seat ?? -1] < options.dice ? words.hintRegain : words.hintFullCup;
}
