// A connection that fails, and what the page then says of a move.

import assert from "node:assert/strict";
import { mkdirSync, rmSync } from "node:fs";
import { describe, test } from "node:test";
import { record } from "./lab.js";
import { DUEL_ROLL, TOGETHER, forgetLook, seatAna, setUp, until } from "./stage.js";

const THREE_FOURS = ["3", "Space", "4", "Enter"];
const isBack = (phone) => until(async () => !/Connection lost/.test(await phone.page.textContent("#notice-text")));

/** The next message that `isIt` goes no further, and its connection ends. */
function loseNext(relay, way, isIt) {
  relay[way] = (message) => {
    if (!isIt(message)) return true;
    relay[way] = () => true;
    relay.cut();
    return false;
  };
}

describe("the connection", { concurrency: TOGETHER.concurrency + 2 }, () => {
  test("a bid into a silent connection is said not to be played, and can be made again", async (t) => {
    const { ana, ben, lab, relay } = await seatAna(t);
    relay.silence();
    await ana.type(...THREE_FOURS);
    await ana.reads("#notice", /not confirmed yet/);
    await until(() => ben.away?.includes(0));
    relay.restore();
    await ana.reads("#notice", /Your bid of three 4s was not played/);
    assert.match(await ana.page.textContent("#spoken"), /was not played/);
    assert.equal(lab.saved().steps.length, 1);
    await ana.tap("#confirm");
    await ana.reads("#standing", /Ana bids/);
    assert.deepEqual([await ana.page.isVisible("#notice"), lab.saved().steps.slice(1)], [false, [{ bid: "3x4" }]]);
  });

  test("a frozen page is away, and one whose timers have stopped is not", async (t) => {
    const { ana, ben, relay } = await seatAna(t, undefined, { script: () => (window.setInterval = () => 0) });
    await until(() => relay.fromHost.filter((message) => message.heartbeat).length >= 5);
    assert.deepEqual([ben.away ?? [], relay.sockets], [[], 1]);
    const browser = await ana.context.newCDPSession(ana.page);
    for (const command of ["Debugger.enable", "Debugger.pause"]) await browser.send(command);
    await until(() => ben.away?.includes(0));
    await browser.send("Debugger.disable");
    await until(() => ben.away.length === 0);
  });

  test("a lost call, resignation and return are each said not to be played, also after a reload", async (t) => {
    const { ana, relay } = await seatAna(t, record("duel", "pp", {}, [DUEL_ROLL, { bid: "1x2" }, { bid: "2x4" }]));
    relay.passesToHost = (message) => !message.move;
    await ana.type("c", "Enter");
    await until(() => relay.moves.length === 1);
    await ana.page.reload();
    await ana.reads("#notice", /Your challenge was not played/);
    await ana.tap("#dismiss");

    loseNext(relay, "passesToHost", (message) => message.move);
    for (const id of ["#open-settings", "#ask-resign", "#resign"]) await ana.tap(id);
    await ana.reads("#notice", /Your resignation was not played/);

    const standIn = { away: [], stand_ins: [0] };
    relay.tell(standIn);
    loseNext(relay, "passesToHost", (message) => message.back);
    relay.passesToPage = (message) => !("at" in message) || relay.tell(message, standIn);
    await ana.tap("#take-over");
    await ana.reads("#notice", /“I’m back” was not played/);
    relay.passesToHost = (message) => !message.back || relay.tell({ away: [], stand_ins: [] });
    await ana.tap("#take-over");
    await ana.page.locator("#notice").waitFor({ state: "hidden" });
  });

  test("a move whose answer was lost is not called unplayed", async (t) => {
    const { ana, ben, relay } = await seatAna(t);
    loseNext(relay, "passesToPage", (message) => message.at === 2);
    ben.once("view", () => ben.send({ at: 2, move: "4x4" }));
    await ana.type(...THREE_FOURS);
    await ana.reads("#standing", /Ben bids/);
    await isBack(ana);
    assert.doesNotMatch(await ana.page.textContent("#spoken"), /not played|not have been/);
    assert.equal(await ana.page.isVisible("#notice"), false);
  });

  test("a move that another's resignation overtakes, or that is made with no connection, is said not to be played", async (t) => {
    const { ana, others, relay, lab } = await seatAna(t, record("dudo", "ppp"));
    relay.passesToHost = (message) => !message.move;
    await ana.type(...THREE_FOURS);
    await until(() => relay.moves.length === 1);
    others[1].send({ at: 1, move: "resign" });
    await until(() => relay.view.at === 3);
    relay.lines[0].host.send(JSON.stringify(relay.fromPage.find((message) => message.move)));
    await until(() => relay.fromHost.some((message) => message.why === "stale"));
    await ana.reads("#notice", /Your bid of three 4s was not played\. The match had moved on/);

    for (const id of ["#open-settings", "#ask-resign"]) await ana.tap(id);
    await lab.kill();
    await ana.reads("#notice", /Connection lost/);
    await ana.tap("#resign");
    await ana.reads("#notice", /Your resignation was not played/);
  });

  test("a move is told from a stand-in's by what the view still shows", async (t) => {
    const { ana, relay } = await seatAna(t);
    const judge = (move, view) =>
      ana.page.evaluate(
        async ([move, view]) => {
          const before = { match: 1, at: 2, seat: 0, round: 1, bids: [[1, "2x4"]], resignations: 0, standInMoves: 0 };
          return (await import("/outbox.js")).wasPlayed(move, before, view);
        },
        [move, { ...relay.view, at: 9, players: [{ stand_in_moves: 1 }, {}], ...view }],
      );
    const later = (reveal) => ({ round: { number: 2, bids: [] }, reveal: { round: 1, ...reveal } });
    const openToAll = { in_effect: { exact_by: "anyone" }, players: [{}, {}, {}] };
    const raised = { round: { number: 1, bids: [[1, "2x4"], [0, "3x4"], [1, "4x4"]] } };
    for (const [move, view, verdict] of [
      ["3x4", raised, true],
      ["2x5", raised, false],
      ["exact", raised, false],
      ["resign", raised, false],
      ["challenge", later({ bid: "2x4", is_exact: false, caller: 0 }), true],
      ["exact", { ...later({ bid: "2x4", is_exact: true, caller: 2 }), ...openToAll }, false],
      ["3x4", { ...later({ bid: "2x4", is_exact: true, caller: 2 }), ...openToAll }, false],
      ["exact", { ...raised, ...openToAll }, false],
      ["exact", later({ bid: "2x4", is_exact: false, caller: 0 }), false],
      ["3x4", later({ bid: "2x4", is_exact: false }), false],
      ["3x4", later({ bid: "3x4", bidder: 0 }), true],
      ["exact", later({ bid: "5x4", bidder: 1 }), false],
      ["3x4", later({ bid: "5x4", bidder: 1 }), null],
      ["3x4", { ...later({ round: 4 }), players: [{}, {}] }, true],
      ["3x4", { ...raised, match: 2 }, null],
    ]) {
      assert.equal(await judge(move, view), verdict, JSON.stringify([move, view]));
    }
  });

  test("a move that cannot be saved is not shown, and the host ends with the cause", async (t) => {
    const { ana, lab } = await seatAna(t);
    rmSync(lab.file);
    mkdirSync(lab.file);
    await ana.type(...THREE_FOURS);
    await until(() => lab.child.exitCode !== null);
    assert.equal((await lab.ended)[0], 1);
    assert.match(lab.errors, /^dice-lab: cannot save .*match\.json.*\n$/);
    await ana.reads("#notice", /was not played\. The host could not save it/);
    assert.equal(await ana.page.locator("#bids li").count(), 0);
  });

  test("a stalled first socket is tried again, and no socket is tried while the host is gone", async (t) => {
    const { lab, open } = await setUp(t, record("duel", "pc", {}, [DUEL_ROLL]));
    const ana = await open();
    await forgetLook(ana);
    ana.relay.stalls = 1;
    await ana.join("Ana");
    await lab.kill();
    await ana.reads("#notice", /Connection lost/);
    const { sockets } = ana.relay;
    assert.ok(sockets >= 2);
    await until(() => ana.relay.misses >= 3);
    assert.equal(ana.relay.sockets, sockets);
    await lab.start();
    await isBack(ana);
  });

  test("joining a table that has gone blames the network", async (t) => {
    const { lab, open } = await setUp(t, record("duel", "pc"));
    const ana = await open();
    await ana.page.waitForSelector("#cup-art svg", { state: "attached" });
    await lab.kill();
    await assert.rejects(ana.join("Ana"), /does not answer/);
  });
});
