// A guest in headless Chromium, who uses the page as a person does.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** A name for loopback that, like a home network's address, is not a secure context. */
export const PLAIN_HOST = "table.lan";
/** Only so that a failing run ends. */
const PATIENCE = 120_000;
const GLANCE = 400;
const BIDS_BEFORE_A_CALL = 3;

export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Install Chromium, or name it in CHROMIUM");
  const quiet = ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--disable-background-networking"];
  return chromium.launch({ executablePath, args: [...quiet, `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`] });
}

export class Phone {
  /** `options` are those of a Playwright context. */
  static async open(browser, url, options = {}) {
    const usual = { viewport: { width: 390, height: 760 }, locale: "en", colorScheme: "dark", reducedMotion: "reduce" };
    const context = await browser.newContext({ ...usual, ...options });
    context.setDefaultTimeout(PATIENCE);
    if (process.env.PAGE_FROM_DISK) {
      const path = (route) => join("web", new URL(route.request().url()).pathname);
      await context.route(/\.(css|js)$/, (route) => route.fulfill({ path: path(route) }));
    }
    return Phone.inTab(context, url);
  }

  static async inTab(context, url) {
    const phone = Object.assign(new Phone(), { context, page: await context.newPage(), faults: [], moves: 0 });
    phone.page.on("pageerror", (error) => phone.faults.push(error.message));
    phone.page.on("console", (line) => line.text().includes("Content Security Policy") && phone.faults.push(line.text()));
    await phone.page.goto(url);
    return phone;
  }

  /** Without `code`, the address must carry it. */
  async join(name, code) {
    await this.page.fill("#name", name);
    if (code) await this.page.fill("#code", code);
    await this.page.click("#sit");
    await this.sees("#waiting", "#table", "#reveal", "#result", "#join-problem:not(:empty)");
    const problem = await this.page.textContent("#join-problem");
    if (await this.page.isVisible("#join")) throw new Error(problem);
  }

  /** Waits until one of these is on the screen. */
  sees(...selectors) {
    return this.page.locator(selectors.map((selector) => `${selector}:visible`).join(", ")).first().waitFor();
  }

  text(selector) {
    return this.page.innerText(selector).then((text) => text.replace(/[\u2068\u2069]/g, ""));
  }

  async dice() {
    if ((await this.page.getAttribute("#cup", "aria-pressed")) !== "true") await this.page.click("#cup");
    return (await this.page.getAttribute("#hand", "aria-label")).match(/\d/g).map(Number);
  }

  /** Picks a move without playing it: the lowest bid on some face, and after a few bids a call. */
  async choose() {
    const faces = this.page.locator("#faces button:enabled");
    const [open, bids] = [await faces.count(), await this.page.locator("#bids li").count()];
    this.moves += 1;
    if (open > 0 && bids < BIDS_BEFORE_A_CALL) return faces.nth(this.moves % open).click();
    const isExact = this.moves % 3 === 0 && (await this.page.isEnabled("#exact"));
    return this.page.click(isExact ? "#exact" : "#challenge");
  }

  /** Plays until the result shows, and returns it. `pause` is awaited at each "turn", "reveal" and "result". */
  async playOut(pause = async () => {}) {
    const due = { result: "#result", reveal: "#go-on:enabled", turn: "#picker.due button:enabled" };
    for (;;) {
      await this.sees(...Object.values(due));
      const screen = await this.page.getAttribute("body", "data-screen");
      if (screen === "result") {
        await pause("result");
        return this.text("#winner");
      } else if (screen === "reveal") {
        await pause("reveal");
        await this.page.waitForTimeout(GLANCE);
        // The reveal may have given way to the next round meanwhile.
        await this.page.locator("#go-on").evaluate((button) => button.checkVisibility() && button.click());
      } else if (await this.page.locator(`${due.turn}:visible`).count()) {
        await this.choose();
        await pause("turn");
        await this.page.click("#confirm");
      }
    }
  }

  picture(path) {
    return this.page.screenshot({ path, animations: "disabled" });
  }
}
