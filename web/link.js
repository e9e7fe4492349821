// The socket to the host. It notices a connection that has died in silence, and makes a new one.

const PING_EVERY = 2000;
/** Counted in pings and not in time, since a hidden page's timers run late. */
const PINGS_UNTIL_LOST = 3;
const PATIENCE_ON_WAKING = 1500;
const [FIRST_RETRY, SLOWEST_RETRY] = [200, 2000];

/** @import { Message } from "./messages.js" */

export class Link {
  /** @param {(message: Message) => void} onMessage @param {() => void} onLost */
  constructor(onMessage, onLost) {
    this.onMessage = onMessage;
    this.onLost = onLost;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** The first message of each connection. Without one, none is made. @type {object | null} */
    this.greeting = null;
    this.unanswered = 0;
    this.pause = FIRST_RETRY;
    this.timer = 0;
    setInterval(() => this.ping(), PING_EVERY);
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    addEventListener("online", () => this.wake());
  }

  /** @param {object} greeting */
  open(greeting) {
    this.close();
    this.greeting = greeting;
    this.unanswered = 0;
    const socket = (this.socket = new WebSocket(`ws://${location.host}/socket`));
    socket.onopen = () => this.send(greeting);
    socket.onclose = () => this.lose();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.timer);
      [this.unanswered, this.pause] = [0, FIRST_RETRY];
      this.onMessage(JSON.parse(data));
    };
  }

  close() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = this.greeting = null;
  }

  /** Nothing is queued: a move that cannot leave now would arrive for a match that has moved on. @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  ping() {
    if (!this.socket) return;
    if (++this.unanswered > PINGS_UNTIL_LOST) this.lose();
    else this.send({ ping: true });
  }

  wake() {
    if (this.socket?.readyState === WebSocket.OPEN) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.lose(), PATIENCE_ON_WAKING);
      this.send({ ping: true });
    } else if (this.greeting) {
      this.open(this.greeting);
    }
  }

  lose() {
    const greeting = this.greeting;
    if (!greeting) return;
    this.close();
    this.greeting = greeting;
    this.timer = setTimeout(() => this.open(greeting), this.pause);
    this.pause = Math.min(this.pause * 2, SLOWEST_RETRY);
    this.onLost();
  }
}
