// This guest's standing with the host. It holds only what the host has confirmed.

import { Link } from "./link.js";
import { recall, remember } from "./memory.js";

/** @import { Absences, Message, View, Waiting } from "./messages.js" */

export class Guest {
  /** @param {(before: View | null) => void} onChange Gets the view as it was. */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {"outside" | "joining" | "seated" | "lost" | "closed" | "replaced"} */
    this.status = "outside";
    /** @type {View | null} */
    this.view = null;
    /** @type {Waiting | null} */
    this.waiting = null;
    /** @type {Absences} */
    this.absences = { away: [], stand_ins: [] };
    /** The key of the last refusal, until something else happens. */
    this.problem = "";
    this.isMoving = false;
    this.token = "";
    this.link = new Link((message) => this.hear(message), () => this.lose());
  }

  /** @param {string} code @param {string} name */
  join(code, name) {
    // If the answer is lost, the same attempt gets the same seat.
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const attempt = recall("attempt") || Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    remember("attempt", attempt);
    remember("code", code);
    remember("name", name);
    this.link.open({ join: { code, name, attempt } });
    this.become("joining");
  }

  rejoin() {
    this.token = recall("token");
    this.link.open({ rejoin: this.token });
    this.become("lost");
  }

  /** @param {string} move */
  play(move) {
    if (!this.view || this.status !== "seated") return;
    this.link.send({ at: this.view.at, match: this.view.match, move });
    this.isMoving = true;
    this.onChange(this.view);
  }

  /** @param {Guest["status"]} status */
  become(status, problem = "") {
    [this.status, this.problem, this.isMoving] = [status, problem, false];
    this.onChange(this.view);
  }

  lose() {
    if (this.status === "joining") this.standUp("unreachable");
    else if (this.status === "seated") this.become("lost");
  }

  /** @param {string} problem */
  standUp(problem) {
    this.link.close();
    this.view = this.waiting = null;
    if (recall("token") === this.token) remember("token", "");
    // A tab left open since another evening must not cost a newer one its seat.
    this.become(recall("token") ? "replaced" : "outside", problem);
  }

  /** @param {Message} message */
  hear(message) {
    const before = this.view;
    if ("token" in message) {
      this.token = message.token;
      remember("token", message.token);
      remember("attempt", "");
      this.link.greeting = { rejoin: message.token };
      this.absences = { away: [], stand_ins: [] };
      // It is the view that follows that says where things stand.
      if (this.status === "joining") this.status = "lost";
    } else if ("at" in message || "waiting" in message) {
      [this.view, this.waiting] = "at" in message ? [message, null] : [null, message.waiting];
      [this.status, this.problem, this.isMoving] = ["seated", "", false];
      this.onChange(before);
    } else if ("away" in message) {
      this.absences = message;
      this.onChange(before);
    } else if ("refused" in message) {
      this.hearRefusal(message.why);
    } else if ("bye" in message) {
      this.hearFarewell(message.bye);
    }
  }

  /** @param {string} why */
  hearRefusal(why) {
    // A token from another evening needs no explanation.
    if (why === "unknown_token") this.standUp(this.view || this.waiting ? why : "");
    else if (this.status === "joining") this.standUp(why);
    else this.become(this.status, why);
  }

  /** @param {"replaced" | "removed" | "left" | "closed"} why */
  hearFarewell(why) {
    if (why === "removed" || why === "left") return this.standUp(why === "left" ? "" : why);
    if (this.status === "joining") return this.standUp("unreachable");
    // A closed table may reopen, so the link goes on trying. Two tabs that did would fight for ever.
    if (why === "replaced") this.link.close();
    this.become(why);
  }
}
