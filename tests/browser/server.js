// `dice-lab serve`, run on loopback with a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PROGRAM } from "./lab.js";

export class Server {
  port = "0";

  static async open() {
    const server = Object.assign(new Server(), { folder: mkdtempSync(join(tmpdir(), "dice-server-")) });
    process.on("exit", (server.cleanUp = () => {
      server.child.kill("SIGKILL");
      rmSync(server.folder, { recursive: true, force: true, maxRetries: 3 });
    }));
    await server.start();
    return server;
  }

  /** After a kill, on the same port. */
  async start() {
    const command = ["serve", "--data", join(this.folder, "data"), "--listen", `127.0.0.1:${this.port}`, "--json"];
    this.child = spawn(PROGRAM, command, { stdio: ["ignore", "pipe", "pipe"] });
    let errors = "";
    this.child.stderr.on("data", (text) => (errors += text));
    this.ended = once(this.child, "close");
    const [line] = await Promise.race([once(createInterface(this.child.stdout), "line"), this.ended]);
    if (typeof line !== "string") throw new Error(errors);
    Object.assign(this, JSON.parse(line));
    this.port = new URL(this.url).port;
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
