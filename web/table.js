// What everyone can see of a round: the seats and the bids.

import { badge, bidMark, hearts, tally, wildLegend } from "./dice.js";
import { fill, isStale, make, part } from "./dom.js";
import { palificoInWords, tamingInWords } from "./hints.js";
import { tr, trn } from "./language.js";
import { moodAtTable } from "./light.js";
import { diceInPlay, hasLives, nameOf, readBid, seatsByPlace, standingBid } from "./messages.js";
import { placeOnRing } from "./ring.js";

/** @import { Absences, View } from "./messages.js" */

/** Points, lives or dice. @param {View} view @param {number} seat */
export function scoreOf(view, seat) {
  const score = view.score[seat];
  if (view.game === "duel") return tally(score, view.options.points_to_win, "points", trn("{n} point", "{n} points", score));
  if (view.safe.includes(seat)) return make("span", "chip safe", tr("Safe"));
  return hasLives(view) ? hearts(score, view.options.lives) : tally(score, view.options.dice, "", trn("{n} die", "{n} dice", score));
}

/** @param {View} view @param {Absences} absences */
export function drawTable(view, absences) {
  const [bids, wild] = [view.turn === null ? [] : (view.round?.bids ?? []), view.round?.wild ?? false];
  part("seats").dataset.count = String(view.players.length);
  if (isStale(part("seats"), [view, absences])) {
    const cards = seatsByPlace(view).map((seat) => seatCard(view, seat, bids, absences));
    placeOnRing(cards, view.seat === null ? 0 : seatsByPlace(view).indexOf(view.seat));
    fill(part("seats"), ...cards);
  }
  const [dice, most] = [diceInPlay(view), view.turn === null ? 0 : (view.round?.most ?? 0)];
  fill(part("in-play"), most > dice ? tr("{0} dice, bids up to {1}", dice, most) : tr("{0} dice in play", dice));
  fill(part("all-dice"), make("b", "", String(dice)), tr("dice"));
  part("last-round").hidden = !view.reveal;
  if (!isStale(part("middle"), [view.match, view.at, view.players, view.round])) return;

  const [standing, resigner] = [standingBid(view), view.resigned.at(-1)];
  // A round that ended with no reveal was cut short, and the new dice need explaining.
  part("interruption").hidden = resigner === undefined || bids.length > 0 || view.reveal !== null;
  fill(part("interruption"), resigner !== undefined && tr("{0} resigns.", nameOf(view, resigner)));
  const exception = view.turn !== null && (palificoInWords(view) || tamingInWords(view));
  fill(part("terms"), ...(exception ? [exception] : wild ? wildLegend() : []));
  part("terms").classList.toggle("event", standing !== undefined && view.round?.tamed_at === bids.length - 1);
  const beforeBids = view.turn === null ? tr("Shaking the cups…") : tr("{0} opens", nameOf(view, view.turn));
  const caption = standing ? tr("{0} bids", nameOf(view, standing.seat)) : beforeBids;
  fill(part("standing"), make("span", "caption", caption), standing && bidMark(standing, wild));
  fill(part("mover"), ...(view.turn === null ? [] : [badge(view.players[view.turn], moodAtTable(view, view.turn)), make("span", "", make("span", "note", tr("To move")), nameOf(view, view.turn))]));
  const entry = (/** @type {[number, string]} */ [seat, bid]) =>
    make("li", "", badge(view.players[seat]), make("span", "unseen", nameOf(view, seat)), bidMark(readBid(bid), wild));
  fill(part("bids"), ...bids.map(entry));
  showLatestBids();
}

export const showLatestBids = () => part("bids").scrollTo(part("bids").scrollWidth, 0);

/** @param {View} view @param {number} seat @param {[number, string][]} bids @param {Absences} absences */
function seatCard(view, seat, bids, { away, stand_ins }) {
  const [isOut, bid] = [view.ranks[seat] !== null, bids.filter(([bidder]) => bidder === seat).at(-1)];
  const isSafe = view.safe.includes(seat);
  const absence = stand_ins.includes(seat) ? tr("stand-in") : away.includes(seat) && tr("away");
  const card = make(
    "li",
    `${isSafe ? "safe" : isOut ? "out" : ""} ${seat === view.seat ? "own" : ""}`,
    make("span", "who", badge(view.players[seat], moodAtTable(view, seat)), nameOf(view, seat)),
    seat === view.seat && make("span", "unseen", tr("you")),
    isOut && !isSafe ? make("span", "note", view.resigned.includes(seat) ? tr("resigned") : tr("out")) : scoreOf(view, seat),
    !isOut && (absence ? make("span", "absence", absence) : bid && bidMark(readBid(bid[1]), view.round?.wild ?? false)),
  );
  if (seat === view.turn) card.setAttribute("aria-current", "true");
  return card;
}
