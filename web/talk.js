// What the characters say. A remark stays long enough to be read, however soon the next move comes.

import { inOwnLanguage } from "./bulletins.js";
import { badge } from "./dice.js";
import { fill, isStale, make, part } from "./dom.js";
import { recall } from "./memory.js";
import { nameOf } from "./messages.js";
import { site } from "./site.js";

/** @import { Remark } from "./bulletins.js" */

const TIME_TO_READ = 4000;

/** @type {Remark[]} */
let remarks = [];
let [saidAt, timer] = [0, 0];

/** @param {Remark[]} news @param {() => void} redraw */
export function hearTalk(news, redraw) {
  const show = () => {
    [remarks, saidAt] = [news, performance.now()];
    redraw();
  };
  clearTimeout(timer);
  if (news.length > 0) show();
  else if (remarks.length > 0) timer = setTimeout(show, saidAt + TIME_TO_READ - performance.now());
}

/** Its place is kept while nobody speaks, so that nothing moves under a finger. @param {import("./messages.js").View | null} view @param {string} screen */
export function drawTalk(view, screen) {
  const [talk, slot] = [part("talk"), part(screen).querySelector(".talk-slot")];
  talk.hidden = !slot || !site.serves || recall("talk") === "muted" || !view?.players.some((player) => player.character);
  if (talk.hidden || !view) return;
  if (talk.parentElement !== slot) slot?.append(talk);
  if (!isStale(talk, [remarks, view.players.map(({ id }) => id)])) return;
  const line = (/** @type {Remark} */ { seat, words }) => make("p", "", badge(view.players[seat]), make("span", "unseen", nameOf(view, seat)), make("q", "", inOwnLanguage(words)));
  fill(talk, ...remarks.filter(({ seat }) => view.players[seat]?.character).map(line));
}
