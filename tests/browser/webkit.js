// A whole match of Dudo in WebKitGTK, through a reload and a killed host. It needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findFlaws } from "./flaws.js";
import { Lab, record } from "./lab.js";
import { PATIENCE } from "./phone.js";
import { served } from "./relay.js";

/** Long enough for the page to take each tap as a new one. */
const BETWEEN_TAPS = 800;

const placeholder = createServer().listen(0, "127.0.0.1");
await once(placeholder, "listening");
const { port } = placeholder.address();
await once(placeholder.close(), "close");
const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
const lab = await Lab.host(record("dudo", "pcc", { dice: 3 }));
let session = "";

async function command(path, body, method = body ? "POST" : "GET") {
  const answer = await fetch(`http://127.0.0.1:${port}/session${session}${path}`, { method, body: body && JSON.stringify(body) });
  const { value } = await answer.json();
  if (!answer.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

const run = (script, ...args) => command("/execute/sync", { script: `return (${script})(...arguments)`, args });
const shown = (...selectors) => run((list) => list.find((selector) => document.querySelector(selector)?.offsetWidth), selectors);
const element = async (value) => `/element/${Object.values(await command("/element", { using: "css selector", value }))[0]}`;

async function until(find) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(100)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`never so: ${find}`);
}

async function tap(selector) {
  await sleep(BETWEEN_TAPS);
  if (await shown(selector)) await command(`${await element(selector)}/click`, {});
}

async function inspect(name) {
  await sleep(2500);
  mkdirSync("target/phones", { recursive: true });
  writeFileSync(`target/phones/webkit-${name}.png`, await command("/screenshot"), "base64");
  assert.deepEqual(await run(findFlaws), []);
}

try {
  await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => null));
  const { sessionId, capabilities } = await command("", { capabilities: {} });
  session = `/${sessionId}`;
  await command("/url", { url: `${await served(lab.url)}#${lab.code}` });
  await until(() => shown("#join"));
  await command(`${await element("#name")}/value`, { text: "Ana" });
  await tap("#sit");
  await until(() => shown("#picker.due"));
  await command("/refresh", {});
  await until(() => shown("#picker.due"));
  await lab.kill();
  await until(() => shown("#notice"));
  await lab.start();

  const seen = new Set();
  for (let due; due !== "#result"; ) {
    due = await until(() => shown("#result", "#go-on:enabled", "#picker.due button:enabled"));
    if (seen.size < seen.add(due).size) await inspect(due.match(/[\w-]+/)[0]);
    if (due === "#go-on:enabled") await tap(due);
    if (!due.startsWith("#picker")) continue;
    await tap((await shown("#bids li:nth-child(3)")) ? "#challenge" : await shown("#faces button:enabled", "#challenge"));
    await tap("#confirm:enabled");
  }
  const winner = await run(() => document.querySelector("#ranks bdi").textContent);
  assert.equal(winner, lab.saved().players[lab.shown().winner].name);
  console.log(`${capabilities.browserName} ${capabilities.browserVersion}: ${winner} won after ${lab.saved().steps.length} steps`);
} finally {
  if (session) await command("", undefined, "DELETE").catch(() => {});
  driver.kill();
  await lab.close();
}
