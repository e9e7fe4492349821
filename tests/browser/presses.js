// Presses with set times, and what came of them.

import { setTimeout as sleep } from "node:timers/promises";

/** Longer than the page takes to settle, so that only the run of presses gives these away. */
export const SLOW_DOUBLE_TAP = 500;

/** Presses that follow each other by their time stamps, however slow the machine is. */
export async function hurriedHand({ page, context }) {
  const input = await context.newCDPSession(page);
  let time;
  const next = async (gap) => {
    await sleep(time ? gap : 800);
    return (time = time ? time + gap : Date.now()) / 1000;
  };
  return {
    async tap({ x, y }, gap = SLOW_DOUBLE_TAP) {
      const timestamp = await next(gap);
      for (const type of ["mousePressed", "mouseReleased"]) await input.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1, timestamp });
    },
    async enter({ autoRepeat = false, gap = SLOW_DOUBLE_TAP } = {}) {
      const key = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13, timestamp: await next(gap) };
      await input.send("Input.dispatchKeyEvent", { type: "keyDown", text: "\r", autoRepeat, ...key });
    },
  };
}

/** Whatever the page has sent before this has arrived. */
export async function movesSent({ page, relay }) {
  const pings = () => relay.fromPage.filter((message) => message.ping).length;
  const before = pings();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  while (pings() === before) await sleep(20);
  return relay.moves;
}
