// No move is played without the player's will, and keys work as in the window.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { record } from "./lab.js";
import { SLOW_DOUBLE_TAP, hurriedHand, movesSent } from "./presses.js";
import { DUEL_ROLL, TOGETHER, seatAna, setUp } from "./stage.js";

const afterBid = () => record("duel", "pp", { opener: "alternating" }, [DUEL_ROLL, { bid: "1x2" }, { bid: "2x4" }]);

describe("presses", TOGETHER, () => {
  test("a double tap on Resign leaves the question, and one on Play on plays no bid", async (t) => {
    const { ana, lab } = await seatAna(t);
    await ana.tap("#faces > :nth-child(3)");
    await ana.tap("#open-settings");
    let [hand, place] = [await hurriedHand(ana), await ana.placeOf("#ask-resign")];
    await hand.tap(place);
    assert.equal(await ana.page.evaluate(({ x, y }) => document.elementFromPoint(x, y).id, place), "resign");
    for (const gap of [120, SLOW_DOUBLE_TAP]) await hand.tap(place, gap);
    assert.deepEqual([await movesSent(ana), await ana.page.isVisible("#resigning")], [[], true]);

    [hand, place] = [await hurriedHand(ana), await ana.placeOf("#resigning > .primary")];
    await hand.tap(place);
    assert.equal(await ana.page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest("button").id, place), "confirm");
    await hand.tap(place);
    assert.deepEqual(await movesSent(ana), []);

    for (const id of ["#open-settings", "#ask-resign", "#resign"]) await ana.tap(id);
    await ana.sees("#result");
    assert.deepEqual(lab.saved().steps.slice(1), [{ resign: 0 }]);
    await lab.kill();
    await assert.rejects(lab.start(), /already over/);
  });

  test("a double tap that strays from Challenge lifts no cups, and one on Lift the cups leaves the reveal", async (t) => {
    const { ana } = await seatAna(t, afterBid());
    const [call, confirm] = await Promise.all(["#challenge", "#confirm"].map((id) => ana.page.locator(id).boundingBox()));
    let hand = await hurriedHand(ana);
    await hand.tap({ x: 195, y: call.y + call.height - 3 });
    await hand.tap({ x: 195, y: confirm.y + 3 }, 150);
    assert.deepEqual([await movesSent(ana), await ana.text("#confirm")], [[], "Lift the cups"]);

    hand = await hurriedHand(ana);
    const place = await ana.placeOf("#confirm");
    await hand.tap(place);
    await ana.sees("#go-on:enabled");
    assert.equal(await ana.page.evaluate(({ x, y }) => document.elementFromPoint(x, y).id, place), "go-on");
    await hand.tap(place);
    assert.deepEqual([await movesSent(ana), await ana.screen()], [["challenge"], "reveal"]);
  });

  test("taps that began before the turn pick nothing", async (t) => {
    const { ana, ben } = await seatAna(t, record("duel", "pp", {}, [DUEL_ROLL, { bid: "1x2" }]));
    const [hand, place] = [await hurriedHand(ana), await ana.placeOf("#challenge")];
    await hand.tap(place);
    ben.send({ at: 2, move: "2x2" });
    await ana.sees("#picker.due");
    await hand.tap(place);
    assert.equal(await ana.page.isEnabled("#confirm"), false);
    await sleep(800);
    await ana.tap("#challenge");
  });

  test("a held or repeated Enter goes no further than its first press", async (t) => {
    const { ana } = await seatAna(t, afterBid());
    await ana.type("c");
    const hand = await hurriedHand(ana);
    await hand.enter();
    await ana.sees("#go-on:enabled");
    // A slow phone hears of a press long after it was made.
    await sleep(800);
    await hand.enter();
    await ana.page.focus("#go-on");
    await hand.enter({ autoRepeat: true, gap: 900 });
    assert.deepEqual([await movesSent(ana), await ana.screen()], [["challenge"], "reveal"]);
  });

  test("a double tap on Join does not leave the table", async (t) => {
    const ana = await (await setUp(t, record("duel", "pp"))).open();
    await ana.page.fill("#name", "Ana");
    const [hand, place] = [await hurriedHand(ana), await ana.placeOf("#sit")];
    await hand.tap(place);
    await ana.sees("#waiting");
    // Where it lies depends on the phone and on the number of seats.
    await ana.page.evaluate(({ y }) => (document.querySelector("#leave").style.cssText = `position: fixed; inset: ${y - 20}px 0 auto`), place);
    await hand.tap(place);
    await movesSent(ana);
    assert.equal(ana.relay.fromPage.some((message) => message.leave), false);
    await sleep(800);
    await ana.tap("#leave");
    await ana.sees("#join");
    assert.deepEqual(await ana.tokens(), []);
  });

  test("bids are typed as in the window, and Space presses a button that was tabbed to", async (t) => {
    const { ana, lab, ben } = await seatAna(t, afterBid());
    const picked = () => ana.page.evaluate(() => document.querySelector("#confirm .bid")?.ariaLabel ?? null);
    for (const [keys, bid] of [
      [["3", "Space", "4"], "three 4s"],
      [["1", "0", "x", "6"], "ten 6s"],
      [["3", "*", "4", "Backspace", "2"], "three 2s"],
      [["3", "-", "5", "ArrowUp"], "four 5s"],
      [["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"], "two 6s"],
      [["3", "Space", "4", "Escape"], null],
      [["3", "Space", "4", "5"], null],
    ]) {
      await ana.type("Escape", ...keys);
      assert.equal(await picked(), bid, keys.join());
    }
    await ana.type("Escape", "2", "Space", "3", "Enter");
    assert.equal(await ana.text("#hint"), "2 × 3 cannot be bid now. The lowest is three 3s.");
    await ana.type("3", "Enter");
    assert.match(await ana.text("#hint"), /^3 is not a bid/);
    assert.deepEqual(await movesSent(ana), []);

    await ana.type("3", "Space", "4");
    while (!(await ana.page.evaluate(() => document.activeElement.id === "confirm"))) await ana.type("Tab");
    await ana.type("Space");
    await ben.sees((view) => view.at === 4);
    assert.deepEqual(lab.saved().steps[3], { bid: "3x4" });
  });
});
