// Guests in real browsers, who join any table and play it out.

import { parseArgs } from "node:util";
import { BROWSERS } from "./browsers.js";
import { NAMES } from "./lab.js";
import { Phone } from "./phone.js";
import { served } from "./relay.js";

const USAGE = "scripts/phones drive URL CODE GUESTS [--matches N] [--pictures DIR] [--size 390x760] [--language en] [--light] [--firefox]";
const { positionals: [url, code, count], values } = parseArgs({
  allowPositionals: true,
  options: {
    matches: { type: "string", default: "1" },
    pictures: { type: "string" },
    size: { type: "string", default: "390x760" },
    language: { type: "string", default: "en" },
    firefox: { type: "boolean" },
    light: { type: "boolean" },
  },
});
if (!(count >= 1 && count <= NAMES.length)) {
  console.error(`Usage: ${USAGE}`);
  process.exit(2);
}

const [width, height] = values.size.split("x").map(Number);
const look = { viewport: { width, height }, locale: values.language, colorScheme: values.light ? "light" : "dark" };

/** Takes a picture the first time that each moment comes. */
function photographer(phone, prefix) {
  const taken = new Set();
  return async (moment) => {
    if (!values.pictures || taken.has(moment)) return;
    taken.add(moment);
    await phone.picture(`${values.pictures}/${prefix}-${moment}.png`);
  };
}

async function play([name, phone]) {
  for (let match = 1; match <= Number(values.matches); match++) {
    if (match > 1) await phone.sees("#table", "#reveal");
    console.log(`${name}, match ${match}: ${await phone.playOut(photographer(phone, `${name}-${match}`))}`);
  }
  if (phone.faults.length > 0) throw new Error(phone.faults.join("\n"));
}

const browser = await BROWSERS[values.firefox ? "firefox" : "chromium"]();
try {
  const phones = new Map();
  for (const name of NAMES.slice(0, count)) {
    const phone = await Phone.open(browser, await served(`${url.split("#")[0]}#${code}`), look);
    await phone.join(name);
    if ((await phone.screen()) === "choosing") {
      await phone.tap("#taken-seats li:first-child button:last-child");
      console.log(`${name} asks for a seat`);
      await phone.sees("#waiting", "#table", "#reveal", "#result");
    }
    await photographer(phone, name)("joined");
    phones.set(name, phone);
  }
  console.log(`${count} joined`);
  await Promise.all([...phones].map(play));
} finally {
  await browser.close();
}
