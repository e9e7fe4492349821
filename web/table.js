// What everyone can see of a round: the seats and the bids.

import { badge, bidMark, tally, wildLegend } from "./dice.js";
import { fill, isStale, make, part } from "./dom.js";
import { palificoInWords } from "./hints.js";
import { tr, trn } from "./language.js";
import { nameOf, readBid, standingBid } from "./messages.js";

/** @import { Absences, View } from "./messages.js" */

/** Points in Dice Duel, and dice in Dudo. @param {View} view @param {number} seat */
export function scoreOf(view, seat) {
  const score = view.score[seat];
  return view.game === "duel"
    ? tally(score, view.options.points_to_win, "points", trn("{n} point", "{n} points", score))
    : tally(score, view.options.dice, "", trn("{n} die", "{n} dice", score));
}

/** @param {View} view @param {Absences} absences */
export function drawTable(view, absences) {
  const [bids, wild] = [view.turn === null ? [] : (view.round?.bids ?? []), view.round?.wild ?? false];
  part("seats").dataset.count = String(view.players.length);
  fill(part("seats"), ...view.players.map((_, seat) => seatCard(view, seat, bids, absences)));
  fill(part("in-play"), tr("{0} dice in play", view.dice.reduce((sum, dice) => sum + dice)));
  part("last-round").hidden = !view.reveal;
  if (!isStale(part("middle"), [view.match, view.at, view.players, view.round])) return;

  const [standing, resigner] = [standingBid(view), view.resigned.at(-1)];
  // A round that ended with no reveal was cut short, and the new dice need explaining.
  part("interruption").hidden = resigner === undefined || bids.length > 0 || view.reveal !== null;
  fill(part("interruption"), resigner !== undefined && tr("{0} resigns.", nameOf(view, resigner)));
  const palifico = view.turn !== null && palificoInWords(view);
  fill(part("terms"), ...(palifico ? [palifico] : wild ? wildLegend() : []));
  const beforeBids = view.turn === null ? tr("Shaking the cups…") : tr("{0} opens", nameOf(view, view.turn));
  const caption = standing ? tr("{0} bids", nameOf(view, standing.seat)) : beforeBids;
  fill(part("standing"), make("span", "caption", caption), standing && bidMark(standing, wild));
  const entry = (/** @type {[number, string]} */ [seat, bid]) =>
    make("li", "", badge(seat), make("span", "unseen", nameOf(view, seat)), bidMark(readBid(bid), wild));
  fill(part("bids"), ...bids.map(entry));
  showLatestBids();
}

export const showLatestBids = () => part("bids").scrollTo(part("bids").scrollWidth, 0);

/** @param {View} view @param {number} seat @param {[number, string][]} bids @param {Absences} absences */
function seatCard(view, seat, bids, { away, stand_ins }) {
  const [isOut, bid] = [view.ranks[seat] !== null, bids.filter(([bidder]) => bidder === seat).at(-1)];
  const absence = stand_ins.includes(seat) ? tr("stand-in") : away.includes(seat) && tr("away");
  const card = make(
    "li",
    `${isOut ? "out" : ""} ${seat === view.seat ? "own" : ""}`,
    make("span", "who", badge(seat), nameOf(view, seat)),
    seat === view.seat && make("span", "unseen", tr("you")),
    isOut ? make("span", "note", view.resigned.includes(seat) ? tr("resigned") : tr("out")) : scoreOf(view, seat),
    !isOut && (absence ? make("span", "absence", absence) : bid && bidMark(readBid(bid[1]), view.round?.wild ?? false)),
  );
  if (seat === view.turn) card.setAttribute("aria-current", "true");
  return card;
}
