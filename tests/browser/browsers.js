// The installed browsers, started headless and kept to loopback.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

/** A name for loopback that, like a home network's address, is not a secure context. */
export const PLAIN_HOST = "table.lan";

function program(variable, names) {
  const wanted = process.env[variable] ? [process.env[variable]] : names;
  const places = (name) => (name.includes("/") ? [name] : process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = wanted.flatMap(places).find(existsSync);
  if (!found) throw new Error(`Install ${wanted[0]}, or name it in ${variable}`);
  return found;
}

export const BROWSERS = {
  chromium() {
    const executablePath = program("CHROMIUM", ["chromium", "google-chrome", "chromium-browser"]);
    const names = `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
    const quiet = ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--disable-background-networking"];
    return chromium.launch({ executablePath, args: [...quiet, names] });
  },
  /** As it is shipped, over WebDriver BiDi. A later Playwright than the pinned one sends commands that the ESR lacks. */
  firefox() {
    const firefoxUserPrefs = {
      "network.dns.localDomains": PLAIN_HOST,
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "network.proxy.type": 0,
      "network.captive-portal-service.enabled": false,
      // As in a guest's Firefox, whatever automation prefers.
      "network.websocket.delay-failed-reconnects": true,
      "ui.prefersReducedMotion": 1,
    };
    return firefox.launch({ channel: "moz-firefox", executablePath: program("FIREFOX", ["firefox-esr", "firefox"]), firefoxUserPrefs });
  },
};
