// What the tests share: a browser, tables, and phones that are checked for script errors.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Bot } from "./bot.js";
import { BROWSERS } from "./browsers.js";
import { Lab, NAMES, record } from "./lab.js";
import { PATIENCE, Phone } from "./phone.js";
import { Relay } from "./relay.js";
import { Server } from "./server.js";

export const PICTURES = "target/phones";
export const SMALL = { viewport: { width: 320, height: 568 } };
export const TELEVISION = { viewport: { width: 1920, height: 1080 } };
export const DUEL_ROLL = { roll: [[6, 2, 4, 4, 1], [2, 3, 3, 5, 5]] };
/** Tests mostly wait, so a few run side by side. */
export const TOGETHER = { concurrency: 3 };

const launched = new Map();
after(() => Promise.allSettled([...launched.values()].map(async (browser) => (await browser).close())));

export function browserOf(kind) {
  if (!launched.has(kind)) launched.set(kind, BROWSERS[kind]());
  return launched.get(kind);
}

/** Runs in the page: the last reveal stays, however long the looking takes. */
export function holdLastReveal() {
  const { setTimeout } = window;
  window.setTimeout = (job, delay) => setTimeout(job, delay >= 7000 ? 1e9 : delay);
}

export async function until(isSo) {
  for (const deadline = Date.now() + PATIENCE; !(await isSo()); await sleep(25)) assert.ok(Date.now() < deadline, `never so: ${isSo}`);
}

/** The page asks who is at the table on a socket of its own, which tests of the others must not count. */
export async function forgetLook({ relay }) {
  await until(() => relay.fromHost.some((message) => message.why === "no_night"));
  Object.assign(relay, { sockets: 0, lines: [] });
}

/** `open` gives a phone, by default through a relay of its own. */
export async function setUp(t, match, browser = "chromium") {
  const [lab, phones, bots] = [await Lab.host(match), [], []];
  t.after(async () => {
    await Promise.all([lab.close(), ...phones.map((phone) => phone.context.close())]);
    for (const phone of phones) phone.relay?.close();
    assert.deepEqual(phones.flatMap((phone) => phone.faults), []);
  });
  const open = async (options, url) => {
    const relay = url ? undefined : await Relay.to(lab.url);
    const phone = await Phone.open(await browserOf(browser), url ?? `${relay.url}#${lab.code}`, options);
    phones.push(Object.assign(phone, { relay }));
    return phone;
  };
  const bot = async (name) => bots[bots.push(await new Bot().connect(lab, name)) - 1];
  return { lab, open, bot };
}

/** `open` gives a phone at `hash`, and `bot` a guest without a page. */
export async function setUpServer(t) {
  const [server, phones] = [await Server.open(), []];
  t.after(async () => {
    await Promise.all([server.close(), ...phones.map((phone) => phone.context.close())]);
    for (const phone of phones) phone.relay.close();
    assert.deepEqual(phones.flatMap((phone) => phone.faults), []);
  });
  const open = async (hash, options, browser = "chromium") => {
    const relay = await Relay.to(server.url);
    const phone = await Phone.open(await browserOf(browser), `${relay.url}#${hash}`, options);
    phones.push(Object.assign(phone, { relay }));
    return phone;
  };
  return { server, open, bot: (name, code) => new Bot().connect({ socket: server.socket, code }, name) };
}

/** Ana on a phone in the first seat, and a bot in each other. */
export async function seatAna(t, match = record("duel", "pp", {}, [DUEL_ROLL]), options = {}) {
  const stage = await setUp(t, match);
  const [ana, others] = [await stage.open(options), []];
  await forgetLook(ana);
  await ana.join("Ana");
  for (const name of NAMES.slice(1, match.players.length)) others.push(await stage.bot(name));
  await ana.sees("#table");
  return { ...stage, ana, relay: ana.relay, ben: others[0], others };
}
