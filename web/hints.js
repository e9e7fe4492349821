// What the picker says: whose turn it is, what a choice means, and why a call cannot be made.

import { tr } from "./language.js";
import { diceInPlay, hasExact, hasLives, isMyTurn, isPlaying, nameOf, readBid, standingBid } from "./messages.js";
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
  if (view.may_exact) return tr("You may call exact, even out of turn.");
  if (view.safe.includes(view.seat ?? -1)) return tr("You are safe, in place {0}.", view.ranks[view.seat ?? -1] ?? 1);
  return isPlaying(view) ? "" : tr("You are watching.");
}

/** Why this round is palifico, and what that means. @param {View} view */
export function palificoInWords(view) {
  const opener = view.round?.bids[0]?.[0] ?? view.turn;
  if (!view.round?.palifico || opener === null) return "";
  return tr("Palifico, since {0} is down to one die: nothing is wild, and the first bid fixes the face.", nameOf(view, opener));
}

/** Why the ones have ceased to be wild, if they have. @param {View} view */
export function tamingInWords(view) {
  const bidder = view.round?.bids[view.round.tamed_at ?? -1]?.[0];
  return bidder === undefined ? "" : tr("{0} bids on ones, so they are no longer wild in this round.", nameOf(view, bidder));
}

/** What the choice means, or what there is to choose. @param {View} view @param {string} choice */
export function hint(view, choice) {
  const [standing, chosen] = [standingBid(view), readBid(choice)];
  const counted = (/** @type {Bid} */ bid) => (view.round?.wild && bid.face !== 1 ? tr("{0}, counting wild 1s", inWords(bid)) : inWords(bid));
  if (standing && choice === "challenge") return tr("You say that there are fewer than {0}.", counted(standing));
  if (standing && choice === "exact") return `${tr("Exactly {0}?", counted(standing))} ${stakesOfExact(view)}`;
  if (chosen.face) {
    const claim = tr("You claim that the whole table has at least {0}.", counted(chosen));
    return rankOfOnes(view, standing?.face === 1, chosen.face === 1) || pastEveryDie(view, chosen) || claim;
  }
  if (!standing) return openingHint(view);
  const canRaise = view.legal.some((move) => readBid(move).face);
  if (view.legal.includes("exact")) return canRaise ? tr("Raise, challenge, or call the bid exact.") : tr("No higher bid is left.");
  const whyNoExact = hasExact(view) && (view.round?.palifico ? tr("Palifico has no Exact.") : tr("Exact needs three players."));
  return `${canRaise ? tr("Raise, or challenge.") : tr("No higher bid is left.")} ${whyNoExact || ""}`.trim();
}

/** @param {View} view */
function openingHint(view) {
  const least = view.round?.least ?? 1;
  if (least > 1) return tr("Open with at least {0} dice, one for each player still in.", least);
  const opening = view.legal.some((move) => readBid(move).face === 1) ? tr("Open the bidding.") : tr("Open on any face but ones.");
  return `${opening} ${hasExact(view) ? tr("Challenge and Exact need a bid.") : tr("There is no bid to challenge yet.")}`;
}

/** Why a change to or from ones takes so few dice, or so many. @param {View} view @param {boolean} wasOnes @param {boolean} isOnes */
function rankOfOnes({ round }, wasOnes, isOnes) {
  if (wasOnes === isOnes) return "";
  switch (round?.ones) {
    case "halving":
      return isOnes ? tr("A change to ones takes only half the quantity, rounded up.") : tr("A change from ones takes twice the quantity, plus one.");
    case "stars":
      return isOnes ? tr("Ones rank just below twice as many of another face.") : tr("A change from ones takes twice the quantity.");
    case "until_bid":
      if (!isOnes) return tr("Ones rank above the sixes, so a raise takes more dice.");
      return round.wild ? tr("Ones rank above the sixes. Once bid, they are no longer wild.") : tr("Ones rank above the sixes.");
    default:
      return "";
  }
}

/** @param {View} view @param {Bid} chosen */
function pastEveryDie(view, chosen) {
  const dice = diceInPlay(view);
  if (chosen.quantity <= dice) return "";
  if (view.in_effect.hands === "stairs") return tr("That is more than the {0} dice in play, so it takes a staircase.", dice);
  return tr("That is more than the {0} dice in play, so it takes a leopard.", dice);
}

/** @param {View} view */
function stakesOfExact(view) {
  const [{ exact, dice, lives }, score] = [view.in_effect, view.score[view.seat ?? -1]];
  if (hasLives(view)) {
    if (exact === "others_lose") return tr("If so, all others lose a life; if not, you do.");
    if (score !== lives) return tr("If so, you regain a life; if not, you lose one.");
    return tr("If so, you gain nothing, as you have every life; if not, you lose one.");
  }
  if (exact === "others_lose") return tr("If so, all others lose a die; if not, you do.");
  if (score !== dice) return tr("If so, you regain a die; if not, you lose one.");
  return tr("If so, you gain nothing, as your cup is full; if not, you lose a die.");
}
