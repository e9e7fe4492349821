// How soon a page in Firefox is back at its seat, once a host that was long gone has returned.

import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { BROWSERS, PLAIN_HOST } from "./browsers.js";
import { Lab, record } from "./lab.js";
import { Phone } from "./phone.js";
import { served } from "./relay.js";

const TARGET_SECONDS = 5;
const seconds = Number(process.argv[2] ?? 180);
const [lab, browser] = [await Lab.host(record("duel", "pc")), await BROWSERS.firefox()];
try {
  const phone = await Phone.open(browser, `${(await served(lab.url)).replace("127.0.0.1", PLAIN_HOST)}#${lab.code}`);
  await phone.join("Ana");
  await lab.kill();
  await phone.sees("#notice");
  await sleep(seconds * 1000);
  await lab.start();
  const start = performance.now();
  await phone.page.waitForFunction(() => document.querySelector("#notice").hidden, null, { polling: 20 });
  const taken = (performance.now() - start) / 1000;
  console.log(`After ${seconds} s without the host: back in ${taken.toFixed(1)} s (target ${TARGET_SECONDS}). Load average ${loadavg()[0].toFixed(1)}`);
  process.exitCode = taken <= TARGET_SECONDS ? 0 : 1;
} finally {
  await Promise.all([browser.close(), lab.close()]);
}
