// Choosing a move: one tap picks it, and a second plays it. It offers only what the host calls legal.

import { bidMark, die } from "./dice.js";
import { button, fill, isStale, make, part } from "./dom.js";
import { isMyTurn, isPlaying, nameOf, readBid, standingBid } from "./messages.js";
import { inWords, words } from "./words.js";

/** @import { Guest } from "./guest.js" */
/** @import { View } from "./messages.js" */

const FACES = [1, 2, 3, 4, 5, 6];

export class Picker {
  /** @param {Guest} guest */
  constructor(guest) {
    this.guest = guest;
    this.choice = "";
    /** The moment of the match that the choice belongs to. */
    this.moment = "";
    this.faces = FACES.map((face) => {
      const key = document.createElement("button");
      key.onclick = () => this.chooseFace(face);
      return key;
    });
    fill(part("faces"), ...this.faces);
    for (const call of ["challenge", "exact"]) button(call).onclick = () => this.choose(call);
    button("fewer").onclick = () => this.choose(this.stepped(-1));
    button("more").onclick = () => this.choose(this.stepped(1));
    button("confirm").onclick = () => guest.play(this.choice);
  }

  get legal() {
    const { view, status, isMoving } = this.guest;
    return view && status === "seated" && !isMoving ? view.legal : [];
  }

  /** @param {string | undefined} move */
  choose(move) {
    if (!move || !this.legal.includes(move)) return;
    this.choice = move;
    this.draw();
  }

  /** @param {number} face */
  chooseFace(face) {
    this.choose(this.lowestOn(face));
  }

  /** @param {number} face */
  lowestOn(face) {
    return this.guest.view?.legal.find((move) => readBid(move).face === face);
  }

  /** The chosen bid with `by` more dice, if that is legal. @param {number} by */
  stepped(by) {
    const { quantity, face } = readBid(this.choice);
    return this.legal.find((move) => move === `${quantity + by}x${face}`);
  }

  /** Returns whether `key` is one of the picker's. @param {string} key */
  press(key) {
    const [call, by] = [{ c: "challenge", e: "exact" }[key], { arrowup: 1, "+": 1, arrowdown: -1, "-": -1 }[key]];
    if (FACES.includes(Number(key))) this.chooseFace(Number(key));
    else if (call) this.choose(call);
    else if (by && this.choice) this.choose(this.stepped(by));
    else return false;
    button("confirm").focus();
    return true;
  }

  draw() {
    const { view } = this.guest;
    if (!view) return;
    const picker = part("picker");
    const moment = `${view.match} ${view.at}`;
    if (moment !== this.moment) [this.moment, this.choice] = [moment, ""];
    const [legal, chosen, wild] = [this.legal, readBid(this.choice), view.round?.wild ?? false];
    picker.classList.toggle("due", isMyTurn(view));
    picker.classList.toggle("chosen", this.choice !== "");
    picker.classList.toggle("idle", !isPlaying(view));
    fill(part("turn"), turnInWords(view));
    fill(part("hint"), isMyTurn(view) ? hint(view, this.choice) : waitingHint(view, this.guest.absences));
    this.faces.forEach((key, index) => {
      const [face, lowest] = [FACES[index], this.lowestOn(FACES[index])];
      const bid = chosen.face === face ? chosen : lowest && readBid(lowest);
      // A button's content must outlast a press on it.
      if (isStale(key, [bid, wild])) fill(key, make("b", "", bid ? `${bid.quantity}×` : "–"), die(face, wild));
      key.disabled = !lowest || legal.length === 0;
      key.setAttribute("aria-label", bid ? inWords(bid) : String(face));
      key.setAttribute("aria-pressed", String(chosen.face === face));
    });
    for (const call of ["challenge", "exact"]) {
      button(call).disabled = !legal.includes(call);
      button(call).setAttribute("aria-pressed", String(this.choice === call));
    }
    button("exact").hidden = view.game !== "dudo" || view.options.exact === "off";
    button("fewer").disabled = !this.stepped(-1);
    button("more").disabled = !this.stepped(1);
    const confirm = button("confirm");
    confirm.disabled = !legal.includes(this.choice);
    if (!isStale(confirm, [this.choice, wild])) return;
    if (chosen.face) fill(confirm, `${words.bid} `, bidMark(chosen, wild));
    else fill(confirm, this.choice ? words.liftCups : words.pickFace);
  }
}

/** @param {View} view */
function turnInWords(view) {
  if (view.turn === null) return words.shaking;
  return isMyTurn(view) ? words.yourTurn : words.toMove(nameOf(view, view.turn));
}

/** @param {View} view @param {import("./messages.js").Absences} absences */
function waitingHint(view, { away, stand_ins }) {
  const { turn } = view;
  if (turn !== null && away.includes(turn) && !stand_ins.includes(turn)) return words.isAway(nameOf(view, turn));
  if (!isPlaying(view)) return words.watching;
  return turn !== null && view.round?.palifico ? words.hintPalifico : "";
}

/** What the choice means, or what there is to choose. @param {View} view @param {string} choice */
function hint(view, choice) {
  const [standing, chosen, dudo] = [standingBid(view), readBid(choice), view.game === "dudo" ? view.options : null];
  const halves = dudo?.ones === "halving" && view.round?.wild;
  if (standing && choice === "challenge") return words.hintChallenge(inWords(standing));
  if (standing && choice === "exact") {
    return `${words.hintExact(inWords(standing))} ${dudo?.exact === "regain" ? words.hintRegain : words.hintOthersLose}`;
  }
  if (halves && standing?.face === 1 && chosen.face !== 1) return words.hintFromOnes;
  if (halves && standing?.face !== 1 && chosen.face === 1) return words.hintToOnes;
  if (chosen.face) return (view.round?.wild && chosen.face !== 1 ? words.hintClaimWild : words.hintClaim)(inWords(chosen));
  if (view.round?.palifico) return words.hintPalifico;
  if (!standing) return halves ? words.hintOpenNoOnes : words.hintOpen;
  return view.legal[0] === "challenge" ? words.hintNoRaise : words.hintRaise;
}
