// Whole matches through the real page, against the real `dice-lab host`.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { describe, test } from "node:test";
import { BROWSERS, PLAIN_HOST } from "./browsers.js";
import { findFlaws } from "./flaws.js";
import { NAMES, record } from "./lab.js";
import { Phone } from "./phone.js";
import { served } from "./relay.js";
import { DUEL_ROLL, PICTURES, SMALL, TOGETHER, setUp } from "./stage.js";

async function playDuel(t, browser) {
  const { lab, open } = await setUp(t, record("duel", "pp", { points_to_win: 2 }, [DUEL_ROLL]), browser);
  const url = await served(lab.url);
  const [ana, ben] = [await open(SMALL, `${url.replace("127.0.0.1", PLAIN_HOST)}#${lab.code}`), await open({ locale: "de-AT" }, url)];
  assert.equal(await ana.page.evaluate(() => isSecureContext), false);
  await ana.join("<img src=x>");
  await assert.rejects(ben.join("Ben", "AAAAAA"), /nicht der Code/);
  await ben.join("Ben", lab.code.toLowerCase());
  await Promise.all([ana.sees("#picker.due"), ben.sees("#table")]);
  assert.deepEqual(await ben.page.locator("#seats [translate=no]").allTextContents(), ["<img src=x>", "Ben"]);
  assert.equal(await ben.text("#turn [translate=no]"), "<img src=x>");
  assert.match(await ana.page.title(), /Your turn/);
  assert.doesNotMatch(await ana.page.getAttribute("#hand", "aria-label"), /\d/);
  assert.deepEqual(await ana.dice(), [1, 2, 4, 4, 6]);

  await ana.type("2", "Space", "4", "Enter");
  await ben.sees("#picker.due");
  assert.match(await ben.page.textContent("#spoken"), /bietet zwei 4er\. Du bist dran/);
  await ana.page.reload();
  await ana.sees("#own.lifted");
  assert.deepEqual(await ana.dice(), [1, 2, 4, 4, 6]);

  const tab = await Phone.inTab(ben.context, url);
  await Promise.all([tab.sees("#picker.due"), ben.sees("#play-here")]);
  assert.match(await ben.text("#pause-title"), /anderen Tab/);
  await ben.page.bringToFront();
  await ben.tap("#play-here");
  await Promise.all([ben.sees("#picker.due"), tab.sees("#play-here")]);

  await lab.kill();
  await ben.sees("#notice");
  assert.equal(await ben.page.isEnabled("#challenge"), false);
  await lab.start();
  assert.equal(statSync(`${lab.file}.table`).mode & 0o777, 0o600);
  const results = await Promise.all([ana.playOut(), ben.playOut()]);
  assert.deepEqual(results, lab.shown().winner === 0 ? ["You win the match!", "<img src=x> gewinnt die Partie"] : ["Ben wins the match", "Du gewinnst die Partie!"]);
  assert.deepEqual(lab.saved().steps[1], { bid: "2x4" });
  assert.equal(await tab.page.isVisible("#play-here"), true);
  assert.ok(!JSON.stringify(lab.saved()).includes((await ana.tokens())[0]));
}

async function playDudo(t, browser) {
  const roll = { roll: [[1, 4], [4, 6], [2, 3]] };
  const { lab, open } = await setUp(t, record("dudo", "ppc", { dice: 2 }, [roll, { bid: "5x4" }]), browser);
  const [ana, ben] = [await open({ locale: "es", colorScheme: "light" }), await open(SMALL)];
  await ana.join("Ana");
  await ben.join("Ben");
  await ben.sees("#picker.due");
  const offered = await ben.page.locator("#faces button").evaluateAll((faces) => faces.map((face) => face.getAttribute("aria-label")));
  assert.deepEqual(offered, ["three 1s", "six 2s", "six 3s", "six 4s", "five 5s", "five 6s"]);
  await ben.tap("#faces > :first-child");
  assert.match(await ben.text("#hint"), /half the quantity/);
  assert.equal(await ben.page.isEnabled("#fewer"), false);
  await ben.tap("#challenge");
  await ben.tap("#confirm");
  await ben.sees("#go-on:enabled");
  assert.match(await ben.text("#verdict"), /False\s+The table shows three 4s, counting wild 1s\.\s+is a 1, and counts as any face\s+Ana loses a die\./);
  assert.equal(await ben.page.locator("#hands .hit").count(), 3);

  const pictured = new Set();
  const inspect = (phone, name) => async (moment) => {
    if (pictured.size === pictured.add(name + moment).size) return;
    await phone.picture(`${PICTURES}/${browser}-${name}-${moment}.png`);
    assert.deepEqual(await phone.page.evaluate(findFlaws), []);
  };
  await Promise.all([ana.playOut(inspect(ana, "es-390")), ben.playOut(inspect(ben, "en-320"))]);
  assert.equal(await ben.text("#ranks li:first-child bdi"), NAMES[lab.shown().winner]);
}

describe("a whole match", { concurrency: TOGETHER.concurrency + 1 }, () => {
  for (const browser of Object.keys(BROWSERS)) {
    test(`of Dice Duel in ${browser}, over plain HTTP, through a reload, a second tab and a killed host`, (t) => playDuel(t, browser));
    test(`of Dudo in ${browser}, beside a computer`, (t) => playDudo(t, browser));
  }
});
