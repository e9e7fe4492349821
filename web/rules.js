// The rules in force at this table, and no others.

import { fill, isStale, make, part } from "./dom.js";
import { tr, trn } from "./language.js";

/** @import { DudoOptions, DuelOptions, Game } from "./messages.js" */

export const TITLES = { duel: "Dice Duel", dudo: "Dudo" };

/** @param {Game} table */
export function drawRules(table) {
  if (!isStale(part("rules"), [table.game, table.options])) return;
  fill(part("rules-title"), TITLES[table.game]);
  const sentences = table.game === "duel" ? duelRules(table.options) : dudoRules(table.options);
  fill(part("rule-list"), ...sentences.map((rule) => make("li", "", rule)));
}

const biddingRules = () => [
  tr("A bid is about all the dice on the table: “three 4s” claims that at least three show a 4."),
  tr("page => Take turns to raise or challenge. A raise has more dice of any face, or as many dice of a higher face."),
];

/** @param {DuelOptions} options */
function duelRules(options) {
  const opener = {
    first: tr("The first seat opens every round."),
    alternating: tr("You take turns to open a round."),
    loser: tr("Whoever lost a round opens the next."),
  };
  const points = trn("{n} point", "{n} points", options.points_to_win);
  return [
    tr("You each roll five dice, and see only your own. No face is wild, and nobody loses dice."),
    ...biddingRules(),
    tr("A challenge lifts both cups. If the bid holds, the bidder takes the round; if it falls short, the challenger does."),
    opener[options.opener],
    tr("The first to {0} wins. After round {1} the higher score wins, and level scores go to a deciding round.", points, options.round_limit),
  ];
}

/** @param {DudoOptions} options */
function dudoRules(options) {
  const ones = {
    halving: tr("Ones are wild, and show a star: they count towards any face. Changing the bid to ones takes half the quantity, rounded up, and changing back takes twice plus one: after five 4s come three 1s, and after those seven 2s. Nobody opens on ones."),
    wild: tr("Ones are wild, and show a star: they count towards any face. In a bid they are the lowest face."),
    plain: tr("No face is wild."),
  };
  const exact = {
    regain: tr("On your turn you may call exact instead. If the count equals the bid, you regain a lost die; if not, you lose one. It cannot be called with two players left."),
    others_lose: tr("On your turn you may call exact instead. If the count equals the bid, everyone else loses a die; if not, you lose one."),
    off: tr("page => Nobody can call exact."),
  };
  return [
    tr("Everyone starts with {0}, and sees only their own. The last player with dice wins.", trn("{n} die", "{n} dice", options.dice)),
    ...biddingRules(),
    ones[options.ones],
    tr("A challenge lifts all cups. If the bid holds, the challenger loses a die; if it falls short, the bidder does. The loser opens the next round."),
    exact[options.exact],
    options.palifico
      ? tr("Palifico: when a round’s opener has just dropped to one die for the first time, and three or more are in, that round has no wild ones and no exact call, and the face of the first bid cannot change.")
      : tr("There are no palifico rounds."),
  ];
}
