// A guest in a headless browser, who uses the page as a person does.

import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

/** Only so that a failing run ends. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);
/** The page takes presses on one place within 700 ms for a double tap. */
const BETWEEN_RUNS = 750;
const SAME_PLACE = 30;
/** How Firefox names the style that Playwright adds for a picture, and that the page's policy forbids. */
const PICTURE_STYLE = createHash("sha256").update("body {}").digest("base64");
const BIDS_BEFORE_A_CALL = 3;

export class Phone {
  /** `options` are those of a Playwright context, and `script` runs before the page's own. */
  static async open(browser, url, { script, ...options } = {}) {
    const usual = { viewport: { width: 390, height: 760 }, locale: "en", colorScheme: "dark", reducedMotion: "reduce" };
    const context = await browser.newContext({ ...usual, ...options });
    context.setDefaultTimeout(PATIENCE);
    if (script) await context.addInitScript(script);
    return Phone.inTab(context, url);
  }

  static async inTab(context, url) {
    const phone = Object.assign(new Phone(), { context, page: await context.newPage(), faults: [], moves: 0 });
    const note = (fault) => fault.includes(PICTURE_STYLE) || phone.faults.push(fault);
    phone.page.on("pageerror", (error) => note(error.message));
    phone.page.on("console", (line) => line.text().includes("Content Security Policy") && note(line.text()));
    await phone.page.goto(url);
    return phone;
  }

  /** Waits until a press at `place` counts as a new one. */
  async pause(place) {
    const { x, y, time } = this.lastPress ?? {};
    if (Math.hypot(place.x - x, place.y - y) < SAME_PLACE) await sleep(Math.max(0, time + BETWEEN_RUNS - Date.now()));
    await this.page.waitForFunction(() => !document.body.classList.contains("settling"), null, { polling: 30 });
  }

  /** The middle of an element, once it is on the screen. `null` if it is not there. */
  placeOf(selector) {
    return this.page.evaluate((selector) => {
      const element = document.querySelector(selector);
      element?.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element?.getBoundingClientRect() ?? {};
      return width ? { x: Math.round(x + width / 2), y: Math.round(y + height / 2) } : null;
    }, selector);
  }

  /** One tap, if the button is still there. Returns whether the page took it. */
  async tryTap(selector) {
    await this.pause((await this.placeOf(selector)) ?? {});
    const place = await this.placeOf(`${selector}:enabled`);
    if (!place) return false;
    await this.page.evaluate((selector) => {
      window.wasTaken = false;
      document.querySelector(selector)?.addEventListener("click", () => (window.wasTaken = true), { once: true });
    }, selector);
    await this.page.mouse.click(place.x, place.y);
    this.lastPress = { ...place, time: Date.now() };
    return this.page.evaluate(() => window.wasTaken);
  }

  /** Taps again if the screen changed under the finger, as a person would. */
  async tap(selector) {
    for (let tries = 0; tries < 5; tries++) {
      await this.sees(`${selector}:enabled`);
      if (await this.tryTap(selector)) return;
    }
    throw new Error(`${selector} takes no tap`);
  }

  async type(...keys) {
    const place = { x: -100, y: -100 };
    await this.pause(place);
    for (const key of keys) await this.page.keyboard.press(key);
    this.lastPress = ["Enter", "Space"].includes(keys.at(-1)) ? { ...place, time: Date.now() } : undefined;
  }

  /** Without `code`, the address must carry it. It ends at a seat, or at the seats that can be asked for. */
  async join(name, code) {
    await this.page.fill("#name", name);
    if (code) await this.page.fill("#code", code);
    await this.tap("#sit");
    await this.sees("#waiting", "#lobby", "#podium", "#table", "#reveal", "#result", "#choosing", "#join-problem:not(:empty)");
    if (await this.page.isVisible("#join")) throw new Error(await this.text("#join-problem"));
  }

  /** Waits until one of these is on the screen. */
  sees(...selectors) {
    return this.page.locator(selectors.map((selector) => `${selector}:visible`).join(", ")).first().waitFor();
  }

  /** Waits until an element on the screen says this. */
  reads(selector, pattern) {
    return this.page.locator(`${selector}:visible`, { hasText: pattern }).first().waitFor();
  }

  text(selector) {
    return this.page.innerText(selector);
  }

  screen() {
    return this.page.getAttribute("body", "data-screen");
  }

  /** Of a night, once the address has it. */
  async tableCode() {
    return (await this.page.waitForFunction(() => history.state === null && location.hash.slice(1))).jsonValue();
  }

  tokens() {
    return this.page.evaluate(() => JSON.parse(localStorage.tokens ?? "[]").map(({ token }) => token));
  }

  async dice() {
    if ((await this.page.getAttribute("#cup", "aria-pressed")) !== "true") await this.tap("#cup");
    return (await this.page.getAttribute("#hand", "aria-label")).split(".")[0].match(/\d/g).map(Number);
  }

  /** Picks a move without playing it: the lowest bid on some face, and after a few bids a call. */
  async choose() {
    const { open, bids, hasExact } = await this.page.evaluate(() => ({
      open: [...document.querySelectorAll("#faces button")].flatMap((face, index) => (face.disabled ? [] : [index + 1])),
      bids: document.querySelectorAll("#bids li").length,
      hasExact: !document.querySelector("#exact").disabled,
    }));
    this.moves += 1;
    if (open.length > 0 && bids < BIDS_BEFORE_A_CALL) return this.tryTap(`#faces > :nth-child(${open[this.moves % open.length]})`);
    return this.tryTap(hasExact && this.moves % 3 === 0 ? "#exact" : "#challenge");
  }

  /** Plays until the result shows, and returns it. `pause` is awaited at each "turn", "reveal" and "result". */
  async playOut(pause = async () => {}) {
    const due = ["#result", "#lobby.after-match", "#go-on:enabled", "#picker.due button:enabled"];
    for (const deadline = Date.now() + 30 * PATIENCE; Date.now() < deadline; ) {
      await this.sees(...due);
      const screen = await this.screen();
      if (screen === "result" || screen === "lobby") {
        await pause("result");
        return this.text(screen === "result" ? "#winner" : "#lobby-title");
      } else if (screen === "reveal") {
        await pause("reveal");
        await this.tryTap("#go-on");
      } else if (await this.choose()) {
        await pause("turn");
        await this.tryTap("#confirm");
      }
    }
    throw new Error("The match does not end");
  }

  picture(path) {
    return this.page.screenshot({ path, animations: "disabled", caret: "initial" });
  }
}
