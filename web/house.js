// The names of the house options and of their values, as the window has them.

import { tr } from "./language.js";

/** @param {string} option */
export function optionInWords(option) {
  const names = {
    ...{ dice: tr("Dice each"), ones: tr("Ones"), hands: tr("Special hands"), opening: tr("The first bid"), opener: tr("Who opens the next round") },
    ...{ cost: tr("A challenge costs"), lives: tr("Lives"), palifico: tr("A last die"), exact: tr("A right call of exact") },
    ...{ exact_by: tr("Who may call exact"), points_to_win: tr("Points to win") },
  };
  return Reflect.get(names, option) ?? option;
}

/** @param {string} option @param {string | number | boolean} value */
export function valueInWords(option, value) {
  const names = {
    ones: { halving: tr("Wild, at half"), wild: tr("Wild"), plain: tr("Plain"), stars: tr("Stars"), joker: tr("Jokers"), until_bid: tr("Wild until bid") },
    hands: { none: tr("special hands => None"), stairs: tr("Staircases"), leopard: tr("Leopards") },
    opening: { any: tr("Any"), heads: tr("At least one die for each player") },
    opener: { loser: tr("The loser"), winner: tr("The winner"), rotate: tr("In turn") },
    cost: { die: tr("A die"), difference: tr("The difference"), shed: tr("Others shed a die"), life: tr("A life") },
    palifico: { true: tr("With palifico"), false: tr("No palifico") },
    exact: { regain: tr("Wins one back"), others_lose: tr("Others lose one"), off: tr("No exact") },
    exact_by: { turn: tr("The player to move"), anyone: tr("Anyone") },
  };
  return Reflect.get(names, option)?.[String(value)] ?? String(value);
}
