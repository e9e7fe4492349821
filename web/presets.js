// The leader's choice of rules. The host knows them all, and says what each choice makes.

import { art } from "./dice.js";
import { action, fill, isStale, make, part, refill } from "./dom.js";
import { optionInWords, valueInWords } from "./house.js";
import { queryFor } from "./guide.js";
import { fetchJson, waitToRetry } from "./site.js";

/** @import { Guest } from "./guest.js" */
/** @import { Game } from "./messages.js" */

/** @typedef {{ name: string, title: string, sentence: string, rules: Game }} Preset */
/** @typedef {string | number | boolean} Value */
/** @typedef {{ name: string, chosen: Value, values: { value: Value, rules: Game }[] }} Choice */

/** @param {string | null | undefined} name */
const pictureOf = (name) => (name === "duel" ? "emblem-duel" : `preset-${name ?? "house"}`);

export class Presets {
  /** @param {Guest} guest @param {() => void} redraw */
  constructor(guest, redraw) {
    this.guest = guest;
    this.redraw = redraw;
    /** The last that came, which may be for earlier rules. @type {{ presets: Preset[], chosen: string | null, options: Choice[] } | null} */
    this.offer = null;
    this.query = "";
    this.isFetching = false;
  }

  get chosen() {
    return this.offer?.presets.find(({ name }) => name === this.offer?.chosen);
  }

  get picture() {
    return pictureOf(this.offer?.chosen);
  }

  /** @param {Game} rules */
  follow(rules) {
    const query = `language=${document.documentElement.lang}&${queryFor(rules)}`;
    if (query !== this.query && !this.isFetching && this.guest.status === "seated") this.fetch(query);
    if (this.guest.night.isLeader && isStale(part("presets"), this.offer)) this.draw();
  }

  /** @param {string} query */
  async fetch(query) {
    this.isFetching = true;
    const offer = await fetchJson(`presets?${query}`);
    if (offer) [this.offer, this.query] = [offer, query];
    else await waitToRetry();
    this.isFetching = false;
    this.redraw();
  }

  draw() {
    const { presets = [], chosen, options = [] } = this.offer ?? {};
    const choose = (/** @type {Game} */ rules) => this.guest.wish({ lead: { rules } });
    const card = (/** @type {Preset} */ { name, title, sentence, rules }) => {
      const made = action(`preset ${name}`, "", () => choose(rules));
      made.setAttribute("aria-pressed", String(name === chosen));
      fill(made, art(pictureOf(name)), make("span", "", make("b", "", title), make("span", "note", sentence)));
      return made;
    };
    const row = (/** @type {Choice} */ { name, chosen, values }) => {
      const list = Object.assign(document.createElement("select"), { name });
      list.append(...values.map(({ value }) => new Option(valueInWords(name, value), String(value), false, value === chosen)));
      list.onchange = () => choose(values[list.selectedIndex].rules);
      list.dataset.key = name;
      return make("label", "setting", make("span", "", optionInWords(name)), list);
    };
    refill(part("preset-list"), ...presets.map(card));
    refill(part("options"), ...options.map(row));
  }
}
