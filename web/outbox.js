// What became of the guest's last move. It outlasts a lost connection, and a reload.

import { recallJson, remember } from "./memory.js";
import { readBid } from "./messages.js";

/** @import { Message, View } from "./messages.js" */

/** A move of the game, `back` or `leave`. @typedef {{ move: string, token: string, before: Mark | null }} Sent */
/** `first` names whoever called before it. @typedef {{ move: string, why: string, first?: string }} Failure */
/** @typedef {ReturnType<typeof markOf>} Mark */

/** As much of a view as it takes to tell later what followed it. @param {View} view */
function markOf({ match, at, seat, round, resigned, players }) {
  const own = seat ?? -1;
  const [bids, standInMoves] = [round?.bids ?? [], players[own]?.stand_in_moves ?? 0];
  return { match, at, seat: own, round: round?.number, bids, resignations: resigned.length, standInMoves };
}

/** `null` if the match has gone too far to tell. @param {string} move @param {Mark} before @param {View} view */
export function wasPlayed(move, before, view) {
  const [now, { reveal }] = [markOf(view), view];
  if (now.match > before.match || now.at < before.at) return null;
  if (now.at === before.at) return false;
  if (move === "resign") return view.resigned.includes(before.seat);
  const hasResignation = now.resignations > before.resignations;
  // Nothing else can come before a seat's move.
  if (!hasResignation && view.in_effect.exact_by !== "anyone" && now.standInMoves === before.standInMoves) return true;
  const ending = reveal?.round === before.round ? reveal : null;
  if (ending && ending.bid === before.bids.at(-1)?.[1]) return ending.caller === before.seat && move === (ending.is_exact ? "exact" : "challenge");
  if (now.round === before.round) return now.bids[before.bids.length]?.[1] === move;
  if (ending && !readBid(move).face) return false;
  if (ending?.bid === move && ending.bidder === before.seat) return true;
  // A resignation and the next roll leave no step for the move.
  return hasResignation && now.at <= before.at + 2 ? false : null;
}

export class Outbox {
  constructor() {
    /** Until its fate is known. @type {Sent | null} */
    this.sent = recallJson("sent");
    /** Whether the connection that took it still stands, so that an answer will come. */
    this.isAwaited = false;
    this.lastMove = "";
    /** Until the guest moves again, or has read it. @type {Failure | null} */
    this.failure = null;
  }

  /** @param {string} move @param {string} token @param {View | null} view */
  post(move, token, view) {
    this.note({ move, token, before: view && markOf(view) });
    [this.lastMove, this.failure] = [move, null];
  }

  /** @param {Sent | null} sent */
  note(sent) {
    [this.sent, this.isAwaited] = [sent, sent !== null];
    remember("sent", JSON.stringify(sent));
  }

  /** @param {string} why */
  fail(why, first = "") {
    this.failure = { move: this.sent?.move ?? this.lastMove, why, first };
    this.note(null);
  }

  /** @param {Message} message */
  hear(message) {
    if (!this.sent) return;
    const { move, token, before } = this.sent;
    if ("token" in message) {
      if (message.token !== token) this.note(null);
      else if (move === "leave") this.fail("undelivered");
    } else if (move === "back") {
      // A host tells a returning guest of their stand-in before any heartbeat.
      const isOver = "away" in message ? !message.stand_ins.includes(before?.seat ?? -1) : "heartbeat" in message && !this.isAwaited;
      if (isOver) this.note(null);
      else if ("away" in message && !this.isAwaited) this.fail("undelivered");
    } else if ("at" in message && before && !(this.isAwaited && message.at === before.at)) {
      const verdict = wasPlayed(move, before, message);
      if (verdict) this.note(null);
      else this.fail(verdict === null ? "unknown" : this.isAwaited ? "stale" : "undelivered");
    } else if ("waiting" in message && before) {
      this.fail("unknown");
    }
  }
}
