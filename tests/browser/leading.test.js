// A night's single moments: the count, guesses, reactions, the clock, and what a leader does.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { TELEVISION, TOGETHER, setUpServer, until } from "./stage.js";

const last = (messages, field) => messages.findLast((message) => field in message)?.[field];

/** Runs in the page: a reaction stays, however long the looking takes. */
function holdReactions() {
  const { setTimeout } = window;
  window.setTimeout = (job, delay) => setTimeout(job, /bubble/.test(job) ? 1e9 : delay);
}

/** Ana opens a table on her phone, and bots join it. */
async function gather(t, names, look) {
  const stage = await setUpServer(t);
  const [ana, bots] = [await stage.open("", look), []];
  await ana.tap("#new-table");
  await ana.join("Ana");
  const code = await ana.tableCode();
  for (const name of names) bots.push(await stage.bot(name, code));
  const arrive = async (name) => {
    const phone = await stage.open(code, look);
    await phone.join(name);
    return phone;
  };
  return { ...stage, ana, bots, code, arrive, room: () => last(ana.relay.fromHost, "room") };
}

async function start(ana) {
  await ana.tap("#start");
  await ana.sees("#picker.due");
}

describe("at a night", TOGETHER, () => {
  test("a latecomer guesses and reacts, and no screen tells the result before the host's verdict", async (t) => {
    const { ana, bots: [ben], arrive } = await gather(t, ["Ben"], { script: holdReactions });
    await start(ana);
    const cy = await arrive("Cy");
    await cy.reads("#hint", /dealt in for the next/);
    await ana.type("1", "0", "Space", "6", "Enter");
    await cy.tap("#guess-false");
    await cy.reads("#own-guess", /ten 6s is false/);
    await cy.tap("#reactions .laugh");
    await ana.reads("#floating", /Cy/);
    await ana.tap("#reactions .clap");
    await cy.sees("#floating .seated");

    const held = [];
    ana.relay.passesToPage = (message) => message.round?.number !== 2;
    cy.relay.passesToPage = (message) => {
      if (message.count) cy.relay.tell({ count: { ...message.count, first: 1e6, verdict: 2e6 } });
      if (held.length > 0 || message.verdict) held.push(message);
      return !message.count && (held.length === 0 || message.pong);
    };
    ben.send({ at: ben.view.at, move: "challenge" });
    await ana.reads("#verdict", /Ana loses a die/);
    await ana.reads("#guesses", /Cy\s*\+1/);
    await cy.reads("#tally", "0");
    assert.doesNotMatch((await cy.text("#reveal")) + (await cy.page.textContent("#spoken")), /False|loses|shows|−1/);
    cy.relay.tell(held[0]);
    await cy.reads("#verdict .stamp", "False");
    assert.match(await cy.page.textContent("#spoken"), /Ana loses a die\. Your guess wins 1 point/);

    await ana.tap("#open-settings");
    await ana.page.check("[name=reactions][value=muted]");
    ben.send({ react: "gasp" });
    await until(() => last(ana.relay.fromHost, "reaction").kind === "gasp");
    await ana.tap("#settings .primary");
    assert.doesNotMatch(await ana.page.textContent("#spoken"), /gasp/);
    assert.equal(await ana.page.isVisible("#reactions"), false);
  });

  test("the clock stands still in a pause, warns with a buzz, and then a computer plays", async (t) => {
    const { ana } = await gather(t, ["Ben"], { script: () => (navigator.vibrate = (pattern) => (window.buzz = pattern.length)) });
    await start(ana);
    for (const id of ["#open-lead", "#pause-match"]) await ana.tap(id);
    await ana.reads("#notice", /paused/);
    assert.equal(await ana.page.locator("#faces button:enabled").count(), 0);
    await ana.tap("#open-lead");
    await ana.page.selectOption("#clock-length", "10");
    await ana.tap("#lead .primary");
    await ana.reads("#clock", /^10$/);
    await ana.page.waitForTimeout(2500);
    assert.deepEqual([await ana.text("#clock"), await ana.page.evaluate(() => window.buzz)], ["10", 3]);
    await ana.tap("#notice .resume");
    await ana.page.waitForFunction(() => window.buzz === 5);
    await ana.reads("#notice", /a computer played for you/);
    assert.match(await ana.page.textContent("#spoken"), /\d seconds? left/);
  });

  test("a new phone and a watcher get the places of those who are away, from the next roll", async (t) => {
    const { ana, bots, open, code, arrive } = await gather(t, ["Ben", "Chloé"]);
    await start(ana);
    const [ben, dmitri] = [await open(code), await arrive("Dmitri")];
    await ben.page.fill("#name", "ben");
    await ben.reads("#namesake", /Ben is here already/);
    await ben.tap("#find-seat");
    await ben.tap("#taken-seats li:first-child .same");
    await ben.reads("#request-number", "1");
    await ana.reads("#notice", /Number 1 says that they are Ben.*still connected/);
    assert.equal(await ana.page.isVisible("#notice .grant"), false);
    for (const bot of bots) bot.socket.terminate();
    await ana.tap("#notice .grant");
    await ben.reads("#asking-text", /from the next roll/);

    await dmitri.tap("#empty-seats button:nth-child(2)");
    await dmitri.reads("#notice", /your number: 2/);
    await ana.reads("#notice", /Number 2: Dmitri asks to take over from Chloé/);
    await ana.tap("#notice .grant");
    await dmitri.reads("#notice", /from the next roll/);
    await ana.type("1", "5", "Space", "6", "Enter");
    await Promise.all([ben, dmitri].map((phone) => phone.sees("#cup")));
    assert.deepEqual([await ben.text("#seats .own bdi"), await dmitri.text("#seats .own bdi"), (await dmitri.tokens()).length], ["Ben", "Dmitri", 1]);
    assert.ok(!ben.relay.fromHost.some((message) => message.round?.number === 1 && message.turn !== null));
  });

  test("a guest who has left is shown the way back to their own name", async (t) => {
    const { ana, arrive, open, code, room } = await gather(t, []);
    const before = await arrive("Ben");
    await start(ana);
    for (const id of ["#open-settings", "#ask-leave", "#confirmed"]) await before.tap(id);
    await until(() => room().people[1].has_left);
    const ben = await open(code);
    await ben.page.fill("#name", "ben");
    await ben.reads("#namesake", /Ben has left/);
    await ben.tap("#find-seat");
    await ben.tap("#taken-seats li:first-child .same");
    await ana.tap(".grant");
    await until(() => !room().people[1].has_left);
    assert.deepEqual(room().people.map(({ name }) => name), ["Ana", "Ben"]);
  });

  test("the leader adds and removes, mutes all, sets house rules and passes the lead", async (t) => {
    const { ana, arrive, room } = await gather(t, []);
    assert.equal(await ana.page.isEnabled("#start"), false);
    await ana.tap("#levels .hard");
    const [ben, cy] = [await arrive("Ben"), await arrive("Cy")];
    await ben.reads("#people", /Hard/);
    await ana.tap("#open-presets");
    await ana.page.click("summary");
    await ana.page.selectOption("select[name=cost]", "life");
    await ana.page.selectOption("select[name=lives]", "4");
    await until(() => room().rules.options.lives === 4);
    await ben.reads("#next-rules", /House rules/);
    await ana.tap(".preset.duel");
    await cy.reads("#outlook", /you watch the next match/);
    for (const id of ["#presets > .primary", "#lobby-lead", "#led li:last-child .remove", "#confirmed"]) await ana.tap(id);
    await cy.reads("#join-problem", /leader has taken you off/);
    await ana.page.click("#all-reactions");
    await until(() => !room().shows_reactions);
    await ana.tap("#led .pass");
    await ben.sees("#start");
    await ana.reads("#outlook", /Ben starts the match/);
    assert.equal(await ana.page.isVisible("#lead"), false);
  });

  test("a link leads to its own table, whatever other the browser sits at, and a dead one says so", async (t) => {
    const { ana, open, code } = await gather(t, []);
    const ben = await open("");
    await ben.tap("#new-table");
    await ben.join("Ben");
    const bens = await ben.tableCode();
    await ben.page.evaluate((code) => (location.hash = code), code);
    await ben.reads("#company", /Ana/);
    assert.equal(await ben.page.locator("#face-list :disabled").count(), 1);
    await ben.page.evaluate(() => (location.hash = "BBBBBBBBBBBB"));
    await ben.reads("#join-problem", /No table has that code/);
    await ben.page.fill("#code", (await ana.text("#lobby .code")).toLowerCase());
    await ben.join("Ben");
    await ana.reads("#people", /Ben/);
    await ben.page.evaluate((hash) => (location.hash = hash), bens);
    await ben.sees("#start");
    assert.deepEqual(await ben.page.locator("#people bdi").allTextContents(), ["Ben"]);

    await ben.page.goto(ben.relay.url);
    await ben.tap("#enter-code");
    await ben.join("Ben", code);
    assert.deepEqual(await ben.page.locator("#people bdi").allTextContents(), ["Ana", "Ben"]);
    ben.relay.passesToHost = (message) => !message.rejoin || ben.relay.tell({ refused: "", why: "damaged" });
    ben.relay.cut();
    await ben.reads("#join-problem", /damaged/);
    assert.equal((await ben.tokens()).length, 2);
  });

  test("a shared screen has the code in no address, and the final two change its light and its music", async (t) => {
    const { ana, bots: [ben], open, code } = await gather(t, ["Ben", "Chloé"]);
    const script = () => (AudioBufferSourceNode.prototype.start = function () { window.loops = (window.loops ?? 0) + this.loop; });
    const [screen, requests] = [await open(code, { ...TELEVISION, script }), []];
    screen.page.on("requestfinished", (request) => requests.push(request));
    await screen.tap("#be-screen");
    await screen.sees("#lobby .qr svg");
    assert.equal(requests.find((request) => request.method() === "POST").postData(), `${screen.relay.url}#${code}`);
    assert.doesNotMatch([...requests.map((request) => request.url()), ...screen.relay.addresses].join(), new RegExp(code));
    await start(ana);
    await screen.reads("#mover", /Ana/);
    const light = () => screen.page.evaluate(() => [getComputedStyle(document.body).backgroundColor, window.loops > 0]);
    const [usual, hasMusic] = await light();
    assert.equal(hasMusic, false);
    ben.send({ at: ben.view.at, move: "resign" });
    await screen.reads("#occasion", "The final two");
    await until(async () => (await light())[1]);
    assert.notEqual((await light())[0], usual);
  });
});
