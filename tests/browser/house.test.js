// House rules on the page. The real host plays each moment from a record.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { findFlaws } from "./flaws.js";
import { PRESETS, bids, record, rolled } from "./lab.js";
import { hurriedHand, movesSent } from "./presses.js";
import { SMALL, TOGETHER, holdLastReveal, seatAna, setUp, until } from "./stage.js";

const labels = (phone, selector) => phone.page.locator(`${selector}:visible`).evaluateAll((all) => all.map((one) => one.ariaLabel));
const texts = (phone, selector) => phone.page.locator(selector).allTextContents();
const face = (number) => `#faces > :nth-child(${number})`;

/** Ana's reveal, once the seat to move has challenged. */
async function reveal(t, options, hands, moves) {
  const match = record("dudo", "p".repeat(hands.length), options, [rolled(...hands), ...bids(...moves)]);
  const table = await seatAna(t, match, { ...SMALL, script: holdLastReveal });
  const { at, turn } = table.relay.view;
  table.others[turn - 1].send({ at, move: "challenge" });
  await table.ana.sees("#go-on:enabled");
  assert.deepEqual(await table.ana.page.evaluate(findFlaws), []);
  return table;
}

describe("house rules", TOGETHER, () => {
  test("the guide is the preset's, follows the language, and is there in an outage", async (t) => {
    const { lab, open } = await setUp(t, record("dudo", "pp", PRESETS.snyd));
    const ana = await open();
    // The first answer is lost.
    await ana.page.route("**/guide?*", (route) => route.abort(), { times: 1 });
    await ana.join("Ana");
    await ana.reads("#heading", "Snyd");
    await lab.kill();
    await ana.reads("#notice", /Connection lost/);
    await ana.tap("#read-rules");
    assert.match(await ana.text("#rules"), /^Snyd.*starts with 4 dice.*jokers.*staircase.*puts a die away.*count five 4s and two 4s/s);
    assert.doesNotMatch(await ana.text("#rules"), /exact|palifico/i);
    assert.deepEqual([await labels(ana, "#example .dice"), await ana.page.locator("#example .hit").count()], [["1, 2, 3, 4", "1, 3, 4, 5"], 6]);

    await ana.tap("#rules > .primary");
    await ana.tap("#open-settings");
    await ana.page.check("[value=de]");
    assert.match(await ana.page.textContent("#rule-list"), /Whoever lost a round opens/);
    await lab.start();
    await until(async () => /eröffnet/.test(await ana.page.textContent("#rule-list")));
  });

  test("the ladder of Stars has the ones between its quantities", async (t) => {
    const { ana } = await seatAna(t, record("dudo", "pp", PRESETS.stars, [rolled("13356", "11234"), ...bids("1x2", "3x5")]));
    assert.deepEqual(await labels(ana, "#faces button"), ["two 1s", "four 2s", "four 3s", "four 4s", "four 5s", "three 6s"]);
    assert.deepEqual(await labels(ana, "#ladder .bid"), ["three 5s", "three 6s", "two 1s"]);
    await ana.tap(face(1));
    assert.deepEqual(await labels(ana, "#ladder .bid"), ["three 6s", "two 1s", "four 2s"]);
    assert.deepEqual([await labels(ana, "#ladder [aria-current] .bid"), await ana.text("#hint")], [["two 1s"], "Ones rank just below twice as many of another face."]);
  });

  test("Snyd offers no ones, no exact, and more than its dice", async (t) => {
    const { ana } = await seatAna(t, record("dudo", "pp", { ...PRESETS.snyd, exact: "regain" }, [rolled("4321", "2556")]));
    assert.deepEqual(await labels(ana, "#faces button"), ["one 2", "one 3", "one 4", "one 5", "one 6"]);
    assert.doesNotMatch(await ana.text("#table"), /exact|staircase/i);
    await ana.type("p", "2", "x", "1");
    assert.match(await ana.text("#table"), /8 dice, bids up to 10.*Staircase: 5.*jokers, and cannot be bid/s);
    await ana.type("Escape", "9", "x", "5");
    assert.match(await ana.text("#hint"), /more than the 8 dice in play, so it takes a staircase/);
  });

  test("in Chui Niu a bid on ones ends their being wild, in the guest's own cup too", async (t) => {
    const { ana, ben } = await seatAna(t, record("dudo", "pp", PRESETS["chui-niu"], [rolled("11446", "12455")]));
    assert.match(await ana.text("#hint"), /^Open with at least 2 dice/);
    assert.deepEqual([await labels(ana, "#seats .lives"), await ana.page.locator("#hand .wild").count()], [["3 lives", "3 lives"], 2]);
    await ana.tap(face(1));
    assert.match(await ana.text("#hint"), /above the sixes\. Once bid, they are no longer wild/);
    await ana.tap("#confirm");
    await ana.reads("#terms.event", "Ana bids on ones, so they are no longer wild in this round.");
    assert.match(await ana.page.textContent("#spoken"), /no longer wild/);
    assert.equal(await ana.page.locator("#table .wild").count(), 0);
    ben.send({ at: 2, move: "4x4" });
    await ana.sees("#picker.due");
    await ana.type("c");
    assert.equal(await ana.text("#hint"), "You say that there are fewer than four 4s.");
    await ana.type("Enter");
    await ana.reads("#verdict", /shows three 4s\.\s*Ones were not wild in this round\.\s*Ben loses a life\./);
  });

  test("a leopard counts as a whole, and five different faces count nothing", async (t) => {
    const { ana } = await reveal(t, { ...PRESETS["chui-niu"], lives: 2 }, ["13133", "23556", "12346"], ["7x3"]);
    assert.deepEqual(await texts(ana, "#hands .number"), ["1–6", "7"]);
    assert.deepEqual(await texts(ana, "#hands .chip"), ["Leopard: 6", "Last life", "All differ: 0"]);
    assert.match(await ana.text("#verdict"), /True.*seven 3s.*Ana has a leopard, which counts as six 3s\. Five different.*Ben loses a life\. Last life for Ben\./s);
    await ana.tap("#go-on");
    assert.deepEqual([await labels(ana, "#seats .lives"), (await ana.dice()).length], [["2 lives", "1 life", "2 lives"], 5]);
  });

  test("three dice lost at once are an event", async (t) => {
    const { ana } = await reveal(t, PRESETS.stars, ["13356", "11234", "22456"], ["3x3"]);
    assert.deepEqual([await texts(ana, "#hands .change"), await texts(ana, "#hands .chip")], [["−3"], ["3 at once!"]]);
    assert.equal(await ana.text(".consequence"), "Ben loses 3 dice at once!");
  });

  test("to shed the last die is to be safe, and first place is shared", async (t) => {
    const { ana } = await reveal(t, { ...PRESETS.snyd, dice: 1 }, ["1", "4", "6"], ["3x6"]);
    assert.deepEqual([await texts(ana, "#hands .change.good"), await texts(ana, "#hands .chip")], [["−1", "−1"], ["Staircase: 2", "Safe", "Safe"]]);
    assert.equal(await ana.page.textContent(".consequence"), "Everyone but Ben puts a die away. Ana and Chloé are safe!");
    await ana.tap("#go-on");
    await ana.sees("#result");
    assert.deepEqual([await ana.text("#winner"), await texts(ana, "#ranks .rank")], ["You share the win!", ["1", "1", "3"]]);
  });

  test("a guest who is safe watches the others play on, and is not out", async (t) => {
    const first = [rolled("25", "34", "66"), ...bids("1x2", "6x2"), "challenge"];
    const second = [rolled("2", "34", "6"), ...bids("1x2", "4x2"), "challenge"];
    const { ana } = await seatAna(t, record("dudo", "ppp", { ...PRESETS.snyd, dice: 2 }, [...first, ...second, rolled("", "3", "6")]));
    assert.deepEqual([await ana.text("#hint"), await texts(ana, "#seats .safe .chip")], ["You are safe, in place 1.", ["Safe"]]);
    assert.doesNotMatch(await ana.text("#seats"), /out/);
  });

  test("players keep their place and colour when the seats are rotated", async (t) => {
    const match = record("dudo", "ppp", { dice: 1 }, [rolled("2", "3", "4"), ...bids("1x2", "1x3", "1x4")]);
    match.players.forEach((player, seat) => (player.place = (seat + 2) % 3));
    const { ana } = await seatAna(t, match);
    const cups = (list) => ana.page.locator(`${list} .who`).evaluateAll((all) => all.map((who) => `${who.textContent} ${who.firstChild.classList[1]}`));
    const byPlace = ["Ben seat-0", "Chloé seat-1", "Ana seat-2"];
    assert.deepEqual([await cups("#seats"), await ana.page.isVisible("#cup-art.seat-2")], [byPlace, true]);
    await ana.type("c", "Enter");
    await ana.sees("#reveal");
    assert.deepEqual(await cups("#hands"), byPlace);
  });

  const openTable = () => record("dudo", "pppp", { exact_by: "anyone", dice: 2 }, [rolled("14", "46", "23", "55"), ...bids("1x2", "2x4")]);

  test("exact out of turn takes two taps on the bid that was seen", async (t) => {
    const { ana, others, lab, relay } = await seatAna(t, openTable());
    assert.deepEqual([relay.view.turn, await ana.text("#hint")], [2, "You may call exact, even out of turn."]);
    const [hand, place] = [await hurriedHand(ana), await ana.placeOf("#exact")];
    for (const gap of [0, 120]) await hand.tap(place, gap);
    await ana.reads("#hint", /^Exactly two 4s/);
    assert.deepEqual(await movesSent(ana), []);

    others[1].send({ at: 3, move: "3x4" });
    await ana.reads("#standing", /Chloé bids/);
    assert.equal(await ana.page.isEnabled("#confirm"), false);
    await ana.tap("#exact");
    await ana.tap("#confirm");
    await ana.reads("#call", "Ana calls exact");
    assert.deepEqual([lab.saved().steps[4], await ana.page.isVisible("#notice")], [{ exact: 0 }, false]);
  });

  test("a call that another one beats is told who was first", async (t) => {
    const { ana, others, relay } = await seatAna(t, openTable());
    relay.passesToHost = (message) => !message.move;
    await ana.type("e", "Enter");
    await until(() => relay.moves.length === 1);
    others[2].send({ at: 3, move: "exact" });
    await ana.reads("#call", "Dmitri calls exact");
    relay.lines.at(-1).host.send(JSON.stringify(relay.fromPage.find((message) => message.move)));
    await ana.reads("#notice", "Your call of exact was not played. Dmitri called first.");
  });
});
