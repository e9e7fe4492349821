// Guests in real browsers, who join any table and play it out.

import { parseArgs } from "node:util";
import { BROWSERS } from "./browsers.js";
import { NAMES } from "./lab.js";
import { FEWEST_GUESTS, Party } from "./party.js";
import { Phone } from "./phone.js";
import { served } from "./relay.js";

const MOST_PEOPLE = 24;
const TELEVISION = { viewport: { width: 1920, height: 1080 } };
const { positionals: [url, code, count], values } = parseArgs({
  allowPositionals: true,
  options: {
    matches: { type: "string", default: "1" },
    pictures: { type: "string" },
    size: { type: "string", default: "390x760" },
    language: { type: "string", default: "en" },
    firefox: { type: "boolean" },
    mixed: { type: "boolean" },
    light: { type: "boolean" },
    "any-certificate": { type: "boolean" },
    night: { type: "boolean" },
    watchers: { type: "string", default: "0" },
    others: { type: "string", default: "0" },
    screen: { type: "boolean" },
  },
});
const [guests, watchers, others] = [count, values.watchers, values.others].map(Number);
const [fewest, most] = values.night ? [FEWEST_GUESTS, MOST_PEOPLE - watchers - others] : [1, NAMES.length];
if (!(guests >= fewest && guests <= most)) {
  console.error(`Usage: scripts/phones drive URL CODE GUESTS, with ${fewest} to ${most} guests. scripts/phones alone lists the options.`);
  process.exit(2);
}

const [width, height] = values.size.split("x").map(Number);
const look = { viewport: { width, height }, locale: values.language, colorScheme: values.light ? "light" : "dark" };
const [browsers, phones] = [new Map(), []];

async function open(name, hash) {
  const kind = values.firefox || (values.mixed && phones.length === 1) ? "firefox" : "chromium";
  if (!browsers.has(kind)) browsers.set(kind, BROWSERS[kind]());
  const options = { ...look, ...(name === "screen" && TELEVISION), ...(values["any-certificate"] && { ignoreHTTPSErrors: true }) };
  const phone = await Phone.open(await browsers.get(kind), await served(`${url.split("#")[0]}#${hash}`), options);
  phones.push(Object.assign(phone, { name }));
  return phone;
}

const picture = values.pictures && ((phone, name) => phone.picture(`${values.pictures}/${name}.png`));

/** Takes a picture the first time that each moment comes. */
function photographer(phone, prefix) {
  const taken = new Set();
  return (moment) => picture && taken.size < taken.add(moment).size && picture(phone, `${prefix}-${moment}`);
}

async function playMatches() {
  for (const name of NAMES.slice(0, guests)) {
    const phone = await open(name, code);
    await phone.join(name);
    if ((await phone.screen()) === "choosing") {
      await phone.tap("#taken-seats li:first-child button:last-child");
      console.log(`${name} asks for a seat`);
      await phone.sees("#waiting", "#table", "#reveal", "#result");
    }
    await photographer(phone, name)("joined");
  }
  console.log(`${guests} joined`);
  const play = async (phone) => {
    for (let match = 1; match <= Number(values.matches); match++) {
      await phone.sees("#table", "#reveal", ...(match === 1 ? ["#result"] : []));
      console.log(`${phone.name}, match ${match}: ${await phone.playOut(photographer(phone, `${phone.name}-${match}`))}`);
    }
  };
  await Promise.all(phones.map(play));
}

try {
  const table = { code: code === "new" ? undefined : code, guests, watchers, others, screens: values.screen ? 1 : 0 };
  await (values.night ? new Party({ open, picture, log: console.log }).play(table) : playMatches());
  const faults = phones.flatMap((phone) => phone.faults);
  if (faults.length > 0) throw new Error(faults.join("\n"));
} catch (error) {
  if (picture) await Promise.allSettled(phones.map((phone) => picture(phone, `${phone.name}-failed`)));
  throw error;
} finally {
  await Promise.allSettled([...browsers.values()].map(async (browser) => (await browser).close()));
}
