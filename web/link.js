// The socket to the host. It notices a connection that has died in silence, and makes a new one.

import { socketFor } from "./site.js";

const PING_EVERY = 2000;
/** Counted in pings and not in time, since a hidden page's timers run late. */
const PINGS_UNTIL_LOST = 3;
const PATIENCE_ON_WAKING = 1500;
const [KNOCK_EVERY, PATIENCE_WITH_KNOCK] = [1000, 8000];
/** Both grow with each socket in a row that fails. */
const [PATIENCE_WITH_SOCKET, RETRY_AFTER] = [2000, 200];
const MOST_GROWTH = 5;

/** @import { Message } from "./messages.js" */

export class Link {
  /** @param {{ code: string, greet(): void, hear(message: Message): void, lose(isHostThere: boolean): void }} owner */
  constructor(owner) {
    this.owner = owner;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.isWanted = false;
    /** Tells the answer to an old knock from one that still matters. */
    this.search = 0;
    /** Sockets in a row that have brought no message. */
    this.failures = 0;
    this.unanswered = 0;
    this.timer = 0;
    setInterval(() => this.ping(), PING_EVERY);
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    addEventListener("online", () => this.wake());
  }

  get isOpen() {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  open() {
    this.hangUp();
    this.isWanted = true;
    this.knock(this.search);
  }

  close() {
    this.hangUp();
    [this.isWanted, this.failures] = [false, 0];
  }

  hangUp() {
    clearTimeout(this.timer);
    this.search += 1;
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = null;
  }

  /** Over HTTP, since Firefox answers failed sockets by delaying the next for up to a minute. @param {number} search */
  async knock(search) {
    this.timer = setTimeout(() => this.knock(search), KNOCK_EVERY);
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PATIENCE_WITH_KNOCK);
    const answer = await fetch("/", { method: "HEAD", cache: "no-store", signal: patience.signal }).catch(() => null);
    if (search !== this.search) return;
    if (answer?.ok) this.dial();
    else this.owner.lose(false);
  }

  dial() {
    this.hangUp();
    [this.unanswered, this.failures] = [0, Math.min(this.failures + 1, MOST_GROWTH)];
    // Safari can leave a socket connecting for ever, and open the next at once.
    this.timer = setTimeout(() => this.lose(), PATIENCE_WITH_SOCKET * this.failures);
    const socket = (this.socket = socketFor(this.owner.code));
    socket.onopen = () => {
      clearTimeout(this.timer);
      this.send({ heartbeat: true });
      this.owner.greet();
    };
    socket.onclose = () => this.lose();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.timer);
      const message = JSON.parse(data);
      // A server that has no room must not be asked again at once.
      [this.unanswered, this.failures] = [0, message.why === "too_many_connections" ? MOST_GROWTH : 0];
      // Not from a timer: a hidden page is still present, and only a frozen one falls silent.
      if ("heartbeat" in message) this.send({ heartbeat: true });
      this.owner.hear(message);
    };
  }

  /** Nothing is queued: a move that cannot leave now would arrive for a match that has moved on. @param {object} message */
  send(message) {
    if (this.isOpen) this.socket?.send(JSON.stringify(message));
  }

  ping() {
    if (!this.isOpen) return;
    if (++this.unanswered > PINGS_UNTIL_LOST) this.lose();
    else this.send({ ping: true });
  }

  wake() {
    if (this.isOpen) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.lose(), PATIENCE_ON_WAKING);
      this.send({ ping: true });
    } else if (this.isWanted) {
      this.open();
    }
  }

  lose() {
    this.hangUp();
    this.timer = setTimeout(() => this.open(), RETRY_AFTER * (this.failures + 1));
    this.owner.lose(true);
  }
}
