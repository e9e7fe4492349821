// How a games night stands, as its host has told it. A host of one match leaves `room` empty.

/** @import { Award, Clock, Count, Guess, Offer, Room, Standing, Verdict } from "./bulletins.js" */
/** @import { Message } from "./messages.js" */

export class Night {
  constructor() {
    /** @type {Room | null} */
    this.room = null;
    /** @type {Standing[]} */
    this.standings = [];
    /** @type {Award[]} */
    this.awards = [];
    /** `ends` and `began` are by the night's time. @type {(Clock & { ends: number }) | null} */
    this.clock = null;
    /** Until its verdict. @type {(Count & { began: number }) | null} */
    this.count = null;
    /** @type {Verdict | null} */
    this.verdict = null;
    /** @type {Offer | null} */
    this.offer = null;
    /** This guest's own, in this round. @type {Guess | null} */
    this.guess = null;
    /** Why the host refused the last wish that was no move. */
    this.problem = "";
    /** @type {number | null} */
    this.pausedAt = null;
    this.pausedFor = 0;
  }

  /** In milliseconds. It stands still during a pause, as the host's does. */
  get time() {
    return (this.pausedAt ?? performance.now()) - this.pausedFor;
  }

  get me() {
    return this.person(this.room?.you);
  }

  get isLeader() {
    return this.me !== undefined && this.room?.leader === this.me.id;
  }

  /** Whether the host refuses moves for now. */
  get isHalted() {
    return this.room !== null && (this.room.is_paused || this.room.stage === "over");
  }

  /** Also one who has left. @param {number | null | undefined} id */
  person(id) {
    return [...(this.room?.people ?? []), ...this.standings].find((person) => person.id === id);
  }

  /** What a new connection is told again, if it still holds. */
  forgetTurn() {
    this.clock = this.offer = this.guess = null;
  }

  /** @param {Message} message */
  hear(message) {
    if ("at" in message) {
      if (message.turn === null || message.round?.bids.length === 0) this.offer = null;
      if (message.round?.bids.length === 0) [this.guess, this.problem] = [null, ""];
    } else if ("room" in message) {
      this.enter(message.room);
    } else if ("night" in message) {
      this.standings = message.night;
    } else if ("podium" in message) {
      this.awards = message.podium;
    } else if ("clock" in message) {
      this.clock = message.clock && { ...message.clock, ends: this.time + message.clock.left };
    } else if ("count" in message) {
      [this.count, this.verdict] = [{ ...message.count, began: this.time - message.count.elapsed }, null];
    } else if ("verdict" in message) {
      [this.count, this.verdict, this.guess] = [null, message.verdict, null];
    } else if ("offer" in message) {
      this.offer = message.offer;
    } else if ("guessed" in message) {
      this.guess = message.guessed;
    }
  }

  /** @param {Room} room */
  enter(room) {
    if (this.room && room.matches !== this.room.matches) this.count = this.verdict = this.guess = null;
    if (!room.is_paused && this.pausedAt !== null) this.pausedFor += performance.now() - this.pausedAt;
    this.pausedAt = room.is_paused ? (this.pausedAt ?? performance.now()) : null;
    this.room = room;
  }
}
