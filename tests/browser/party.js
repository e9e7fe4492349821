// A whole games night in real browsers, led from the first phone. Every step outlasts a host that is killed.

import { setTimeout as sleep } from "node:timers/promises";
import { NAMES } from "./lab.js";
import { PATIENCE } from "./phone.js";

/** With a latecomer, a leaver and a sleeper beside the leader. */
export const FEWEST_GUESTS = 4;
/** The name and the dice of each. In the first two, a sleeper cannot go out without a turn. */
export const EVENING = [["dudo", 1], ["wild", 1], ["snyd", 2]];
const [SLEEPER, LEAVER] = [1, 2];
const CLOCK = "10";
const BETWEEN_LOADS = 3000;

/** What a guest can do or see, by what the page then shows. The first that fits is due. */
const SIGNS = {
  podium: "#podium",
  asleep: "#notice .wake, #deal-in",
  lobby: "#lobby",
  counting: "#reveal.undecided:not(.covered)",
  verdict: "#go-on:enabled",
  turn: "#picker.due #calls button:enabled, #picker.due #faces button:enabled",
  guess: "#sidelines:not(:has([aria-pressed=true])) #guess-true:enabled",
  bid: "#standing .bid",
  reveal: "#reveal:not(.undecided)",
};

/** Waits for one of `moments`, and returns its name. */
async function next(phone, moments) {
  const signs = Object.entries(SIGNS).filter(([moment]) => moments.includes(moment));
  const find = (signs) => signs.find(([, sign]) => [...document.querySelectorAll(sign)].some((element) => element.offsetWidth))?.[0];
  return (await phone.page.waitForFunction(find, signs, { polling: 100, timeout: 5 * PATIENCE })).jsonValue();
}

/** Does it again while the host is gone. */
async function insist(act, isDone) {
  for (const deadline = Date.now() + PATIENCE; !(await isDone()); ) {
    if (Date.now() > deadline) throw new Error(`never so: ${isDone}`);
    await act();
    for (let look = 0; look < 20 && !(await isDone()); look++) await sleep(100);
  }
}

export class Party {
  /** The number of the match that is being played, or was last. */
  match = 0;
  /** What has happened, in words. */
  events = [];
  pictured = new Set();

  /**
   * `open(name, hash)` gives a page at the table's address, and `picture(phone, name)` keeps what one shows.
   * `onMatch(number)` is called as each match begins.
   */
  constructor({ open, picture, log = () => {}, onMatch = () => {} }) {
    Object.assign(this, { open, picture, log, onMatch });
  }

  note(event) {
    this.events.push(event);
    this.log(event);
  }

  async photograph(phone, moment) {
    const name = `${phone.name}-${this.match}-${moment}`;
    if (this.picture && this.pictured.size < this.pictured.add(name).size) await this.picture(phone, name);
  }

  /** Once the night has begun, the host may be gone for a while. */
  async load(name, hash) {
    for (const deadline = Date.now() + PATIENCE; ; await sleep(BETWEEN_LOADS)) {
      try {
        const phone = await this.open(name, hash);
        await phone.page.waitForSelector("body[data-screen]", { timeout: PATIENCE / 2 });
        return phone;
      } catch (error) {
        if (this.match === 0 || Date.now() > deadline) throw error;
      }
    }
  }

  /** Without a `code`, the guest opens the table. */
  async arrive(name, code) {
    const phone = Object.assign(await this.load(name, code ?? ""), { name });
    if (!code) await phone.tap("#new-table");
    await phone.sees("#face-field");
    await phone.page.fill("#name", name);
    await phone.page.locator("#face-list input:enabled").last().check();
    await this.photograph(phone, "join");
    await insist(() => phone.tryTap("#sit"), async () => !["join", "pause"].includes(await phone.screen()));
    return phone;
  }

  /** `others` are people who come by themselves, such as a window. Returns the leader's phone, at the podium. */
  async play({ code, guests, watchers = 0, screens = 0, others = 0, evening = EVENING }) {
    const names = Array.from({ length: guests + watchers }, (_, index) => NAMES[index] ?? `Guest ${index + 1}`);
    const [latecomer] = names.splice(guests - 1, 1);
    const phones = [await this.arrive(names[0], code)];
    const [leader] = phones;
    code ??= await leader.tableCode();
    this.note(`${leader.name} leads at ${leader.page.url()}`);
    for (const name of names.slice(1)) phones.push(await this.arrive(name, code));
    for (const watcher of phones.slice(guests - 1)) await insist(() => watcher.tryTap("#sit-out"), () => watcher.page.isVisible("#deal-in"));
    const shared = await Promise.all(Array.from({ length: screens }, async () => Object.assign(await this.open("screen", `${code}/screen`), { name: "screen" })));
    await leader.page.locator("#people li").nth(phones.length + others - 1).waitFor({ timeout: 5 * PATIENCE });
    const roleOf = (index) => (index >= guests - 1 ? "watcher" : index === SLEEPER ? "sleeper" : index === LEAVER ? "leaver" : "player");
    const comeLate = async () => {
      while (this.match === 0) await sleep(100);
      const phone = await this.arrive(latecomer, code);
      this.note(`${latecomer} comes late`);
      await this.photograph(phone, "late");
      phones.push(phone);
      return phone;
    };
    const hasCome = comeLate();
    const attending = phones.slice(1).map((phone, index) => this.attend(phone, roleOf(index + 1)));
    await Promise.all([this.lead(leader, evening, hasCome), hasCome.then((phone) => this.attend(phone, "player")), ...attending, ...shared.map((screen) => this.watch(screen))]);
    this.phones = [...phones, ...shared];
    return leader;
  }

  async lead(phone, evening, hasCome) {
    const { page } = phone;
    await phone.tap("#lobby-lead");
    await page.selectOption("#clock-length", CLOCK);
    await this.photograph(phone, "lead");
    await phone.tap("#lead .primary");
    for (const [preset, dice] of evening) {
      await phone.tap("#open-presets");
      await insist(() => phone.tryTap(`.preset.${preset}`), () => page.isVisible(`.preset.${preset}[aria-pressed=true]`));
      await this.photograph(phone, "presets");
      await page.locator("#presets details").evaluate((details) => (details.open = true));
      await insist(() => page.selectOption("select[name=dice]", String(dice)), async () => (await page.textContent("#next-rules .note")).match(/\d/)[0] === String(dice));
      await phone.tap("#presets > .primary");
      await this.photograph(phone, "lobby");
      await insist(() => phone.tryTap("#start"), async () => (await phone.screen()) !== "lobby");
      this.note(`match ${++this.match} begins: ${preset}`);
      await Promise.all([this.onMatch(this.match), this.attend(phone, "leader"), hasCome]);
      this.note(`match ${this.match}: ${await phone.text("#lobby-title")}`);
    }
    await this.photograph(phone, "lobby");
    await insist(async () => (await phone.tryTap("#lobby-end")) && phone.tap("#confirmed"), () => page.isVisible("#podium"));
    await this.photograph(phone, "podium");
    this.note(await phone.text("#podium-title"));
  }

  /** Until the podium, or for the leader until the next lobby. */
  async attend(phone, role) {
    for (let guesses = 0; ; ) {
      const moments = ["podium", "guess", "verdict", role !== "watcher" && "asleep", role !== "sleeper" && "turn", role === "leader" && "lobby"];
      const moment = await next(phone, [...moments, role === "leaver" && this.match > 1 && "bid"]);
      if (moment === "lobby") return;
      if (moment !== "turn") await this.photograph(phone, moment);
      if (moment === "podium") return;
      if (role === "leaver" && this.match > 1) return this.leave(phone);
      if (moment === "asleep" && (await phone.tryTap((await phone.screen()) === "lobby" ? "#deal-in" : "#notice .wake"))) {
        this.note(`${phone.name} has sat out, and taps to play`);
        if (role === "sleeper") role = "player";
      } else if (moment === "verdict") {
        await phone.tryTap("#go-on");
      } else if (moment === "guess") {
        await phone.tryTap(++guesses % 2 ? "#guess-true" : "#guess-false");
        if (guesses % 3 === 1) await phone.tryTap(`#reactions > :nth-child(${1 + (guesses % 6)})`);
      } else if (moment === "turn" && (await phone.choose())) {
        await this.photograph(phone, moment);
        await phone.tryTap("#confirm");
      }
    }
  }

  async leave(phone) {
    const ask = async () => {
      for (const id of ["#open-settings", "#ask-leave", "#confirmed"]) await phone.tap(id);
    };
    await insist(ask, async () => ["front", "join"].includes(await phone.screen()));
    this.note(`${phone.name} leaves`);
  }

  async watch(screen) {
    for (let moment; moment !== "podium"; await sleep(400)) {
      moment = await next(screen, ["podium", "lobby", "counting", "reveal", "bid"]);
      await this.photograph(screen, [moment, await screen.page.getAttribute("body", "data-light")].filter(Boolean).join("-"));
    }
  }
}
