// A guest without a browser, for runs that need thousands of moves.

import { EventEmitter, once } from "node:events";
import { WebSocket } from "ws";

export class Bot extends EventEmitter {
  /** Takes a seat, by its token if it has one. */
  async connect(lab, name) {
    const socket = (this.socket = new WebSocket(lab.socket));
    this.view = null;
    socket.on("error", () => {});
    socket.on("message", (text) => {
      if (socket !== this.socket) return;
      const message = JSON.parse(text);
      if ("token" in message) Object.assign(this, message);
      if ("token" in message || "heartbeat" in message) this.send({ heartbeat: true });
      if ("away" in message) this.away = message.away;
      if ("at" in message) this.emit("view", (this.view = message));
      this.emit("message", message);
    });
    await once(socket, "open");
    this.send(this.token ? { rejoin: this.token } : { join: { code: lab.code, name } });
    const [answer] = await once(this, "message");
    if (!answer.token) throw new Error(JSON.stringify(answer));
    return this;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Waits for a view that is wanted. */
  async sees(isWanted) {
    while (!(this.view && isWanted(this.view))) await once(this, "view", { signal: AbortSignal.timeout(60_000) });
    return this.view;
  }

  /** A low raise, and now and then a call. */
  pick() {
    const { legal } = this.view;
    const calls = legal.filter((move) => move === "challenge" || move === "exact");
    const choices = calls.length > 0 && Math.random() < 0.2 ? calls : legal.slice(0, 4);
    return choices[Math.floor(Math.random() * choices.length)];
  }
}

export async function seatAll(lab, names) {
  const bots = [];
  for (const name of names) bots.push(await new Bot().connect(lab, name));
  return bots;
}

/** Waits until all have the same view, at `at` or later, in which someone is to move or has won. */
export async function settled(bots, at = 0) {
  const view = await bots[0].sees((view) => view.at >= at && (view.turn !== null || view.winner !== null));
  await Promise.all(bots.map((bot) => bot.sees((own) => own.at >= view.at)));
  return view;
}
