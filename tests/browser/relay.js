// A loopback relay between pages and a table. It can fail as a network does, and speak for the host.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, request } from "node:http";
import { basename, extname } from "node:path";
import { WebSocket, WebSocketServer } from "ws";

const TYPES = { ".html": "text/html; charset=utf-8", ".css": "text/css", ".js": "text/javascript" };

export class Relay {
  /** Nothing passes and nothing closes, as when a phone sleeps. Sockets that meet it stay dead. */
  isSilent = false;
  /** How many of the next sockets are left connecting for ever. */
  stalls = 0;
  /** How many sockets were asked for, and how many requests found no host. */
  sockets = 0;
  misses = 0;
  /** Of the sockets. */
  addresses = [];
  /** What the pages and the host have sent, whether or not it was passed on. */
  fromPage = [];
  fromHost = [];
  passesToHost = () => true;
  passesToPage = () => true;
  lines = [];
  ends = new Set();

  static async to(url) {
    const relay = Object.assign(new Relay(), { target: url });
    relay.server = createServer((asked, answer) => relay.forward(asked, answer));
    relay.server.on("connection", (end) => relay.ends.add(end.on("error", () => {}).unref()));
    relay.server.on("upgrade", (...handshake) => relay.connect(...handshake));
    await once(relay.server.listen(0, "127.0.0.1").unref(), "listening");
    relay.url = `http://127.0.0.1:${relay.server.address().port}/`;
    return relay;
  }

  async forward(asked, answer) {
    if (this.isSilent) return;
    const name = basename(asked.url) || "index.html";
    const type = process.env.PAGE_FROM_DISK && asked.method === "GET" && name !== "translations.js" && TYPES[extname(name)];
    const file = type && (await readFile(`web/${name}`).catch(() => null));
    // A file from the disk still gets the host's headers, and still needs the host.
    const onward = request(new URL(file ? "/" : asked.url, this.target), { method: asked.method, headers: asked.headers, agent: false });
    asked.pipe(onward).on("response", (reply) => {
      if (!file) return reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
      answer.writeHead(200, { ...reply.resume().headers, "content-type": type, "content-length": file.length }).end(file);
    });
    onward.on("error", () => {
      this.misses += 1;
      asked.socket.destroy();
    });
  }

  connect(asked, end, head) {
    this.sockets += 1;
    if (this.isSilent || this.stalls-- > 0) return;
    this.addresses.push(asked.url);
    const host = new WebSocket(new URL(asked.url, this.target.replace("http", "ws")));
    host.on("error", () => end.destroy()).on("open", () => {
      new WebSocketServer({ noServer: true }).handleUpgrade(asked, end, head, (page) => {
        const line = { page: page.on("error", () => {}), host, isDead: false };
        this.lines.push(line);
        const pass = (from, to, log, passes) => {
          from.on("close", () => line.isDead || to.close()).on("message", (text) => {
            const message = JSON.parse(text);
            log.push(message);
            if (!line.isDead && passes(message) && !line.isDead) to.send(String(text));
          });
        };
        pass(page, host, this.fromPage, (message) => this.passesToHost(message));
        pass(host, page, this.fromHost, (message) => this.passesToPage(message));
      });
    });
  }

  /** The moves that pages have sent. */
  get moves() {
    return this.fromPage.flatMap((message) => message.move ?? []);
  }

  /** The last one that the host sent. */
  get view() {
    return this.fromHost.findLast((message) => "at" in message);
  }

  /** As if from the host, to the latest socket. */
  tell(...messages) {
    for (const message of messages) this.lines.at(-1).page.send(JSON.stringify(message));
  }

  silence() {
    this.isSilent = true;
    for (const line of this.lines) line.isDead = true;
  }

  restore() {
    this.isSilent = false;
  }

  /** Ends every socket, as both sides can tell. */
  cut() {
    for (const { page, host } of this.lines) for (const socket of [page, host]) socket.terminate();
  }

  close() {
    this.cut();
    this.server.close();
    for (const end of this.ends) end.destroy();
  }
}

const relays = new Map();

/** `url` itself, or with PAGE_FROM_DISK that of a relay in front of it. */
export async function served(url) {
  const { origin, hash } = new URL(url);
  if (!process.env.PAGE_FROM_DISK) return url;
  if (!relays.has(origin)) relays.set(origin, Relay.to(origin));
  return (await relays.get(origin)).url + hash;
}
