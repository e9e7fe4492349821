// What the host sends, and what can be read from it. docs/socket.md describes each field.

import { isolated } from "./dom.js";

/** @typedef {import("./dice.js").Likeness & { name: string, place: number, is_computer: boolean, is_away?: boolean, stand_in_moves?: number }} Player */
/** @typedef {{ opener: "first" | "alternating" | "loser", points_to_win: number, round_limit: number }} DuelOptions */
/** @typedef {"halving" | "wild" | "plain" | "stars" | "joker" | "until_bid"} Ones */
/**
 * @typedef {object} DudoOptions
 * @property {number} dice
 * @property {Ones} ones
 * @property {"regain" | "others_lose" | "off"} exact
 * @property {"turn" | "anyone"} exact_by
 * @property {"none" | "stairs" | "leopard"} hands
 * @property {"die" | "difference" | "shed" | "life"} cost
 * @property {number} lives
 */
/** @typedef {{ game: "duel", options: DuelOptions } | { game: "dudo", options: DudoOptions }} Game */
/** @typedef {(Game | { game: null }) & { players: (Player | null)[], free: number, seat: number | null }} Waiting */
/**
 * @typedef {object} Round
 * @property {number} number
 * @property {boolean} wild
 * @property {boolean} palifico
 * @property {Ones} ones
 * @property {number} least
 * @property {number} most
 * @property {[number, string][]} bids
 * @property {number | null} tamed_at
 */
/** @typedef {{ kind: "staircase" | "leopard" | "scatter" | "heavy_loss" | "last_life" | "safe", seat: number, count: number }} RoundEvent */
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
 * @property {number[]} counts
 * @property {boolean[][]} counted
 * @property {RoundEvent[]} events
 * @property {boolean} is_caller_right
 * @property {number[]} change
 * @property {number[]} left
 */
/**
 * @typedef {object} Position
 * @property {number} at
 * @property {number} match
 * @property {number | null} seat
 * @property {number | null} turn
 * @property {number | null} winner
 * @property {number[]} hand
 * @property {Omit<RoundEvent, "seat"> | null} special
 * @property {string[]} legal
 * @property {boolean} may_exact
 * @property {Partial<DudoOptions>} in_effect Dice Duel has none of these.
 * @property {Player[]} players
 * @property {number[]} dice
 * @property {number[]} score
 * @property {(number | null)[]} ranks
 * @property {number[]} resigned
 * @property {number[]} safe
 * @property {Round | null} round
 * @property {Reveal | null} reveal
 */
/** @typedef {Game & Position} View */
/** As much of a view as a round of the past has too. @typedef {Game & Pick<Position, "players" | "in_effect">} Table */
/** @typedef {{ away: number[], stand_ins: number[] }} Absences */
/** @typedef {{ seat: number, place: number, name: string, is_away: boolean }} TakenSeat */
/** @typedef {{ refused: string, why: string, first?: number, seats?: TakenSeat[] }} Refusal */
/** @typedef {{ number: number, is_promised?: boolean }} Asked */
/** @typedef {{ seat: number, name: string, was: string }} Handover */
/** @typedef {"replaced" | "removed" | "given" | "left" | "closed"} Farewell */
/**
 * @typedef {View | Absences | Refusal | { waiting: Waiting } | { token: string, code?: string } | { asked: Asked }
 *   | { handover: Handover } | { bye: Farewell } | { pong: true } | { heartbeat: true } | import("./bulletins.js").Bulletin} Message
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

/** @param {Table} view */
export const hasLives = (view) => view.in_effect.cost === "life";

/** Whether the aim is to be rid of one's dice. @param {Table} view */
export const isShed = (view) => view.in_effect.cost === "shed";

/** @param {View} view */
export const hasExact = (view) => (view.in_effect.exact ?? "off") !== "off";

/** @param {View} view */
export const diceInPlay = (view) => view.dice.reduce((sum, dice) => sum + dice);

/** The seats as they stand on every screen, whoever opens. @param {Table} view */
export const seatsByPlace = ({ players }) => [...players.keys()].sort((a, b) => players[a].place - players[b].place);

/** @param {Table} view @param {number} seat */
export const nameOf = (view, seat) => isolated(view.players[seat].name);
