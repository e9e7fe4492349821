// What the page shows and says at each moment, and the devices that only a mock stands for.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { bids, record, rolled } from "./lab.js";
import { DUEL_ROLL, SMALL, TOGETHER, seatAna, setUp, until } from "./stage.js";

/** An iPhone's audio, as WebKit documents it. */
function mockAudio() {
  navigator.audioSession = { type: "auto" };
  window.tones = 0;
  window.AudioContext = class extends AudioContext {
    state = "suspended";
    async resume() {
      window.audio = Object.assign(this, { state: "running" });
    }
  };
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.tones += 1);
}

describe("screens", TOGETHER, () => {
  test("a reload shows the live table, and a change of names replays no reveal", async (t) => {
    const steps = [DUEL_ROLL, ...bids("2x4"), "challenge", DUEL_ROLL];
    const { ana, relay } = await seatAna(t, record("duel", "pp", {}, steps));
    await ana.page.reload();
    await ana.sees("#table", "#reveal");
    assert.equal(await ana.screen(), "table");
    relay.tell({ ...relay.view, players: [{ name: "Ana", place: 0 }, { name: "Bob", place: 1 }] });
    await ana.reads("#seats", /Bob/);

    await ana.tap("#last-round");
    await ana.sees("#reveal");
    await ana.page.goBack();
    await ana.sees("#table");
  });

  test("the last reveal names the winner, the result comes unasked, and it credits nobody with a computer's play", async (t) => {
    const { ana, relay } = await seatAna(t, record("duel", "pp", { points_to_win: 1 }, [DUEL_ROLL, ...bids("1x2", "9x4")]));
    await ana.type("c", "Enter");
    await ana.sees("#result");
    assert.deepEqual([await ana.page.textContent("#decided"), await ana.text("#winner")], ["You win the match!", "You win the match!"]);
    assert.doesNotMatch(await ana.text("#ranks"), /computer/);
    relay.tell({ ...relay.view, players: [{ name: "Ana", place: 0, stand_in_moves: 3 }, { name: "Ben", place: 1 }] });
    await ana.reads("#winner", /^Your seat wins, with a computer’s moves/);
    assert.match(await ana.text("#ranks li:first-child"), /A computer made 3 of this seat’s moves/);

    relay.tell({ ...relay.view, match: 2, at: 1, seat: 1, turn: 0, winner: null, ranks: [null, null], hand: [5, 3], reveal: null });
    await ana.sees("#table #cup-art.seat-1");
    assert.deepEqual(await ana.dice(), [3, 5]);
  });

  test("the rules are those in force and show that they scroll, and Back closes a sheet before it leaves", async (t) => {
    const options = { dice: 3, ones: "plain", palifico: false, exact: "others_lose" };
    const { ana } = await seatAna(t, record("dudo", "pp", options), SMALL);
    await ana.tap("#open-rules");
    await ana.reads("#rule-list", /starts with 3 dice.*No face is wild.*costs everyone else a die/s);
    await ana.sees("#rules .cue");
    await ana.page.locator("#rules .sheet").evaluate((sheet) => sheet.scrollTo(0, 1e4));
    await ana.page.locator("#rules .cue").waitFor({ state: "hidden" });
    await ana.page.goBack();
    await ana.page.locator("#rules").waitFor({ state: "hidden" });
    assert.equal(await ana.screen(), "table");

    for (const id of ["#open-settings", "#ask-resign", "#resigning > .primary"]) await ana.tap(id);
    await ana.page.waitForFunction(() => history.state === null);
    await ana.page.goBack();
    assert.equal(ana.page.url(), "about:blank");
  });

  test("a guest peeks, and their settings last", async (t) => {
    const { ana } = await seatAna(t);
    await ana.page.hover("#cup");
    await ana.page.mouse.down();
    await ana.sees("#own.lifted");
    await ana.page.waitForTimeout(500);
    await ana.page.mouse.up();
    await ana.sees("#own:not(.lifted)");
    await ana.tap("#open-settings");
    for (const value of ["es", "numerals", "light"]) await ana.page.check(`[value=${value}]`);
    await ana.page.reload();
    await ana.sees("#faces .numeral");
    assert.deepEqual([await ana.text("#challenge"), await ana.page.getAttribute("html", "data-theme")], ["Dudar", "light"]);
  });

  const three = rolled([2, 3], [4, 6], [2, 3]);
  const short = [rolled([2, 3, 3], [4, 6, 6], [2, 3, 3]), ...bids("9x5"), "challenge", rolled([2, 3], [4, 6, 6], [2, 3, 3]), ...bids("1x2", "1x3", "1x4")];
  for (const [moment, seats, options, steps, keys, text] of [
    ["the star, and the calls before a bid", "ppp", {}, [], [], /is a 1, and counts as any face.*Challenge and Exact need a bid/s],
    ["palifico", "ppp", { dice: 2 }, [three, ...bids("5x5"), "challenge", rolled([1], [4, 6], [2, 3]), ...bids("1x4", "2x4", "3x4")], [], /since Ana is down to one die: nothing is wild.*Palifico has no Exact/s],
    ["Exact between two", "pp", {}, [DUEL_ROLL, ...bids("1x2", "1x3")], [], /Exact needs three players/],
    ["Exact with a full cup", "ppp", { dice: 2 }, [three, ...bids("1x2", "1x3", "2x4")], ["e"], /Exactly two 4s, counting wild 1s\? If so, you gain nothing/],
    ["Exact with a die lost", "ppp", { dice: 3 }, short, ["e"], /If so, you regain a die/],
    ["Exact that costs lives", "pp", { cost: "life", exact: "others_lose" }, [DUEL_ROLL, ...bids("1x2", "2x3")], ["e"], /If so, all others lose a life/],
    ["Exact that costs the others", "pp", { ones: "plain", exact: "others_lose" }, [DUEL_ROLL, ...bids("1x2", "2x3")], ["e"], /Exactly two 3s\? If so, all others lose a die/],
  ]) {
    test(`a newcomer is told of ${moment}`, async (t) => {
      const { ana } = await seatAna(t, record("dudo", seats, options, steps));
      await ana.sees("#picker.due");
      await ana.type(...keys);
      assert.match(await ana.text("#table"), text);
    });
  }

  test("an iPhone's tone plays on silent, and after an interruption", async (t) => {
    const { ana, ben } = await seatAna(t, record("duel", "pp", {}, [DUEL_ROLL, ...bids("1x2")]), { script: mockAudio });
    assert.deepEqual(await ana.page.evaluate(() => [navigator.audioSession.type, window.tones]), ["playback", 0]);
    await ana.page.evaluate(() => (window.audio.state = "interrupted"));
    ben.send({ at: 2, move: "2x2" });
    await until(() => ana.page.evaluate(() => window.tones > 0));
    await ana.tap("#sound");
    assert.equal(await ana.page.evaluate(() => navigator.audioSession.type), "auto");
  });

  for (const feature of ["Array.prototype.at", "HTMLDialogElement.prototype.showModal"]) {
    test(`a browser without ${feature} is told so, and takes no seat`, { skip: process.env.PAGE_FROM_DISK && "the program words this notice" }, async (t) => {
      const { open, bot } = await setUp(t, record("duel", "pp"));
      const old = await open({ script: `delete ${feature}; localStorage.token = "${(await bot("Ana")).token}"` });
      const shown = await old.page.evaluate(() => [document.body.innerText, document.scripts.length]);
      assert.match(shown[0], /too old.*zu alt.*demasiado antiguo/s);
      assert.deepEqual([shown[1], old.relay.sockets], [1, 0]);
    });
  }
});
