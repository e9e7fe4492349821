// How to play. The host words it, and it is fetched ahead, so that it can be read without a connection.

import { cupOfDice } from "./dice.js";
import { fill, isStale, make, part } from "./dom.js";
import { tr } from "./language.js";
import { fetchJson, waitToRetry } from "./site.js";

/** @import { Game } from "./messages.js" */

/** @typedef {{ hands: number[][], counted: boolean[][], wild: boolean, sentence: string }} Example */
/** @typedef {{ title: string, steps: string[], example: Example }} Words */

/** @param {Game} rules */
export const queryFor = ({ game, options }) => `game=${game}&${Object.entries(options).map((option) => option.join("=")).join("&")}`;

export class Guide {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    /** The table's game and options, as a query. */
    this.rules = "";
    /** Those of `rules`. After a change of language, they stay until the new ones have come. @type {Words | null} */
    this.words = null;
    this.language = "";
    this.isFetching = false;
  }

  get title() {
    return this.words?.title ?? "Dice Duel";
  }

  /** @param {Game | null} table @param {boolean} isConnected */
  follow(table, isConnected) {
    const rules = table ? queryFor(table) : "";
    if (rules !== this.rules) [this.rules, this.words, this.language] = [rules, null, ""];
    const language = document.documentElement.lang;
    if (rules && isConnected && language !== this.language && !this.isFetching) this.fetch(rules, language);
    if (isStale(part("rules"), this.words)) this.draw();
  }

  /** @param {string} rules @param {string} language */
  async fetch(rules, language) {
    this.isFetching = true;
    const words = await fetchJson(`guide?language=${language}&${rules}`);
    if (!words) await waitToRetry();
    else if (rules === this.rules) [this.words, this.language] = [words, language];
    this.isFetching = false;
    this.redraw();
  }

  draw() {
    const { steps = [], example } = this.words ?? {};
    fill(part("rules-title"), this.words?.title ?? tr("Finding the table…"));
    fill(part("rule-list"), ...steps.map((step) => make("li", "", step)));
    part("rule-list").lang = part("example").lang = this.language;
    part("example").hidden = !example;
    if (!example) return;
    const cups = example.hands.map((hand, index) => cupOfDice(hand, example.counted[index], example.wild));
    fill(part("example"), ...cups, make("p", "", example.sentence));
  }
}
