// Choosing a move: one tap picks it, and a second plays it. It offers only what the host calls legal.

import { bidMark, die } from "./dice.js";
import { button, fill, isStale, make, part } from "./dom.js";
import { hint, turnInWords, waitingHint } from "./hints.js";
import { tr } from "./language.js";
import { hasExact, isMyTurn, isPlaying, readBid, standingBid } from "./messages.js";
import { whyWatching } from "./sidelines.js";
import { say } from "./signal.js";
import { inWords } from "./words.js";

/** @import { Guest } from "./guest.js" */
/** @import { View } from "./messages.js" */

const FACES = [1, 2, 3, 4, 5, 6];
/** Longer than any bid, so that a slip shows. */
const LONGEST_TYPED = 6;
/** The chosen bid, and one on each side. */
const RUNGS = 3;

export class Picker {
  /** @param {Guest} guest */
  constructor(guest) {
    this.guest = guest;
    this.choice = "";
    /** A bid as far as it has been typed, such as `3x`. */
    this.typed = "";
    /** Whether Enter has found no bid in it, so that the next key starts afresh. */
    this.isMistyped = false;
    /** The moment of the match that the choice belongs to. */
    this.moment = "";
    this.faces = FACES.map((face) => {
      const key = document.createElement("button");
      key.onclick = () => readBid(this.choice).face === face || this.choose(this.lowestOn(face));
      return key;
    });
    fill(part("faces"), ...this.faces);
    for (const call of ["challenge", "exact"]) button(call).onclick = () => this.choose(call);
    button("fewer").onclick = () => this.choose(this.withMore(-1));
    button("more").onclick = () => this.choose(this.withMore(1));
    button("confirm").onclick = () => guest.play(this.choice);
  }

  get legal() {
    const { view, status, outbox, night } = this.guest;
    if (!view || status !== "seated" || outbox.isAwaited || night.isHalted) return [];
    return view.may_exact ? ["exact"] : view.legal;
  }

  /** @param {string | undefined} move */
  choose(move) {
    if (move && this.legal.includes(move)) this.set(move, "");
  }

  /** @param {string} choice @param {string} typed */
  set(choice, typed) {
    [this.choice, this.typed, this.isMistyped] = [choice, typed, false];
    this.draw();
  }

  /** @param {number} face */
  lowestOn(face) {
    return this.guest.view?.legal.find((move) => readBid(move).face === face);
  }

  /** The chosen bid with `by` more dice, if that is legal. @param {number} by */
  withMore(by) {
    const { quantity, face } = readBid(this.choice);
    return this.legal.find((move) => move === `${quantity + by}x${face}`);
  }

  /** Returns whether `key` is one of the picker's. @param {string} key In lower case. */
  press(key) {
    if (this.legal.length === 0 || (this.guest.view?.may_exact && key !== "e" && key !== "escape")) return false;
    const bids = this.legal.filter((move) => readBid(move).face);
    const [place, typed] = [bids.indexOf(this.choice), this.isMistyped ? "" : this.typed];
    const [more, along] = [{ arrowup: 1, "+": 1, arrowdown: -1, "-": -1 }[key], { arrowright: 1, arrowleft: -1 }[key]];
    if (key === "c" || key === "e") this.set(this.legal.find((move) => move[0] === key) ?? "", "");
    else if (/^\d$/.test(key)) this.type(typed + key);
    // Any sign may part the two numbers: a number pad has no x.
    else if (key.length === 1 && /^\d+$/.test(typed)) this.type(`${typed}x`);
    else if (key === "backspace") this.type(this.typed.slice(0, -1));
    else if (key === "escape") this.type("");
    else if (more) this.choose(place < 0 ? bids[0] : this.withMore(more));
    else if (along) this.choose(bids[place < 0 ? 0 : place + along]);
    else return (key === " " || key === "x") && typed !== "";
    // Off any button, which Space would press.
    part("turn").focus({ preventScroll: true });
    say(readBid(this.choice).face ? inWords(readBid(this.choice)) : (part("hint").textContent ?? ""));
    return true;
  }

  /** @param {string} typed */
  type(typed) {
    this.set(this.legal.includes(typed) ? typed : "", typed.slice(0, LONGEST_TYPED));
  }

  enter() {
    if (this.choice || !this.typed) return button("confirm").click();
    this.isMistyped = true;
    this.draw();
    say(this.typingHint());
  }

  typingHint() {
    const [typed, { face }] = [this.typed.replace("x", " × "), readBid(this.typed)];
    if (!face && this.isMistyped) return tr("{0} is not a bid. For three 4s, type 3 4.", typed);
    if (!face) return tr("{0}… Type the quantity, a space and the face.", typed);
    if (face === 1 && this.guest.view?.round?.ones === "joker") return tr("Ones are jokers, and cannot be bid.");
    const lowest = this.lowestOn(face);
    return `${tr("{0} cannot be bid now.", typed)} ${lowest ? tr("The lowest is {0}.", inWords(readBid(lowest))) : ""}`;
  }

  draw() {
    const { view, token, absences, outbox, night } = this.guest;
    if (!view) return;
    const picker = part("picker");
    const moment = `${token} ${view.match} ${view.at}`;
    if (moment !== this.moment) [this.moment, this.choice, this.typed] = [moment, "", ""];
    const [legal, chosen, wild] = [this.legal, readBid(this.choice), view.round?.wild ?? false];
    picker.classList.toggle("due", isMyTurn(view));
    picker.classList.toggle("open", view.may_exact);
    picker.classList.toggle("chosen", this.choice !== "");
    picker.classList.toggle("idle", !isPlaying(view));
    fill(part("turn"), turnInWords(view));
    const advice = this.typed && !this.choice ? this.typingHint() : hint(view, this.choice);
    fill(part("hint"), isMyTurn(view) || this.choice ? advice : whyWatching(night, view) || waitingHint(view, absences));
    this.drawLadder(view, wild);
    this.faces.forEach((key, index) => {
      const [face, lowest] = [FACES[index], this.lowestOn(FACES[index])];
      const bid = chosen.face === face ? chosen : lowest && readBid(lowest);
      // A button's content must outlast a press on it.
      if (isStale(key, [bid, wild])) fill(key, make("b", "", bid ? `${bid.quantity}×` : "–"), die(face, wild));
      key.hidden = face === 1 && view.round?.ones === "joker";
      key.disabled = !lowest || legal.length === 0;
      key.setAttribute("aria-label", bid ? inWords(bid) : String(face));
      key.setAttribute("aria-pressed", String(chosen.face === face));
    });
    for (const call of ["challenge", "exact"]) {
      button(call).disabled = !legal.includes(call);
      button(call).setAttribute("aria-pressed", String(this.choice === call));
    }
    button("exact").hidden = !hasExact(view);
    button("fewer").disabled = !this.withMore(-1);
    button("more").disabled = !this.withMore(1);
    const confirm = button("confirm");
    confirm.disabled = !legal.includes(this.choice);
    if (!isStale(confirm, [this.choice, wild, outbox.isAwaited, view.may_exact])) return;
    if (outbox.isAwaited) fill(confirm, tr("Sending…"));
    else if (chosen.face) fill(confirm, `${tr("Bid")} `, bidMark(chosen, wild));
    else if (this.choice) fill(confirm, tr("Lift the cups"));
    else fill(confirm, view.may_exact ? tr("Wait, or pick Exact") : tr("Pick a face"));
  }

  /** The bids around the chosen one, in the host's order, from the standing bid up. @param {View} view @param {boolean} wild */
  drawLadder(view, wild) {
    const standing = standingBid(view) && view.round?.bids.at(-1)?.[1];
    const raises = view.legal.filter((move) => readBid(move).face);
    const ladder = standing && raises.length > 0 ? [standing, ...raises] : raises;
    const start = Math.max(0, Math.min(ladder.indexOf(this.choice) - 1, ladder.length - RUNGS));
    const rung = (/** @type {string} */ bid) => {
      const step = make("li", bid === standing ? "beaten" : "", bidMark(readBid(bid), wild));
      if (bid === this.choice) step.setAttribute("aria-current", "true");
      return step;
    };
    fill(part("ladder"), ...ladder.slice(start, start + RUNGS).map(rung));
  }
}
