// What the picker says: whose turn it is, what a choice means, and why a call cannot be made.

import { tr } from "./language.js";
import { isMyTurn, isPlaying, nameOf, readBid, standingBid } from "./messages.js";
import { inWords } from "./words.js";

/** @import { Absences, Bid, View } from "./messages.js" */

/** @param {View} view */
export function turnInWords(view) {
  if (view.turn === null) return tr("Shaking the cups…");
  return isMyTurn(view) ? tr("Your turn") : tr("{0} to move", nameOf(view, view.turn));
}

/** @param {View} view @param {Absences} absences */
export function waitingHint(view, { away, stand_ins }) {
  const { turn } = view;
  if (turn !== null && away.includes(turn) && !stand_ins.includes(turn)) return tr("{0} is away.", nameOf(view, turn));
  return isPlaying(view) ? "" : tr("You are watching.");
}

/** Why this round is palifico, and what that means. @param {View} view */
export function palificoInWords(view) {
  const opener = view.round?.bids[0]?.[0] ?? view.turn;
  if (!view.round?.palifico || opener === null) return "";
  return tr("Palifico, since {0} is down to one die: nothing is wild, and the first bid fixes the face.", nameOf(view, opener));
}

/** What the choice means, or what there is to choose. @param {View} view @param {string} choice */
export function hint(view, choice) {
  const [standing, chosen] = [standingBid(view), readBid(choice)];
  const halves = view.game === "dudo" && view.options.ones === "halving" && view.round?.wild;
  const counted = (/** @type {Bid} */ bid) => (view.round?.wild && bid.face !== 1 ? tr("{0}, counting wild 1s", inWords(bid)) : inWords(bid));
  if (standing && choice === "challenge") return tr("You say that there are fewer than {0}.", counted(standing));
  if (standing && choice === "exact") return `${tr("Exactly {0}?", counted(standing))} ${stakesOfExact(view)}`;
  if (halves && standing?.face === 1 && chosen.face > 1) return tr("A change from ones takes twice the quantity, plus one.");
  if (halves && standing?.face !== 1 && chosen.face === 1) return tr("A change to ones takes only half the quantity, rounded up.");
  if (chosen.face) return tr("You claim that the whole table has at least {0}.", counted(chosen));
  if (!standing) {
    const whyNoCall = hasExact(view) ? tr("Challenge and Exact need a bid.") : tr("There is no bid to challenge yet.");
    return `${halves ? tr("Open on any face but ones.") : tr("Open the bidding.")} ${whyNoCall}`;
  }
  const canRaise = view.legal.some((move) => readBid(move).face);
  if (view.legal.includes("exact")) return canRaise ? tr("Raise, challenge, or call the bid exact.") : tr("No higher bid is left.");
  const whyNoExact = hasExact(view) && (view.round?.palifico ? tr("Palifico has no Exact.") : tr("Exact needs three players."));
  return `${canRaise ? tr("Raise, or challenge.") : tr("No higher bid is left.")} ${whyNoExact || ""}`.trim();
}

/** @param {View} view */
export const hasExact = (view) => view.game === "dudo" && view.options.exact !== "off";

/** @param {View} view */
function stakesOfExact({ game, options, dice, seat }) {
  if (game !== "dudo" || options.exact === "others_lose") return tr("If so, all others lose a die; if not, you do.");
  if (dice[seat ?? -1] < options.dice) return tr("If so, you regain a die; if not, you lose one.");
  return tr("If so, you gain nothing, as your cup is full; if not, you lose a die.");
}
