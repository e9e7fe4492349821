// This guest's standing with the host. It holds only what the host has confirmed.

import { Link } from "./link.js";
import { remember } from "./memory.js";
import { nameOf } from "./messages.js";
import { Night } from "./night.js";
import { Outbox } from "./outbox.js";
import { site } from "./site.js";
import { claimTokens, dropToken, keepToken, sortTokens } from "./tokens.js";

/** @import { Person } from "./bulletins.js" */
/** @import { Absences, Asked, Farewell, Message, Refusal, TakenSeat, View, Waiting } from "./messages.js" */

const OFFER_EVERY = 2000;
const SOCKETS_UNTIL_GIVING_UP = 4;
/** At a night, any other refusal is of a wish that was no move. */
const OF_MOVES = ["stale", "not_your_turn", "illegal", "unsaved", "paused", "not_seated", "fault"];

export class Guest {
  /** @param {(before: View | null) => void} onChange Gets the view as it was. @param {(message: Message) => void} onEvent */
  constructor(onChange, onEvent) {
    this.onChange = onChange;
    this.onEvent = onEvent;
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
    /** The table's code is known at a night, and while joining. */
    this.token = this.code = "";
    /** Whether this page is the room's shared screen, and nobody's seat. */
    this.isScreen = false;
    this.night = new Night();
    /** The tokens that this round of offers has yet to try. @type {string[]} */
    this.offers = [];
    this.offerTimer = 0;
    /** Each connection sends it, once no token has found a seat. @type {object | null} */
    this.application = null;
    this.startsAtOnce = false;
    /** Those that can be asked for. @type {(TakenSeat | Person)[]} */
    this.places = [];
    /** For one of them, while it stands. @type {Asked | null} */
    this.request = null;
    this.outbox = new Outbox();
    this.link = new Link(this);
  }

  /** Goes back to this browser's seat, if it has one, also from another tab. */
  rejoin() {
    claimTokens();
    if (sortTokens(this.code).own.length === 0) return this.standUp("");
    this.link.open();
    this.become("lost");
  }

  /** On a server: to that table, and to this browser's seat there if it has one. @param {string} code */
  turnTo(code) {
    this.forgetTable();
    this.code = code;
    this.rejoin();
  }

  /** @param {object} application @param {Guest["status"]} status Until it is answered. */
  apply(application, status) {
    [this.application, this.request, this.startsAtOnce] = [application, null, false];
    this.link.open();
    this.become(status);
  }

  /** Anything that a guest asks of a night, but a move. @param {object} message */
  wish(message) {
    this.night.problem = this.status === "seated" ? "" : "undelivered";
    if (this.status === "seated") this.link.send(message);
    this.onChange(this.view);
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
    this.forgetTable();
    if (!site.serves && sortTokens(this.code).own.length > 0) this.link.open();
    this.become(status, problem);
  }

  forgetTable() {
    this.view = this.waiting = this.application = this.request = null;
    [this.token, this.isScreen, this.night] = ["", false, new Night()];
    this.link.close();
  }

  /** Two tabs that went on trying would fight for ever. */
  yieldToTab() {
    clearTimeout(this.offerTimer);
    this.link.close();
    this.become("replaced");
  }

  greet() {
    clearTimeout(this.offerTimer);
    this.night.forgetTurn();
    [this.absences, this.request] = [{ away: [], stand_ins: [] }, null];
    const { own, taken } = sortTokens(this.code);
    if (!this.application && (this.token ? taken.includes(this.token) : taken.length > 0)) return this.yieldToTab();
    this.offers = this.isScreen ? [] : [...new Set([this.token, ...own])].filter(Boolean);
    this.offerNext();
  }

  offerNext() {
    const token = this.offers.shift();
    // A server's table never comes back, as a host's may.
    if (!token && site.serves && !this.isScreen) sortTokens(this.code).own.forEach(dropToken);
    if (token) this.link.send({ rejoin: token });
    else if (this.application) this.link.send(this.application);
    else if (site.serves) this.standUp("unknown_token");
    // A token from another evening needs no explanation.
    else if (this.status === "lost" || this.status === "closed") this.standUp(this.token && "unknown_token");
    else this.offerTimer = setTimeout(() => this.link.isOpen && this.greet(), OFFER_EVERY);
  }

  /** @param {boolean} isHostThere */
  lose(isHostThere) {
    if (this.status === "seated") {
      this.become("lost");
    } else if (this.status === "asking") {
      this.request = null;
      this.become("asking");
    } else if (this.status === "joining" && (!isHostThere || this.link.failures >= SOCKETS_UNTIL_GIVING_UP)) {
      this.standUp(isHostThere ? "no_socket" : "unreachable");
    }
  }

  /** @param {Message} message */
  hear(message) {
    const before = this.view;
    this.outbox.hear(message);
    this.night.hear(message);
    if ("token" in message) {
      this.sitDown(message.token, message.code);
    } else if ("at" in message || "waiting" in message) {
      [this.view, this.waiting] = "at" in message ? [message, null] : [null, message.waiting];
      this.status = "seated";
      this.onChange(before);
    } else if ("away" in message) {
      this.absences = message;
      this.onChange(before);
    } else if ("asked" in message) {
      this.request = message.asked;
      this.onChange(before);
    } else if ("refused" in message) {
      this.hearRefusal(message);
    } else if ("bye" in message) {
      this.hearFarewell(message.bye);
    } else if (!("heartbeat" in message || "pong" in message)) {
      this.onEvent(message);
    }
  }

  /** It is the view that follows that says where things stand. @param {string} token @param {string} [code] */
  sitDown(token, code) {
    if (token !== this.token) [this.view, this.waiting, this.outbox.failure, this.night] = [null, null, null, new Night()];
    if (this.application || this.request) remember("attempt", "");
    // A watcher who has taken over a seat.
    if (this.status === "seated") dropToken(this.token);
    [this.token, this.application, this.request, this.status, this.problem] = [token, null, null, "lost", ""];
    [this.code, this.absences] = [code ?? this.code, { away: [], stand_ins: [] }];
    keepToken(token, code);
    if (this.startsAtOnce) this.link.send({ start: true });
    this.startsAtOnce = false;
  }

  /** @param {Refusal} refusal */
  hearRefusal({ why, seats, first }) {
    if (why === "unknown_token") {
      this.offerNext();
    } else if (why === "damaged") {
      this.standUp(why);
    } else if (why === "full" && seats?.length) {
      this.places = seats;
      this.standUp("", "choosing");
    } else if (this.application) {
      this.standUp(why, why === "declined" || why === "too_many_requests" ? "choosing" : "outside");
    } else if (this.status === "lost") {
      this.become("lost", why);
    } else if (this.night.room && !(OF_MOVES.includes(why) && this.outbox.lastMove)) {
      if (why === "declined") this.request = null;
      this.night.problem = why;
      this.onChange(this.view);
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
      if (site.serves && why === "left") this.code = "";
      this.standUp(why === "left" ? "" : why);
    } else if (why === "replaced") {
      this.yieldToTab();
    } else if (this.token || this.isScreen) {
      // The link goes on trying, since the table may reopen.
      this.become("closed");
    }
  }
}
