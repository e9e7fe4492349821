// Every screen at small sizes and with large text. The relay speaks for the host, to make each moment.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { findFlaws } from "./flaws.js";
import { PRESETS, record } from "./lab.js";
import { NAMES, bids, ended, hands, inspector, options, players, reveal, round, score, turn } from "./layouts.js";
import { TOGETHER, holdLastReveal, setUp } from "./stage.js";

/** Width, height, and text size in percent. */
const SIZES = [[320, 568, 100], [320, 568, 130], [320, 568, 200], [390, 760, 130], [390, 760, 200], [667, 375, 100], [667, 375, 200]];
const palifico = {
  ...{ ...turn, at: 30, reveal, legal: ["13x4", "challenge"], ranks: turn.ranks.with(2, 8).with(3, 7), resigned: [3] },
  round: { ...round, number: 13, wild: false, palifico: true, ones: "plain" },
};
const helped = players.map((player, seat) => ({ ...player, stand_in_moves: seat === 1 ? 12 : 0 }));
const won = { ...palifico, at: 40, turn: null, legal: [], winner: 1, ranks: [2, 1, 8, 7, 4, 3, 5, 6], players: helped, reveal: { ...reveal, round: 13, is_exact: false } };
const withLives = { ...PRESETS["chui-niu"], dice: 5, lives: 5, exact: "others_lose", exact_by: "anyone" };
const house = {
  ...{ ...turn, match: 3, options: withLives, in_effect: withLives, turn: 2, legal: [], may_exact: true, special: { kind: "scatter", count: 0 } },
  round: { ...round, wild: false, ones: "until_bid", most: 50, bids: [...bids, [1, "12x1"]], tamed_at: 5 },
};
const events = [["scatter", 0, 0], ["leopard", 6, 6], ["last_life", 0, 1], ["last_life", 1, 1]].map(([kind, seat, count]) => ({ kind, seat, count }));
const houseReveal = { ...reveal, events, is_caller_right: true, change: score.map(() => -1).with(2, 0) };
const duel = {
  ...{ ...turn, game: "duel", match: 2, options: { opener: "first", points_to_win: 9, round_limit: 17 }, players: players.slice(0, 2), legal: ["10x5", "challenge"] },
  ...{ in_effect: {}, dice: [5, 5], score: [8, 3], ranks: [null, null], round: { ...round, wild: false, ones: "plain", most: 10, bids: [[1, "10x4"]] } },
};
const duelReveal = { ...reveal, wild: false, hands: hands.slice(0, 2), bid: "10x4", caller: 0, is_exact: false, count: 3, is_caller_right: true, change: [1, 0] };

async function inspectEveryScreen(t, locale, colorScheme, sizes) {
  const { open } = await setUp(t, record("duel", "pp"));
  const [phone, flaws] = [await open({ locale, colorScheme, script: holdLastReveal }), []];
  const { page, relay } = phone;
  const inspect = inspector(phone, locale, sizes, flaws);
  relay.passesToHost = (message) => "ping" in message || "join" in message;
  await page.evaluate(() => (location.hash = "AAAAAA"));
  await assert.rejects(phone.join("Friederike"));
  await inspect("join", "#join-problem");
  relay.passesToHost = (message) => {
    const seats = players.slice(0, 3).map((player, seat) => ({ ...player, seat }));
    if (message.join) relay.tell({ refused: "", why: "full", seats });
    if (message.ask) relay.tell({ asked: { number: 12 } });
    if (message.ping) relay.tell({ pong: true });
    if (message.rejoin) relay.tell({ refused: "", why: "unknown_token" });
  };
  await phone.join("Friederike");
  await inspect("choosing", "#choosing");
  await phone.tap("#taken-seats .substitute");
  await phone.reads("#request-number", "12");
  await inspect("asking", "#asking");
  // The host would close a connection that it has not seated.
  relay.lines.at(-1).host.removeAllListeners("close");
  relay.tell({ token: "mock" }, { waiting: { game: "dudo", options, players: [...players.slice(0, 7), null], free: 0, seat: 0 } });
  await inspect("waiting", "#waiting");
  relay.tell(turn, { away: [1, 3], stand_ins: [3] });
  await inspect("turn", ".absence");
  await phone.tap("#cup");
  await phone.tap("#faces > :nth-child(4)");
  await inspect("bid", "#confirm .bid");
  await phone.tap("#exact");
  await inspect("exact", "#exact[aria-pressed=true]");
  await page.waitForSelector("#example .die", { state: "attached" });
  for (const [opener, dialog] of [["#open-rules", "rules"], ["#open-settings", "settings"], ["#ask-resign", "resigning"]]) {
    await phone.tap(opener);
    await inspect(dialog, `#${dialog}[open]`);
    if (dialog !== "settings") await phone.tap(`#${dialog} > .primary`);
  }
  relay.tell(ended);
  await inspect("reveal", "#reveal");
  // A new round would close a reveal that has been looked at for long.
  relay.tell({ ...ended, at: 22, turn: 1 });
  await phone.tap("#go-on");
  relay.tell(palifico);
  await inspect("palifico", "#seats .out");
  relay.tell({ handover: { seat: 1, name: NAMES[1], was: "Friederike" } }, { away: [], stand_ins: [0] });
  await inspect("notice", "#take-over");
  relay.tell({ away: [], stand_ins: [] });
  await phone.tap("#dismiss");
  relay.tell(won);
  await inspect("last-reveal", "#decided");
  await phone.tap("#go-on");
  await inspect("result", "#result");
  relay.tell(duel);
  await inspect("duel", "#table");
  relay.tell({ ...duel, at: 21, turn: null, legal: [], reveal: duelReveal });
  await inspect("duel-reveal", "#reveal");
  relay.tell(house);
  await inspect("lives", "#terms.event");
  relay.tell({ ...house, at: 21, turn: null, may_exact: false, reveal: houseReveal });
  await inspect("events", "#hands .chip");
  relay.tell({ bye: "replaced" });
  await inspect("replaced", "#play-here");
  assert.deepEqual(flaws, []);
}

describe("nothing overlaps or is cut", TOGETHER, () => {
  test("in German", (t) => inspectEveryScreen(t, "de", "dark", SIZES));
  test("in Spanish", (t) => inspectEveryScreen(t, "es", "light", [[320, 568, 200], [667, 375, 130]]));
  test("in English", (t) => inspectEveryScreen(t, "en", "light", [[320, 568, 200], [390, 760, 100], [1280, 720, 100]]));

  test("and a page where something does is found out", async (t) => {
    const phone = await (await setUp(t, record("duel", "pp"))).open();
    await phone.sees("#join");
    await phone.page.evaluate(() => {
      document.querySelector("#sit").style.cssText = "width: 40px; white-space: nowrap; font-size: 40px";
      document.querySelector("#join .asides").style.marginTop = "-50px";
      document.querySelector("#join h2").style.width = "30px";
    });
    const flaws = (await phone.page.evaluate(findFlaws)).join("\n");
    for (const flaw of [/"Join" leaves <sit>/, /<sit> overlaps <find-seat>/, /"Take" is broken/]) assert.match(flaws, flaw);
  });
});
