// This guest's standing with the host. It holds only what the host has confirmed.

import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { nameOf } from "./messages.js";
import { Outbox } from "./outbox.js";
import { claimTokens, dropToken, keepToken, randomWord, sortTokens } from "./tokens.js";

/** @import { Absences, Farewell, Handover, Message, Refusal, TakenSeat, View, Waiting } from "./messages.js" */

const OFFER_EVERY = 2000;
const SOCKETS_UNTIL_GIVING_UP = 4;

export class Guest {
  /** @param {(before: View | null) => void} onChange Gets the view as it was. @param {(handover: Handover) => void} onHandover */
  constructor(onChange, onHandover) {
    this.onChange = onChange;
    this.onHandover = onHandover;
    /** @type {"outside" | "joining" | "choosing" | "asking" | "seated" | "lost" | "closed" | "replaced"} */
    this.status = "outside";
    /** @type {View | null} */
    this.view = null;
    /** @type {Waiting | null} */
    this.waiting = null;
    /** @type {Absences} */
    this.absences = { away: [], stand_ins: [] };
    /** Why the guest has no seat. */
    this.problem = "";
    this.token = "";
    /** The tokens that this round of offers has yet to try. @type {string[]} */
    this.offers = [];
    this.offerTimer = 0;
    /** Each connection sends it, once no token has found a seat. @type {object | null} */
    this.wish = null;
    /** Those that can be asked for. @type {TakenSeat[]} */
    this.seats = [];
    /** What the host knows the request by, while it stands. @type {number | null} */
    this.requestNumber = null;
    this.outbox = new Outbox();
    this.link = new Link(this);
  }

  /** Goes back to this browser's seat, if it has one, also from another tab. */
  rejoin() {
    claimTokens();
    if (sortTokens().own.length === 0) return this.standUp("");
    this.link.open();
    this.become("lost");
  }

  /** @param {string} code @param {string} name */
  join(code, name) {
    remember("code", code);
    this.apply("join", { name });
    this.become("joining");
  }

  /** @param {number} seat @param {string} name */
  ask(seat, name) {
    this.apply("ask", { seat, name });
    this.become("asking");
  }

  /** @param {"join" | "ask"} kind @param {{ name: string, seat?: number }} terms */
  apply(kind, terms) {
    // If the answer is lost, the same attempt gets the same seat.
    remember("attempt", recall("attempt") || randomWord());
    remember("name", terms.name);
    [this.wish, this.requestNumber] = [{ [kind]: { code: recall("code"), ...terms, attempt: recall("attempt") } }, null];
    this.link.open();
  }

  /** From asking to the list of seats, and from there to the form. */
  withdraw() {
    this.standUp("", this.status === "asking" ? "choosing" : "outside");
  }

  /** @param {string} move One of the game's, `back` or `leave`. */
  play(move) {
    const { view, outbox } = this;
    if (this.status === "seated") {
      outbox.post(move, this.token, view);
      this.link.send(move === "back" || move === "leave" ? { [move]: true } : { at: view?.at, match: view?.match, move });
    } else {
      outbox.failure = { move, why: "undelivered" };
    }
    this.onChange(view);
  }

  /** @param {Guest["status"]} status */
  become(status, problem = "") {
    [this.status, this.problem, this.outbox.isAwaited] = [status, problem, false];
    this.onChange(this.view);
  }

  /** The tokens stay on offer, since their table may reopen. @param {string} problem @param {"outside" | "choosing"} status */
  standUp(problem, status = "outside") {
    this.view = this.waiting = this.wish = null;
    this.token = "";
    this.link.close();
    if (sortTokens().own.length > 0) this.link.open();
    this.become(status, problem);
  }

  /** Two tabs that went on trying would fight for ever. */
  yieldToTab() {
    clearTimeout(this.offerTimer);
    this.link.close();
    this.become("replaced");
  }

  greet() {
    clearTimeout(this.offerTimer);
    const { own, taken } = sortTokens();
    if (!this.wish && (this.token ? taken.includes(this.token) : taken.length > 0)) return this.yieldToTab();
    this.offers = [...new Set([this.token, ...own])].filter(Boolean);
    this.offerNext();
  }

  offerNext() {
    const token = this.offers.shift();
    if (token) this.link.send({ rejoin: token });
    else if (this.wish) this.link.send(this.wish);
    // A token from another evening needs no explanation.
    else if (this.status === "lost" || this.status === "closed") this.standUp(this.token && "unknown_token");
    else this.offerTimer = setTimeout(() => this.link.isOpen && this.greet(), OFFER_EVERY);
  }

  /** @param {boolean} isHostThere */
  lose(isHostThere) {
    if (this.status === "seated") {
      this.become("lost");
    } else if (this.status === "asking") {
      this.requestNumber = null;
      this.become("asking");
    } else if (this.status === "joining" && (!isHostThere || this.link.failures >= SOCKETS_UNTIL_GIVING_UP)) {
      this.standUp(isHostThere ? "no_socket" : "unreachable");
    }
  }

  /** @param {Message} message */
  hear(message) {
    const before = this.view;
    this.outbox.hear(message);
    if ("token" in message) {
      this.sitDown(message.token);
    } else if ("at" in message || "waiting" in message) {
      [this.view, this.waiting] = "at" in message ? [message, null] : [null, message.waiting];
      this.status = "seated";
      this.onChange(before);
    } else if ("away" in message) {
      this.absences = message;
      this.onChange(before);
    } else if ("asked" in message) {
      this.requestNumber = message.asked.number;
      this.onChange(before);
    } else if ("handover" in message) {
      this.onHandover(message.handover);
    } else if ("refused" in message) {
      this.hearRefusal(message);
    } else if ("bye" in message) {
      this.hearFarewell(message.bye);
    }
  }

  /** It is the view that follows that says where things stand. @param {string} token */
  sitDown(token) {
    if (token !== this.token) this.view = this.waiting = this.outbox.failure = null;
    if (this.wish) remember("attempt", "");
    [this.token, this.wish, this.status, this.problem] = [token, null, "lost", ""];
    this.absences = { away: [], stand_ins: [] };
    keepToken(token);
    this.link.send({ heartbeat: true });
  }

  /** @param {Refusal} refusal */
  hearRefusal({ why, seats, first }) {
    if (why === "unknown_token") {
      this.offerNext();
    } else if (why === "full" && seats?.length) {
      this.seats = seats;
      this.standUp("", "choosing");
    } else if (this.wish) {
      this.standUp(why, why === "declined" || why === "too_many_requests" ? "choosing" : "outside");
    } else if (this.status === "seated" && this.outbox.lastMove && why !== "unreadable") {
      this.outbox.fail(why, first === undefined || !this.view ? "" : nameOf(this.view, first));
      this.onChange(this.view);
    }
  }

  /** @param {Farewell} why */
  hearFarewell(why) {
    if (why === "removed" || why === "given" || why === "left") {
      dropToken(this.token);
      this.outbox.note(null);
      this.standUp(why === "left" ? "" : why);
    } else if (why === "replaced") {
      this.yieldToTab();
    } else if (this.token) {
      // The link goes on trying, since the table may reopen.
      this.become("closed");
    }
  }
}
