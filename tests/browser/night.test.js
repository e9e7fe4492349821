// Games nights through the real page, against the real `dice-lab serve`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { findFlaws } from "./flaws.js";
import { PROGRAM } from "./lab.js";
import { Party } from "./party.js";
import { PICTURES, TELEVISION, setUpServer } from "./stage.js";

const LOOKS = { Ben: { locale: "de" }, Chloé: { locale: "es", colorScheme: "light" }, screen: TELEVISION };
/** With two dice, the sleeper has two turns before the kill, which forgets a missed one. */
const SHORT_EVENING = [["dudo", 2], ["wild", 1]];
const last = (messages, field) => messages.findLast((message) => field in message)[field];

/** Runs in the page. */
function mockWakeLock() {
  window.locks = 0;
  navigator.wakeLock.request = async () => {
    window.locks += 1;
    return { released: false, release: () => (window.locks -= 1) };
  };
}

describe("a server", { concurrency: 2 }, () => {
  test("has a night of two presets, led from a phone, with a latecomer, a leaver, a sleeper and a kill", async (t) => {
    const { server, open } = await setUpServer(t);
    const party = new Party({
      open: (name, hash) => open(hash, LOOKS[name], name === "Dmitri" ? "firefox" : "chromium"),
      picture: process.env.ALL_PICTURES && ((phone, name) => phone.picture(`${PICTURES}/party-${name}.png`)),
      onMatch: (match) => match === 2 && server.kill().then(() => server.start()),
    });
    const ana = await party.play({ guests: 4, screens: 1, evening: SHORT_EVENING });
    for (const event of ["Dmitri comes late", "Ben has sat out, and taps to play", "Chloé leaves"]) assert.ok(party.events.includes(event), party.events.join("\n"));

    const { fromHost, addresses } = ana.relay;
    const [standings, { code }, screen] = [last(fromHost, "night"), last(fromHost, "room"), party.phones.at(-1)];
    assert.deepEqual(Object.fromEntries(standings.map(({ name, played }) => [name, played])), { Ana: 2, Ben: 2, Chloé: 2, Dmitri: 1 });
    const views = fromHost.filter((message) => "at" in message);
    assert.deepEqual([...new Set(views.map(({ options }) => options.ones))], ["halving", "wild"]);
    assert.deepEqual(new Set(views.flatMap(({ players }) => players.map(({ name, face }) => `${name} ${face}`))), new Set(["Ana octopus", "Ben sheep", "Chloé monkey", "Dmitri mouse"]));
    assert.equal(addresses.at(-1), `/socket?t=${code[0]}`);
    for (const phone of party.phones.filter(({ name }) => name !== "Chloé")) {
      assert.deepEqual(await phone.page.locator("#steps bdi, #also-ran bdi").allTextContents(), standings.map(({ name }) => name));
      assert.equal(await phone.page.locator("#awards li").count(), last(fromHost, "podium").length);
    }
    assert.deepEqual(screen.relay.fromHost.flatMap(({ hand }) => hand ?? []), []);
    assert.equal((await screen.text("#corner-code")).replaceAll(" ", ""), code);
    await screen.page.reload();
    await screen.sees("#steps li");
    assert.deepEqual(await screen.page.evaluate(findFlaws), []);
  });

  test("has a match against computers in one tap, with their talk, the coach's moments and the record", async (t) => {
    const ana = await (await setUpServer(t)).open("", { script: mockWakeLock, acceptDownloads: true });
    const { page, relay } = ana;
    await ana.tap("#quick-match");
    await ana.sees("#picker.due");
    assert.deepEqual([await page.locator("#seats .face").count(), await page.isVisible("#clock"), await page.evaluate(() => window.locks)], [3, false, 1]);
    const { icons } = await page.evaluate(async () => (await fetch(document.querySelector("link[rel=manifest]").href)).json());
    for (const { src, type } of icons) assert.equal((await page.request.get(relay.url + src)).headers()["content-type"], type);

    await page.goto(relay.url);
    await ana.tap("#go-back");
    await ana.sees("#picker.due");
    // No table has so many, and the coach will say so.
    await ana.type("1", "5", "Space", "6", "Enter");
    await ana.sees("#reveal #talk q");
    await ana.sees("#go-on:enabled");
    for (const id of ["#open-settings", "#ask-resign", "#resign", "#skip-to-end", "#open-coach"]) await ana.tap(id);
    await ana.sees("#lessons li");
    assert.equal(await page.getAttribute("#lessons .bid", "aria-label"), "15\u00a0×\u00a06");
    await ana.tap("#lessons button");
    assert.equal(await page.getAttribute("#replay .key .bid", "aria-label"), "15\u00a0×\u00a06");
    for (const id of ["#replay .primary", "#coach .primary"]) await ana.tap(id);

    const [download] = await Promise.all([page.waitForEvent("download"), ana.tap("#save-record")]);
    const { winner } = JSON.parse(execFileSync(PROGRAM, ["show", await download.path(), "--json"]));
    assert.equal(await ana.text("#lobby-title bdi"), relay.view.players[winner].name);
    await ana.tap("#lobby-leave");
    // A slow browser closes the question's entry in the history only once the table has been left.
    await page.evaluate(() => (history.back = () => (window.isGoingBack = true)));
    await ana.tap("#confirmed");
    await ana.sees("#front");
    await page.waitForFunction(() => window.isGoingBack);
    await page.evaluate(() => new Promise((done) => (addEventListener("hashchange", () => done()), history.go(-1))));
    assert.deepEqual([await page.isVisible("#front"), await page.evaluate(() => location.hash)], [true, ""]);
    assert.deepEqual([await page.isVisible("#go-back"), await page.evaluate(() => window.locks)], [false, 0]);
  });
});
