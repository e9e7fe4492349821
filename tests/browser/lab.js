// `dice-lab host`, run on loopback with a record in a folder of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const PROGRAM = process.env.DICE_LAB;
export const NAMES = ["Ana", "Ben", "Chloé", "Dmitri", "Emi", "Farouk", "Greta", "Hugo"];
/** The host would ask the real desktop to stay awake. */
const WITHOUT_DESKTOP = { ...process.env, DBUS_SESSION_BUS_ADDRESS: "none:", DBUS_SYSTEM_BUS_ADDRESS: "none:" };

const WILD = { ones: "wild", palifico: false, exact: "off" };
export const PRESETS = {
  "chui-niu": { ...WILD, ones: "until_bid", opening: "heads", hands: "leopard", cost: "life", lives: 3 },
  stars: { ...WILD, ones: "stars", cost: "difference", opener: "winner" },
  snyd: { ...WILD, dice: 4, ones: "joker", hands: "stairs", cost: "shed" },
};

/** Takes each hand as its faces, or as their digits. */
export const rolled = (...hands) => ({ roll: hands.map((hand) => [...hand].map(Number)) });
export const bids = (...list) => list.map((bid) => ({ bid }));

/** `seats` has a letter for each: `p` for a person, `c` for a computer. */
export function record(game, seats, options = {}, steps = []) {
  const player = (kind, seat) => ({ name: NAMES[seat], ...(kind === "c" && { computer: { level: "easy" } }) });
  return { format: 1, game, options, players: [...seats].map(player), steps };
}

/** A run of the program, which can be killed and started again in its folder. */
export class Run {
  constructor() {
    this.folder = mkdtempSync(join(tmpdir(), "dice-lab-"));
    process.on("exit", (this.cleanUp = () => {
      this.child?.kill("SIGKILL");
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    }));
  }

  /** Takes on the fields of the first line, and returns the further lines. */
  async launch(...command) {
    this.child = spawn(PROGRAM, [...command, "--json"], { env: WITHOUT_DESKTOP });
    this.errors = "";
    this.child.stderr.on("data", (text) => (this.errors += text));
    this.ended = once(this.child, "close");
    const lines = createInterface(this.child.stdout);
    const [line] = await Promise.race([once(lines, "line"), this.ended]);
    if (typeof line !== "string") throw new Error(this.errors);
    Object.assign(this, JSON.parse(line));
    return lines;
  }

  async kill() {
    this.child.kill("SIGKILL");
    await this.ended;
  }

  async close() {
    await this.kill();
    process.off("exit", this.cleanUp);
    this.cleanUp();
  }
}

export class Lab extends Run {
  static async host(match) {
    const lab = new Lab();
    lab.file = join(lab.folder, "match.json");
    writeFileSync(lab.file, JSON.stringify(match));
    await lab.start();
    return lab;
  }

  async start() {
    this.requests = [];
    const lines = await this.launch("host", this.file, "--listen", "127.0.0.1:0");
    lines.on("line", (line) => line.startsWith('{"request"') && this.requests.push(JSON.parse(line).request));
  }

  /** As the host would type it. */
  answer(text) {
    this.child.stdin.write(`${text}\n`);
  }

  saved() {
    return JSON.parse(readFileSync(this.file, "utf8"));
  }

  /** What `dice-lab show` makes of the record, which it checks by playing it. */
  shown() {
    return JSON.parse(execFileSync(PROGRAM, ["show", this.file, "--json"]));
  }
}
