// The box above the game: the connection, a move that was not played, a stand-in and a change of phones.

import { button, fill, isStale, isolated, make, part } from "./dom.js";
import { isPlaying, readBid } from "./messages.js";
import { say } from "./signal.js";
import { inWords, problemInWords, words } from "./words.js";

/** @import { Guest } from "./guest.js" */
/** @import { Handover } from "./messages.js" */

const HANDOVER_SHOWN_FOR = 15_000;

/** @type {Set<Handover>} */
const handovers = new Set();
/** @type {string[]} */
let shown = [];

/** @param {Handover} handover @param {() => void} redraw */
export function tellOfHandover(handover, redraw) {
  handovers.add(handover);
  setTimeout(() => handovers.delete(handover) && redraw(), HANDOVER_SHOWN_FOR);
  redraw();
}

/** @param {Guest} guest @param {() => void} redraw */
export function setUpNotice(guest, redraw) {
  button("take-over").onclick = () => guest.play("back");
  button("dismiss").onclick = () => {
    guest.outbox.failure = null;
    handovers.clear();
    redraw();
  };
}

/** @param {{ move: string, why: string }} failure */
function failureInWords({ move, why }) {
  if (why === "unknown") return words.fateUnknown;
  const what = new Map(Object.entries(words.notPlayed)).get(move) ?? words.bidNotPlayed(inWords(readBid(move)));
  return `${what} ${problemInWords(why)}`;
}

/** @param {Handover} handover */
const handoverInWords = ({ name, was }) => (name === was ? words.newPhone(isolated(name)) : words.tookOver(isolated(name), isolated(was)));

/** @param {Guest} guest @param {string} screen */
export function drawNotice({ view, status, token, absences, outbox }, screen) {
  const hasStandIn = status === "seated" && view && isPlaying(view) && absences.stand_ins.includes(view.seat ?? -1);
  const link = status === "lost" ? words.reconnecting : status === "closed" && words.closed;
  const news = token ? [outbox.failure && failureInWords(outbox.failure), ...[...handovers].map(handoverInWords)] : [];
  const states = [screen !== "pause" && link, link && token && outbox.sent && words.unconfirmed, hasStandIn && words.standsInForYou];
  const lines = [...states, ...news].flatMap((line) => (line ? [line] : []));
  part("notice").hidden = lines.length === 0;
  part("take-over").hidden = !hasStandIn;
  part("dismiss").hidden = Boolean(hasStandIn) || !news.some(Boolean);
  if (!isStale(part("notice"), lines)) return;
  fill(part("notice-text"), ...lines.map((line) => make("p", "", line)));
  say(lines.filter((line) => !shown.includes(line)).join(" "));
  shown = lines;
}
