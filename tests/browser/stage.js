// What the tests share: a browser, tables, and phones that are checked for script errors.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Bot } from "./bot.js";
import { BROWSERS } from "./browsers.js";
import { Lab, NAMES, record } from "./lab.js";
import { PATIENCE, Phone } from "./phone.js";
import { Relay } from "./relay.js";

export const PICTURES = "target/phones";
export const SMALL = { viewport: { width: 320, height: 568 } };
export const DUEL_ROLL = { roll: [[6, 2, 4, 4, 1], [2, 3, 3, 5, 5]] };
/** Tests mostly wait, so a few run side by side. */
export const TOGETHER = { concurrency: 3 };

const launched = new Map();
after(() => Promise.allSettled([...launched.values()].map(async (browser) => (await browser).close())));

/** Runs in the page: the last reveal stays, however long the looking takes. */
export function holdLastReveal() {
  const { setTimeout } = window;
  window.setTimeout = (job, delay) => setTimeout(job, delay >= 7000 ? 1e9 : delay);
}

export async function until(isSo) {
  for (const deadline = Date.now() + PATIENCE; !(await isSo()); await sleep(25)) assert.ok(Date.now() < deadline, `never so: ${isSo}`);
}

/** `open` gives a phone, by default through a relay of its own. */
export async function setUp(t, match, browser = "chromium") {
  if (!launched.has(browser)) launched.set(browser, BROWSERS[browser]());
  const [lab, phones, bots] = [await Lab.host(match), [], []];
  t.after(async () => {
    await Promise.all([lab.close(), ...phones.map((phone) => phone.context.close())]);
    for (const phone of phones) phone.relay?.close();
    assert.deepEqual(phones.flatMap((phone) => phone.faults), []);
  });
  const open = async (options, url) => {
    const relay = url ? undefined : await Relay.to(lab.url);
    const phone = await Phone.open(await launched.get(browser), url ?? `${relay.url}#${lab.code}`, options);
    phones.push(Object.assign(phone, { relay }));
    return phone;
  };
  const bot = async (name) => bots[bots.push(await new Bot().connect(lab, name)) - 1];
  return { lab, open, bot };
}

/** Ana on a phone in the first seat, and a bot in each other. */
export async function seatAna(t, match = record("duel", "pp", {}, [DUEL_ROLL]), options = {}) {
  const stage = await setUp(t, match);
  const [ana, others] = [await stage.open(options), []];
  await ana.join("Ana");
  for (const name of NAMES.slice(1, match.players.length)) others.push(await stage.bot(name));
  await ana.sees("#table");
  return { ...stage, ana, relay: ana.relay, ben: others[0], others };
}
