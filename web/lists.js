// The screens that list the players: before a match, and after it.

import { badge } from "./dice.js";
import { fill, isolated, make, part } from "./dom.js";
import { tr, trn } from "./language.js";
import { nameOf, seatsByPlace } from "./messages.js";
import { scoreOf } from "./table.js";
import { listed } from "./words.js";

/** @import { Player, View, Waiting } from "./messages.js" */

/** So many players need a tighter layout. */
export const CROWD = 6;
/** More names would not make a headline. */
const MOST_NAMED = 3;

/** @param {Player} player @param {boolean} isOwn */
function who(player, isOwn) {
  const note = isOwn ? tr("you") : player.is_computer ? tr("computer") : player.is_away && tr("away");
  return [make("span", "who", badge(player), isolated(player.name)), note && make("span", "note", note)];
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
    player ? make("li", seat === own ? "own" : "", ...who(player, seat === own)) : make("li", "free", tr("Free seat"));
  if (own === null) fill(part("waiting-text"), tr("This match has no seat for you, but you can watch."));
  else fill(part("waiting-text"), tr("The match will start here. Keep your screen to yourself."));
  part("lineup").classList.toggle("crowded", players.length + free >= CROWD);
  fill(part("lineup"), ...[...players, ...Array(free).fill(null)].map(row));
}

/** A win that a computer had a hand in is the seat's, and not the guest's. @param {View} view */
export function resultInWords(view) {
  const winners = seatsByPlace(view).filter((seat) => view.ranks[seat] === 1);
  if (winners.length > 1) {
    if (winners.some((seat) => seat === view.seat && !view.players[seat].stand_in_moves)) return tr("You share the win!");
    if (winners.length > MOST_NAMED) return tr("{0} players share the win", winners.length);
    return tr("{0} share the win", listed(winners.map((seat) => nameOf(view, seat))));
  }
  const [winner] = winners;
  const [isOwn, name] = [winner === view.seat, nameOf(view, winner)];
  if (!view.players[winner].stand_in_moves) return isOwn ? tr("You win the match!") : tr("{0} wins the match", name);
  return isOwn ? tr("Your seat wins, with a computer’s moves") : tr("{0}’s seat wins, with a computer’s moves", name);
}

/** @param {View} view */
export function drawResult(view) {
  const seats = seatsByPlace(view).sort((a, b) => (view.ranks[a] ?? 0) - (view.ranks[b] ?? 0));
  const row = (/** @type {number} */ seat) =>
    make(
      "li",
      seat === view.seat ? "own" : "",
      make("b", "rank", String(view.ranks[seat])),
      ...who(view.players[seat], seat === view.seat),
      view.resigned.includes(seat) ? make("span", "note", tr("resigned")) : scoreOf(view, seat),
      standInNote(view.players[seat]),
    );
  fill(part("winner"), resultInWords(view));
  part("ranks").classList.toggle("crowded", seats.length >= CROWD);
  fill(part("ranks"), ...seats.map(row));
  part("final-round").hidden = !view.reveal;
}
