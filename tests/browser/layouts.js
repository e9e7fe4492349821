// What the tests of layout share: a full table at its most crowded, and a way to look it over.

import { findFlaws } from "./flaws.js";
import { rolled } from "./lab.js";
import { PICTURES } from "./stage.js";

export const NAMES = ["Ana", "Maximiliane Oberholt", "Chloé", "Dmitri", "Emi", "Farouk", "Greta", "Hugo"];
export const players = NAMES.map((name, seat) => ({ name, place: seat, is_computer: seat === 4, is_away: seat === 1 }));
export const hands = rolled("12446", "13345", "4", "22456", "11466", "23445", "14444", "23356").roll;
export const options = { dice: 5, ones: "halving", palifico: true, exact: "regain" };
export const bids = ["8x3", "9x2", "10x4", "11x5", "12x4"].map((bid, index) => [index + 3, bid]);
const legal = ["12x5", "12x6", "6x1", "13x2", "13x3", "13x4", "13x5", "challenge", "exact"];
export const score = hands.map((hand) => hand.length);
export const round = { number: 12, wild: true, palifico: false, ones: "halving", least: 1, most: 36, bids, tamed_at: null };
export const turn = {
  ...{ game: "dudo", options, in_effect: options, players, match: 1, at: 20, seat: 0, turn: 0, legal, winner: null, hand: hands[0] },
  ...{ dice: score, score, ranks: score.map(() => null), resigned: [], safe: [], may_exact: false, reveal: null, round },
};
const counted = hands.map((hand) => hand.map((face) => face === 1 || face === 4));
export const reveal = {
  ...{ round: 12, wild: true, hands, bid: "12x4", bidder: 1, caller: 2, is_exact: true, count: 17, is_caller_right: false, counted, events: [] },
  ...{ counts: [3, 2, 1, 1, 3, 2, 5, 0], change: [0, 0, -1, 0, 0, 0, 0, 0], left: score.with(2, 0) },
};
export const ended = { ...turn, at: 21, turn: null, legal: [], reveal };

/** Each of `sizes` is a width, a height, and a text size in percent. What it finds goes into `flaws`. */
export function inspector(phone, prefix, sizes, flaws) {
  const { page } = phone;
  const resize = async ([width, height, text]) => {
    await page.setViewportSize({ width, height });
    await page.evaluate(async (text) => {
      document.documentElement.style.fontSize = text === 100 ? "" : `${text}%`;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }, text);
  };
  return async (name, sign) => {
    await phone.sees(sign);
    for (const size of sizes) {
      await resize(size);
      const [label, found] = [`${prefix}-${size.join("-")}-${name}`, await page.evaluate(findFlaws)];
      flaws.push(...found.map((flaw) => `${label}: ${flaw}`));
      if (found.length > 0 || process.env.ALL_PICTURES) await page.screenshot({ path: `${PICTURES}/${label}.png`, fullPage: !sign.includes("[open]") });
    }
  };
}
