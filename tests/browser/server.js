// `dice-lab serve`, run on loopback with a folder of its own.

import { join } from "node:path";
import { Run } from "./lab.js";

export class Server extends Run {
  port = "0";

  static async open() {
    const server = new Server();
    await server.start();
    return server;
  }

  /** After a kill, on the same port. */
  async start() {
    await this.launch("serve", "--data", join(this.folder, "data"), "--listen", `127.0.0.1:${this.port}`);
    this.port = new URL(this.url).port;
  }
}
