// How long a move takes to reach all six guests, saving included, and what hosting adds in memory. For Linux.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { seatAll, settled } from "./bot.js";
import { Lab, NAMES, PROGRAM, record } from "./lab.js";

const [TARGET_MS, TARGET_MB] = [50, 10];
const wanted = Number(process.argv[2] ?? 2000);
const peakMegabytes = ({ pid }) => (readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] * 1024) / 1e6;

/** The same program, started and waiting for input. */
async function idleMegabytes() {
  const child = spawn(PROGRAM, ["policy", "--level", "easy"]);
  await once(child.stdout, "data");
  const peak = peakMegabytes(child);
  child.kill();
  return peak;
}

async function loadPage(lab) {
  const files = ["", ...readFileSync("src/net/page.rs", "utf8").match(/[\w-]+\.(css|js|svg)/g)];
  for (const file of files) await (await fetch(lab.url + file)).text();
}

const [times, loadBefore] = [[], loadavg()[0]];
let peak = 0;
while (times.length < wanted) {
  const lab = await Lab.host(record("dudo", "pppppp"));
  for (let guest = 0; guest < 6; guest++) await loadPage(lab);
  const bots = await seatAll(lab, NAMES.slice(0, 6));
  for (let view = await settled(bots); view.winner === null; view = await settled(bots, view.at + 1)) {
    const [mover, start] = [bots[view.turn], performance.now()];
    mover.send({ at: view.at, move: mover.pick() });
    await Promise.all(bots.map((bot) => bot.sees(({ at }) => at > view.at)));
    times.push(performance.now() - start);
  }
  peak = Math.max(peak, peakMegabytes(lab.child));
  await lab.close();
}

times.sort((a, b) => a - b);
const [median, p99, worst] = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1]);
const idle = await idleMegabytes();
const figure = (value) => value.toFixed(1);
console.log(`${times.length} moves: median ${figure(median)} ms, 99th percentile ${figure(p99)} ms (target ${TARGET_MS}), worst ${figure(worst)} ms`);
console.log(`Peak resident memory: ${figure(peak)} MB hosting, ${figure(idle)} MB idle, ${figure(peak - idle)} MB added (target ${TARGET_MB})`);
console.log(`Load average: ${figure(loadBefore)} before, ${figure(loadavg()[0])} after`);
process.exitCode = p99 <= TARGET_MS && peak - idle < TARGET_MB ? 0 : 1;
