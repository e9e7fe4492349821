// Whole matches through the real page, against the real `dice-lab host`.

import assert from "node:assert/strict";
import { mkdirSync, rmSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { Lab, NAMES, record } from "./lab.js";
import { PLAIN_HOST, Phone, launch } from "./phone.js";
import { relayTo } from "./relay.js";

const PICTURES = "target/phones";
const SMALL = { viewport: { width: 320, height: 568 } };
const DUEL_ROLL = { roll: [[6, 2, 4, 4, 1], [2, 3, 3, 5, 5]] };

const browser = await launch();
after(() => browser.close());

/** A table, and a way to open phones that are checked for script errors when the test ends. */
async function setUp(t, match) {
  const [lab, phones] = [await Lab.host(match), []];
  t.after(async () => {
    await Promise.all([lab.close(), ...phones.map((phone) => phone.context.close())]);
    assert.deepEqual(phones.flatMap((phone) => phone.faults), []);
  });
  const open = async (options, url = lab.url) => phones[phones.push(await Phone.open(browser, url, options)) - 1];
  return { lab, open };
}

const overflows = (phone) => phone.page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test("Dice Duel is played by keys over plain HTTP, through a reload, a second tab and a killed host", async (t) => {
  const { lab, open } = await setUp(t, record("duel", "pp", { points_to_win: 2 }, [DUEL_ROLL]));
  const [ana, ben] = [await open(SMALL, `${lab.url.replace("127.0.0.1", PLAIN_HOST)}#${lab.code}`), await open({ locale: "de-AT" })];
  assert.equal(await ana.page.evaluate(() => isSecureContext), false);
  await ana.join("<img src=x>");
  await assert.rejects(ben.join("Ben", "AAAAAA"), /nicht der Code/);
  await ben.join("Ben", lab.code.toLowerCase());
  await Promise.all([ana.sees("#picker.due"), ben.sees("#table")]);
  assert.match(await ben.text("#seats"), /<img src=x>/);
  assert.match(await ana.page.title(), /Your turn/);
  assert.doesNotMatch(await ana.page.getAttribute("#hand", "aria-label"), /\d/);
  assert.deepEqual(await ana.dice(), [1, 2, 4, 4, 6]);

  for (const key of ["4", "ArrowUp", "Enter"]) await ana.page.keyboard.press(key);
  await ben.sees("#picker.due");
  assert.match(await ben.page.textContent("#spoken"), /bietet zwei 4er\. Du bist dran/);
  await ana.page.reload();
  await ana.sees("#own.lifted");
  assert.deepEqual(await ana.dice(), [1, 2, 4, 4, 6]);

  const tab = await Phone.inTab(ben.context, lab.url);
  await Promise.all([tab.sees("#picker.due"), ben.sees("#play-here")]);
  assert.match(await ben.text("#pause-title"), /anderen Tab/);
  await ben.page.click("#play-here");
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
  assert.ok(!JSON.stringify(lab.saved()).includes(await ana.page.evaluate(() => localStorage.token)));
});

test("Dudo is played beside computers, teaches ones, and outlasts a silent drop", async (t) => {
  const roll = { roll: [[1, 4], [4, 6], [2, 3], [5, 5]] };
  const { lab, open } = await setUp(t, record("dudo", "ppcc", { dice: 2 }, [roll, { bid: "5x4" }]));
  const relay = await relayTo(lab.url);
  t.after(relay.close);
  const [ana, ben] = [await open({ locale: "es", colorScheme: "light" }), await open(SMALL, relay.url)];
  await ana.join("Ana", lab.code);
  await ben.join("Ben", lab.code);
  await ben.sees("#picker.due");
  const offered = await ben.page.locator("#faces button").evaluateAll((faces) => faces.map((face) => face.ariaLabel));
  assert.deepEqual(offered, ["three 1s", "six 2s", "six 3s", "six 4s", "five 5s", "five 6s"]);
  await ben.page.click("#faces .wild");
  assert.match(await ben.text("#hint"), /half the quantity/);
  assert.equal(await ben.page.isEnabled("#fewer"), false);

  relay.silence();
  await ben.page.click("#confirm");
  await Promise.all([ana.sees(".absence"), ben.sees("#notice")]);
  assert.deepEqual([await ben.page.locator("#bids li").count(), lab.saved().steps.length], [1, 2]);
  relay.restore();
  await ben.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await ben.page.click("#challenge");
  await ben.page.click("#confirm");
  await ben.sees("#go-on:enabled");
  assert.match(await ben.text("#verdict"), /False\s+With wild ones, the table shows three 4s\.\s+Ana loses a die\./);
  assert.equal(await ben.page.locator(".hit").count(), 3);

  const pictured = new Set();
  const inspect = (phone, name) => async (moment) => {
    assert.equal(await overflows(phone), false);
    if (pictured.size < pictured.add(name + moment).size) await phone.picture(`${PICTURES}/${name}-${moment}.png`);
  };
  await Promise.all([ana.playOut(inspect(ana, "es-390")), ben.playOut(inspect(ben, "en-320"))]);
  assert.equal(await ben.text("#ranks li:first-child bdi"), NAMES[lab.shown().winner]);
});

test("a guest reads the rules in force, peeks, changes the settings and resigns", async (t) => {
  const options = { dice: 3, ones: "plain", palifico: false, exact: "others_lose" };
  const { lab, open } = await setUp(t, record("dudo", "pc", options));
  const ana = await open();
  await ana.join("Ana", lab.code);
  await ana.sees("#picker.due");
  await ana.page.click("#open-rules");
  assert.match(await ana.text("#rule-list"), /starts with 3 dice.*No face is wild.*everyone else loses.*no palifico/s);
  await ana.page.keyboard.press("Escape");

  await ana.page.hover("#cup");
  await ana.page.mouse.down();
  await ana.sees("#own.lifted");
  await ana.page.waitForTimeout(500);
  await ana.page.mouse.up();
  await ana.sees("#own:not(.lifted)");

  await ana.page.click("#open-settings");
  for (const value of ["es", "numerals", "light"]) await ana.page.check(`[value=${value}]`);
  await ana.page.reload();
  await ana.sees("#faces .numeral");
  assert.deepEqual([await ana.text("#challenge"), await ana.page.getAttribute("html", "data-theme")], ["Dudar", "light"]);
  for (const id of ["#open-settings", "#ask-resign"]) await ana.page.click(id);
  assert.equal(lab.saved().steps.length, 1);
  await ana.page.click("#resign");
  await ana.sees("#result");
  assert.deepEqual(lab.saved().steps.at(-1), { resign: 0 });
  await lab.kill();
  await assert.rejects(lab.start(), /already over/);
});

test("a move that cannot be saved is not shown, and the host ends with the cause", async (t) => {
  const { lab, open } = await setUp(t, record("duel", "pc", {}, [DUEL_ROLL]));
  const ana = await open();
  await ana.join("Ana", lab.code);
  await ana.sees("#picker.due");
  rmSync(lab.file);
  mkdirSync(lab.file);
  for (const key of ["4", "Enter"]) await ana.page.keyboard.press(key);
  assert.equal((await lab.ended)[0], 1);
  assert.match(lab.errors, /^dice-lab: cannot save .*match\.json.*\n$/);
  await ana.sees("#pause");
  assert.equal(await ana.page.locator("#bids li").count(), 0);
});

test("the page explains palifico, and follows a stand-in and a rematch as the window sends them", async (t) => {
  const rolls = [[[2, 3], [4, 6], [2, 3]], [[1], [4, 6], [2, 3]]].map((roll) => ({ roll }));
  const { lab, open } = await setUp(t, record("dudo", "pcc", { dice: 2 }, [rolls[0], { bid: "5x5" }, "challenge", rolls[1]]));
  const ana = await open(SMALL);
  let [toPage, view, hear] = [];
  await ana.context.routeWebSocket(/socket/, (page) => {
    const host = page.connectToServer();
    toPage = (message) => page.send(JSON.stringify(message));
    page.onMessage((text) => (JSON.parse(text).back ? hear() : host.send(text)));
    host.onMessage((text) => {
      if ("at" in JSON.parse(text)) view = JSON.parse(text);
      page.send(text);
    });
  });
  await ana.page.reload();
  await ana.join("Ana", lab.code);
  await ana.sees("#reveal");
  while (await ana.page.isVisible("#reveal")) await ana.page.click("#go-on");
  await ana.sees("#picker.due");
  assert.match(await ana.text("#hint"), /^Palifico: no wild ones/);
  assert.deepEqual([await ana.page.locator("#table .wild").count(), await ana.page.isEnabled("#exact")], [0, false]);

  toPage({ away: [], stand_ins: [0] });
  await ana.sees("#take-over");
  await ana.picture(`${PICTURES}/en-320-stand-in.png`);
  await Promise.all([new Promise((resolve) => (hear = resolve)), ana.page.click("#take-over")]);
  toPage({ ...view, at: 9, turn: null, legal: [], winner: 2, ranks: [2, 2, 1] });
  await ana.sees("#result");
  assert.deepEqual(await ana.page.locator(".rank").allTextContents(), ["1", "2", "2"]);
  toPage({ ...view, match: 2, seat: 2, turn: 0, legal: [], hand: [5, 3], reveal: null });
  await ana.sees("#table #cup-art.seat-2");
  assert.deepEqual(await ana.dice(), [3, 5]);
});
