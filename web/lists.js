// The screens that list the players: before a match, and after it.

import { badge } from "./dice.js";
import { fill, isolated, make, part } from "./dom.js";
import { nameOf } from "./messages.js";
import { scoreOf } from "./table.js";
import { words } from "./words.js";

/** @import { Player, View, Waiting } from "./messages.js" */

/** @param {Player} player @param {number} seat @param {boolean} isOwn */
function who(player, seat, isOwn) {
  const note = isOwn ? words.you : player.is_computer ? words.computer : player.is_away && words.away;
  return [make("span", "who", badge(seat), isolated(player.name)), note && make("span", "note", note)];
}

/** @param {Player} player */
const standInNote = ({ stand_in_moves: moves }) => (moves ? make("span", "note stand-in", words.standInMoves(moves)) : null);

/** @param {Waiting} waiting */
export function drawWaiting({ players, free, seat: own }) {
  const row = (/** @type {Player | null} */ player, /** @type {number} */ seat) =>
    player ? make("li", seat === own ? "own" : "", ...who(player, seat, seat === own)) : make("li", "free", words.freeSeat);
  fill(part("waiting-text"), own === null ? words.noSeat : words.startsSoon);
  fill(part("lineup"), ...[...players, ...Array(free).fill(null)].map(row));
}

/** A win that a computer had a hand in is the seat's, and not the guest's. @param {View} view @param {number} winner */
export function resultInWords(view, winner) {
  const [isOwn, name] = [winner === view.seat, nameOf(view, winner)];
  if (view.players[winner].stand_in_moves) return isOwn ? words.yourSeatWins : words.seatWins(name);
  return isOwn ? words.youWin : words.wins(name);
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
      view.resigned.includes(seat) ? make("span", "note", words.resigned) : scoreOf(view, seat),
      standInNote(view.players[seat]),
    );
  fill(part("winner"), resultInWords(view, winner));
  fill(part("ranks"), ...seats.map(row));
  part("final-round").hidden = !view.reveal;
}
