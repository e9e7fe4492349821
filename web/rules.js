// The rules in force at this table, and no others.

import { fill, isStale, make, part } from "./dom.js";
import { words } from "./words.js";

/** @import { Game } from "./messages.js" */

export const TITLES = { duel: "Dice Duel", dudo: "Dudo" };

/** @param {Game} table */
export function drawRules(table) {
  if (!isStale(part("rules"), [table.game, table.options])) return;
  fill(part("rules-title"), TITLES[table.game]);
  fill(part("rule-list"), ...sentences(table).map((rule) => make("li", "", rule)));
}

/** @param {Game} table */
function sentences({ game, options }) {
  const { rules } = words;
  if (game === "duel") {
    const goal = rules.goal(words.points(options.points_to_win), options.round_limit);
    return [rules.duelDice, rules.bid, rules.raise, rules.duelChallenge, rules[options.opener], goal];
  }
  const [dice, palifico] = [rules.dudoDice(words.diceCount(options.dice)), options.palifico ? rules.palifico : rules.noPalifico];
  return [dice, rules.bid, rules.raise, rules[options.ones], rules.dudoChallenge, rules[options.exact], palifico];
}
