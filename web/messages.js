// What the host sends, and what can be read from it. docs/socket.md describes each field.

import { isolated } from "./dom.js";

/** @typedef {{ name: string, is_computer: boolean, is_away?: boolean, stand_in_moves?: number }} Player */
/** @typedef {{ opener: "first" | "alternating" | "loser", points_to_win: number, round_limit: number }} DuelOptions */
/**
 * @typedef {object} DudoOptions
 * @property {number} dice
 * @property {"halving" | "wild" | "plain"} ones
 * @property {boolean} palifico
 * @property {"regain" | "others_lose" | "off"} exact
 */
/** @typedef {{ game: "duel", options: DuelOptions } | { game: "dudo", options: DudoOptions }} Game */
/** @typedef {(Game | { game: null }) & { players: (Player | null)[], free: number, seat: number | null }} Waiting */
/** @typedef {{ number: number, wild: boolean, palifico: boolean, bids: [number, string][] }} Round */
/**
 * @typedef {object} Reveal
 * @property {number} round
 * @property {boolean} wild
 * @property {number[][]} hands
 * @property {string} bid
 * @property {number} bidder
 * @property {boolean} is_exact
 * @property {number} caller
 * @property {number} count
 * @property {boolean} is_caller_right
 * @property {number[]} change
 */
/**
 * @typedef {object} Position
 * @property {number} at
 * @property {number} match
 * @property {number | null} seat
 * @property {number | null} turn
 * @property {number | null} winner
 * @property {number[]} hand
 * @property {string[]} legal
 * @property {Player[]} players
 * @property {number[]} dice
 * @property {number[]} score
 * @property {(number | null)[]} ranks
 * @property {number[]} resigned
 * @property {Round | null} round
 * @property {Reveal | null} reveal
 */
/** @typedef {Game & Position} View */
/** @typedef {{ away: number[], stand_ins: number[] }} Absences */
/** @typedef {{ seat: number, name: string, is_away: boolean }} TakenSeat */
/** @typedef {{ refused: string, why: string, seats?: TakenSeat[] }} Refusal */
/** @typedef {{ seat: number, name: string, was: string }} Handover */
/** @typedef {"replaced" | "removed" | "given" | "left" | "closed"} Farewell */
/**
 * @typedef {View | Absences | Refusal | { waiting: Waiting } | { token: string } | { asked: { number: number } }
 *   | { handover: Handover } | { bye: Farewell } | { pong: true } | { heartbeat: true }} Message
 */
/** @typedef {{ quantity: number, face: number }} Bid */

/** @param {string} notation Such as `2x4`. @returns {Bid} */
export function readBid(notation) {
  const [quantity, face] = notation.split("x").map(Number);
  return { quantity, face };
}

/** @param {View} view */
export function standingBid(view) {
  const last = view.turn === null ? undefined : view.round?.bids.at(-1);
  return last && { seat: last[0], ...readBid(last[1]) };
}

/** @param {View} view */
export const isMyTurn = (view) => view.legal.length > 0;

/** Whether this guest has a seat, and is still in the match. @param {View} view */
export const isPlaying = (view) => view.seat !== null && view.ranks[view.seat] === null;

/** @param {View} view @param {number} seat */
export const nameOf = (view, seat) => isolated(view.players[seat].name);
