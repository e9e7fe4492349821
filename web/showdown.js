// A night's reveal. The host times it, so that every screen counts together and none tells the result early.

import { isMyTurn } from "./messages.js";

/** @import { Guest } from "./guest.js" */
/** @import { View } from "./messages.js" */

/** @typedef {{ isLifted: boolean, counted: number, isDecided: boolean }} Progress */

/** @type {Progress} */
const DECIDED = { isLifted: true, counted: Infinity, isDecided: true };
/** A page that is cut off ends the count by itself, this much later. */
const PATIENCE_WITH_VERDICT = 1500;
const TIME_UNTIL_RESULT = 6000;

export class Showdown {
  /** @param {Guest} guest @param {() => void} redraw @param {() => void} onVerdict */
  constructor(guest, redraw, onVerdict) {
    this.guest = guest;
    this.redraw = redraw;
    this.onVerdict = onVerdict;
    this.isRecalled = false;
    /** Whether this screen has shown a count that still lacks its verdict. */
    this.isCounting = false;
    /** Whether the match's last reveal stays, although no roll will end it. */
    this.isHeld = false;
    /** Whether the guest has asked for the next roll. */
    this.isReady = false;
    this.timer = this.holdTimer = 0;
  }

  get count() {
    const { view, night } = this.guest;
    return view?.turn === null && view.reveal?.round === night.count?.round && night.room?.pace ? night.count : null;
  }

  get isOpen() {
    const { view, night } = this.guest;
    if (!view?.reveal || this.isRecalled) return this.isRecalled;
    return view.turn === null && night.room?.pace !== 0 && (view.winner === null || this.isCounting || this.isHeld);
  }

  /** @returns {Progress} */
  get progress() {
    const { count, guest } = this;
    if (!count) return DECIDED;
    const elapsed = guest.night.time - count.began;
    const counted = elapsed < count.first ? 0 : 1 + Math.floor((elapsed - count.first) / Math.max(1, count.each));
    return { isLifted: elapsed >= count.lift, counted: Math.min(counted, guest.view?.reveal?.count ?? 0), isDecided: false };
  }

  recall() {
    this.isRecalled = true;
    this.redraw();
  }

  /** Between rounds, that only tells the host, which rolls for all at once. */
  close() {
    const { view } = this.guest;
    if (!this.isRecalled && view?.winner === null) {
      this.isReady = true;
      this.guest.wish({ ready: true });
    }
    this.isRecalled = this.isHeld = false;
    this.redraw();
  }

  /** After every message. @param {View | null} before */
  follow(before) {
    const { view } = this.guest;
    if (view?.match !== before?.match) this.isRecalled = this.isHeld = this.isCounting = false;
    if (view && view.at !== before?.at && (view.turn === null || isMyTurn(view))) this.isRecalled = false;
    if (view?.turn !== null || this.guest.status !== "seated") this.isReady = false;
    this.keepTime();
  }

  keepTime() {
    const { night, view } = this.guest;
    clearTimeout(this.timer);
    if (night.count && night.time - night.count.began >= night.count.verdict + PATIENCE_WITH_VERDICT) night.count = null;
    const [{ count }, wasCounting] = [this, this.isCounting];
    this.isCounting = count !== null;
    if (count && !night.room?.is_paused) {
      const elapsed = night.time - count.began;
      const nextDie = count.first + count.each * this.progress.counted;
      const next = Math.min(...[count.lift, nextDie, count.verdict + PATIENCE_WITH_VERDICT].filter((time) => time > elapsed));
      this.timer = setTimeout(() => this.tick(), next - elapsed);
    } else if (wasCounting && !count) {
      this.isHeld = view?.winner !== null;
      clearTimeout(this.holdTimer);
      this.holdTimer = setTimeout(() => this.letGo(), TIME_UNTIL_RESULT);
      this.onVerdict();
    }
  }

  tick() {
    this.keepTime();
    this.redraw();
  }

  letGo() {
    this.isHeld = false;
    this.redraw();
  }
}
