// The screens that list the players: before a match, and after it.

import { badge } from "./dice.js";
import { fill, make, part } from "./dom.js";
import { nameOf } from "./messages.js";
import { scoreOf } from "./table.js";
import { words } from "./words.js";

/** @import { Player, View, Waiting } from "./messages.js" */

/** @param {Player} player @param {number} seat @param {boolean} isOwn */
function who(player, seat, isOwn) {
  const note = isOwn ? words.you : player.is_computer ? words.computer : player.is_away && words.away;
  return make("span", "who", badge(seat), make("bdi", "", player.name), note && make("span", "note", note));
}

/** @param {Waiting} waiting */
export function drawWaiting({ players, free, seat: own }) {
  const row = (/** @type {Player | null} */ player, /** @type {number} */ seat) =>
    player ? make("li", seat === own ? "own" : "", who(player, seat, seat === own)) : make("li", "free", words.freeSeat);
  fill(part("waiting-text"), own === null ? words.noSeat : words.startsSoon);
  fill(part("lineup"), ...[...players, ...Array(free).fill(null)].map(row));
}

/** @param {View} view @param {number} winner */
export const resultInWords = (view, winner) => (winner === view.seat ? words.youWin : words.wins(nameOf(view, winner)));

/** @param {View} view @param {number} winner */
export function drawResult(view, winner) {
  const seats = [...view.players.keys()].sort((a, b) => (view.ranks[a] ?? 0) - (view.ranks[b] ?? 0));
  const row = (/** @type {number} */ seat) =>
    make(
      "li",
      seat === view.seat ? "own" : "",
      make("b", "rank", String(view.ranks[seat])),
      who(view.players[seat], seat, seat === view.seat),
      view.resigned.includes(seat) ? make("span", "note", words.resigned) : scoreOf(view, seat),
    );
  fill(part("winner"), resultInWords(view, winner));
  fill(part("ranks"), ...seats.map(row));
  part("final-round").hidden = !view.reveal;
}
