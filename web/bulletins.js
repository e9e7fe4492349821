// What a games night sends beside the views. docs/socket.md describes each field.

/** @import { Game, Player, Reveal, Round } from "./messages.js" */

/**
 * @typedef {object} Person
 * @property {number} id
 * @property {string} name
 * @property {"guest" | "window" | "computer"} kind
 * @property {number} colour
 * @property {string} [face]
 * @property {{ level: string, character?: string }} [computer]
 * @property {boolean} sits_out
 * @property {boolean} has_left
 * @property {number} guess_points
 * @property {boolean} [is_away]
 * @property {number | null} [seat]
 * @property {boolean} [is_next]
 */
/** @typedef {{ number: number, seat: number | null, name: string, was: string, is_away: boolean }} SeatRequest */
/**
 * @typedef {object} Room
 * @property {string} code
 * @property {number | null} you
 * @property {number | null} leader
 * @property {"gathering" | "playing" | "over"} stage
 * @property {number} matches
 * @property {Game} rules
 * @property {number} clock
 * @property {number} pace
 * @property {boolean} is_paused
 * @property {boolean} shows_reactions
 * @property {boolean} is_unsaved
 * @property {Person[]} people
 * @property {SeatRequest[]} requests
 */
/** @typedef {Person & { rank: number, points: number, wins: number, gained: number }} Standing */
/** A text by its language's code. @typedef {Record<string, string>} Words */
/** @typedef {Game & { players: Player[], round: Round, reveal: Reveal }} Moment */
/** @typedef {{ id: number, kind: string, title: Words, story: Words, match: number, round: number, bid: string | null, moment: Moment }} Award */
/** @typedef {{ round: number, bids: number, title: string, comment: string, move: string, better: string | null, moment: Moment }} Lesson */
/** @typedef {{ seat: number, left: number, of: number, warns: boolean }} Clock */
/** @typedef {{ round: number, lift: number, first: number, each: number, verdict: number, elapsed: number }} Count */
/** @typedef {{ bid: string, is_true: boolean }} Guess */
/** @typedef {{ round: number, guesses: (Guess & { id: number, points: number })[] }} Verdict */
/** @typedef {{ bid: string, if_true: number, if_false: number }} Offer */
/** @typedef {{ id: number, kind: string }} Reaction */
/** @typedef {{ seat: number, words: Words }} Remark */
/**
 * @typedef {{ room: Room } | { night: Standing[] } | { podium: Award[] } | { clock: Clock | null } | { count: Count }
 *   | { verdict: Verdict } | { offer: Offer } | { guessed: Guess } | { reaction: Reaction } | { talk: Remark[] }
 *   | { record: object, match: number } | { moments: { match: number, list: Lesson[] } }} Bulletin
 */

/** @param {Words} words */
export const inOwnLanguage = (words) => words[document.documentElement.lang] ?? words.en;

/** Those who have not left. @param {Person[]} people */
export const present = (people) => people.filter((person) => !person.has_left);
