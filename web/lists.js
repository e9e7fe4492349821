// The screens that list the players: before a match, and after it.

import { badge } from "./dice.js";
import { fill, isolated, make, part } from "./dom.js";
import { tr, trn } from "./language.js";
import { nameOf } from "./messages.js";
import { scoreOf } from "./table.js";

/** @import { Player, View, Waiting } from "./messages.js" */

/** @param {Player} player @param {number} seat @param {boolean} isOwn */
function who(player, seat, isOwn) {
  const note = isOwn ? tr("you") : player.is_computer ? tr("computer") : player.is_away && tr("away");
  return [make("span", "who", badge(seat), isolated(player.name)), note && make("span", "note", note)];
}

/** @param {Player} player */
function standInNote({ stand_in_moves: moves }) {
  if (!moves) return null;
  const note = trn("A computer made {n} of this seat’s moves.", "A computer made {n} of this seat’s moves.", moves);
  return make("span", "note stand-in", note);
}

/** @param {Waiting} waiting */
export function drawWaiting({ players, free, seat: own }) {
  const row = (/** @type {Player | null} */ player, /** @type {number} */ seat) =>
    player ? make("li", seat === own ? "own" : "", ...who(player, seat, seat === own)) : make("li", "free", tr("Free seat"));
  if (own === null) fill(part("waiting-text"), tr("This match has no seat for you, but you can watch."));
  else fill(part("waiting-text"), tr("The match will start here. Keep your screen to yourself."));
  fill(part("lineup"), ...[...players, ...Array(free).fill(null)].map(row));
}

/** A win that a computer had a hand in is the seat's, and not the guest's. @param {View} view @param {number} winner */
export function resultInWords(view, winner) {
  const [isOwn, name] = [winner === view.seat, nameOf(view, winner)];
  if (!view.players[winner].stand_in_moves) return isOwn ? tr("You win the match!") : tr("{0} wins the match", name);
  return isOwn ? tr("Your seat wins, with a computer’s moves") : tr("{0}’s seat wins, with a computer’s moves", name);
}

/** @param {View} view @param {number} winner */
export function drawResult(view, winner) {
  const seats = [...view.players.keys()].sort((a, b) => (view.ranks[a] ?? 0) - (view.ranks[b] ?? 0));
  const row = (/** @type {number} */ seat) =>
    make(
      "li",
      seat === view.seat ? "own" : "",
      make("b", "rank", String(view.ranks[seat])),
      ...who(view.players[seat], seat, seat === view.seat),
      view.resigned.includes(seat) ? make("span", "note", tr("resigned")) : scoreOf(view, seat),
      standInNote(view.players[seat]),
    );
  fill(part("winner"), resultInWords(view, winner));
  fill(part("ranks"), ...seats.map(row));
  part("final-round").hidden = !view.reveal;
}
