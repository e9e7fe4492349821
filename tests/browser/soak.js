// Six guests play Dudo through random drops, repeats and host kills. No move may be lost or doubled.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { seatAll, settled } from "./bot.js";
import { Lab, NAMES, record } from "./lab.js";

const wanted = Number(process.argv[2] ?? 1000);
const done = { drop: 0, silent: 0, repeat: 0, late: 0, kill: 0 };
const total = () => Object.values(done).reduce((sum, count) => sum + count);
const any = (list) => list[Math.floor(Math.random() * list.length)];
const notation = (step) => step.bid ?? step;
/** So that a fault lands before, during or after the save. */
const moment = () => (Math.random() < 0.3 ? undefined : sleep(Math.random() * 6));
let [matches, moves, resent] = [0, 0, 0];

/** Each comes just after the move `sent` has left. */
const FAULTS = {
  async drop({ lab, bots, mover }) {
    const bot = any([mover, any(bots)]);
    await moment();
    bot.socket.terminate();
    await bot.connect(lab);
  },
  async silent({ lab, bots, mover, sent }) {
    const bot = any([mover, any(bots)]);
    const dead = bot.socket;
    dead.pause();
    await bot.connect(lab);
    if (bot === mover) dead.send(JSON.stringify(sent), () => dead.terminate());
    else dead.terminate();
  },
  async repeat({ mover, sent }) {
    await moment();
    mover.send(sent);
  },
  async late({ history }) {
    const { mover, sent } = any(history);
    mover.send(sent);
  },
  async kill({ lab, bots, confirmed }) {
    await moment();
    await lab.kill();
    assert.ok(lab.saved().steps.length >= confirmed.at, "a step that a guest saw is not in the file");
    if (lab.shown().winner !== null) return "over";
    const { socket, code } = lab;
    await lab.start();
    assert.deepEqual([lab.socket, lab.code], [socket, code]);
    await Promise.all(bots.map((bot) => bot.connect(lab)));
  },
};

async function playMatch() {
  const lab = await Lab.host(record("dudo", "pppppp"));
  const [bots, history, confirmed, hands] = [await seatAll(lab, NAMES.slice(0, 6)), [], { at: 0 }, []];
  bots.forEach((bot, seat) => {
    bot.on("view", (view) => {
      confirmed.at = Math.max(confirmed.at, view.at);
      if (view.round) hands.push([view.round.number, seat, view.hand]);
    });
  });
  for (let view = await settled(bots); view.winner === null; view = await settled(bots, view.at + 1)) {
    const mover = bots[view.turn];
    const sent = { at: view.at, move: mover.pick() };
    history.push({ mover, sent });
    mover.send(sent);
    if (total() >= wanted || Math.random() < 0.3) continue;
    const fault = any(Object.keys(FAULTS));
    done[fault] += 1;
    if ((await FAULTS[fault]({ lab, bots, mover, sent, history, confirmed })) === "over") break;
    // As a person would, on finding that it is still their turn. Only a broken connection excuses that.
    if (fault !== "repeat" && fault !== "late" && (await mover.sees(() => true)).at === sent.at) {
      mover.send(sent);
      resent += 1;
    }
  }
  const { steps } = lab.saved();
  const played = steps.flatMap((step, at) => (step.roll ? [] : [{ at, move: notation(step) }]));
  assert.deepEqual(played, history.map(({ sent }) => sent));
  const rolls = steps.filter((step) => step.roll);
  for (const [round, seat, hand] of hands) assert.deepEqual(hand, rolls[round - 1].roll[seat]);
  assert.notEqual(lab.shown().winner, null);
  [matches, moves] = [matches + 1, moves + played.length];
  await lab.close();
}

while (total() < wanted) await playMatch();
console.log(`${total()} faults ${JSON.stringify(done)} in ${matches} matches; ${resent} moves were sent again.`);
console.log(`Each of the ${moves} moves is in its record once, and every hand shown is the record's.`);
