// Every screen of a night with the room full. The relay speaks for the server, to make each moment.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { NAMES, ended, inspector, options, players as seats, reveal, round, turn as plainTurn } from "./layouts.js";
import { TOGETHER, setUpServer } from "./stage.js";

const CODE = "WMWMWMWMWMWM";
const FACES = ["bear", "frog", "panda", "lion", "pig", "penguin", "koala", "dog", "mouse", "monkey", "sheep", "octopus"];
const people = Array.from({ length: 24 }, (_, id) => ({
  ...{ id, name: NAMES[id] ?? `Guest ${id}`, colour: id, sits_out: id === 9, has_left: false, guess_points: id > 14 ? id : 0 },
  ...{ is_away: id === 1, seat: id < 8 ? id : null, is_next: id < 8 },
  ...(id === 4 ? { kind: "computer", computer: { level: "adaptive", character: "hester" } } : { kind: "guest", face: FACES[id % 12] }),
}));
const players = seats.map((seat, id) => ({ ...seat, id, colour: id, face: people[id].face, character: people[id].computer?.character }));
const rules = { game: "dudo", options };
const standings = people.map((person, index) => ({ ...person, rank: index + 1, points: 30 - index, wins: index < 3 ? 2 : 0, gained: index < 7 ? 7 - index : 0 }));
const inAll = (text) => ({ en: text, de: text, es: text });
const moment = { ...rules, players, round, reveal };
const story = "Bot zwölf 4er bei einer Chance von 12 % und kam damit tatsächlich durch.";
const awards = ["bluff", "call", "exact", "comeback", "luck"].map((kind, id) => ({ id, kind, title: inAll("Kühnster Bluff"), story: inAll(story), match: 2, round: 12, bid: "10x4", moment }));
const lesson = { round: 12, bids: 2, title: "Ein Gebot zu viel", comment: story, move: "10x4", better: "challenge", moment };
const talk = [{ seat: 4, words: inAll("Das kommt in deine Akte, und zwar doppelt unterstrichen.") }];

/** `you` is `null` for a shared screen. Returns the ways to tell the page of the room, and to look it over. */
async function enter(t, you, locale, colorScheme, sizes) {
  const [phone, flaws] = [await (await setUpServer(t)).open("", { locale, colorScheme }), []];
  const { page, relay } = phone;
  const inspect = inspector(phone, `night-${you === null ? "screen" : "guest"}-${locale}`, sizes, flaws);
  const base = { code: CODE, you, leader: 0, stage: "gathering", matches: 0, rules, clock: 120, pace: 100, shows_reactions: true, people, requests: [] };
  const room = (changes) => ({ room: { ...base, ...changes } });
  relay.passesToHost = (message) => {
    if (message.look) relay.tell({ look: { people: people.slice(0, 9) } });
    if (message.ping) relay.tell({ pong: true });
    if (message.moments) relay.tell({ moments: { match: 1, list: [lesson, lesson, lesson] } });
    if (!message.join && !message.screen) return;
    // The server would close a connection that it has not seated.
    relay.lines.at(-1).host.removeAllListeners("close");
    relay.tell(...(message.join ? [{ token: "mock", code: CODE }] : []), room({ people: people.slice(0, 5) }), { waiting: { ...rules, players: [] } });
  };
  await inspect("front", "#front");
  await page.evaluate((code) => (location.hash = code), CODE);
  await page.fill("#name", "Ana");
  await inspect("join", "#namesake");
  await phone.tap(you === null ? "#be-screen" : "#sit");
  await phone.sees("#lobby .qr svg");
  await inspect("lobby", "#next-rules p + p");
  relay.tell(room());
  await inspect("full-lobby", "#people.many");
  return { phone, relay, room, inspect, flaws };
}

async function inspectNight(t, you, ...look) {
  const { phone, relay, room, inspect, flaws } = await enter(t, you, ...look);
  const inspectSheet = async (opener, sheet, sign = "h2") => {
    if (you === null) return;
    await phone.tap(opener);
    await phone.sees(`#${sheet} ${sign}`);
    await phone.page.evaluate(() => document.querySelector("details").toggleAttribute("open", true));
    await inspect(sheet, `#${sheet}[open]`);
    await phone.tap(`#${sheet} .primary`);
  };
  await inspectSheet("#open-presets", "presets", ".preset");
  const playing = { stage: "playing", matches: 1 };
  const watching = { ...plainTurn, players, seat: null, hand: [], legal: [], turn: 1 };
  const turn = you === null ? watching : { ...plainTurn, players };
  relay.tell(room(playing), turn, { clock: { seat: turn.turn, left: 120_000, of: 120_000, warns: false } }, { talk });
  await inspect("turn", "#seats .face");
  await inspectSheet("#open-lead", "lead");
  await inspectSheet("#open-settings", "settings");
  const requests = [{ number: 12, seat: 1, name: "Friederike", was: NAMES[1], is_away: true }];
  relay.tell(room({ ...playing, is_paused: true, is_unsaved: you !== null, requests: you === null ? [] : requests }));
  await inspect("paused", "#notice");
  relay.tell(room({ ...playing, you: you === null ? null : 10 }), { ...watching, at: 21 }, { away: [1], stand_ins: [] }, { offer: { bid: "12x4", if_true: 2, if_false: 3 } });
  await inspect("watching", ".absence");
  const palifico = { ...round, palifico: true, wild: false, bids: [] };
  relay.tell({ ...watching, at: 22, round: palifico });
  await inspect("palifico", "[data-light=palifico]");
  const last = { ...ended, players, seat: turn.seat, at: 23 };
  relay.tell(room(playing), { count: { round: 12, lift: 0, first: 0, each: 1, verdict: 1e6, elapsed: 12 } }, last);
  await inspect("counting", "#tally b");
  relay.tell({ verdict: { round: 12, guesses: people.slice(8, 14).map(({ id }) => ({ id, points: id % 3 })) } });
  await inspect("verdict", "#guesses li");
  relay.tell({ ...last, at: 24, winner: 1, ranks: [2, 1, 8, 7, 4, 3, 5, 6] }, { night: standings }, room({ matches: 1 }));
  await inspect("standings", "#lobby.after-match");
  await inspectSheet("#open-coach", "coach", ".card");
  await inspectSheet("#lobby-invite", "inviting", "svg");
  relay.tell({ podium: awards }, room({ matches: 1, stage: "over" }));
  await inspect("podium", "#awards li");
  await inspectSheet("#awards li:first-child button", "replay");
  assert.equal(flaws.join("\n"), "");
}

describe("at a night, nothing overlaps or is cut", TOGETHER, () => {
  test("on a phone, in German", (t) => inspectNight(t, 0, "de", "dark", [[320, 568, 100], [320, 568, 200], [390, 760, 100], [667, 375, 100]]));
  test("on a phone and a laptop, in Spanish", (t) => inspectNight(t, 0, "es", "light", [[320, 568, 130], [1024, 640, 100], [1440, 800, 100]]));
  test("on a shared screen", (t) => inspectNight(t, null, "de", "dark", [[1920, 1080, 100], [1024, 768, 100]]));
});
