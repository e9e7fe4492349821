// Which screen shows, and the heading and notice above it.

import { drawCup } from "./cup.js";
import { die } from "./dice.js";
import { button, fill, isStale, part } from "./dom.js";
import { drawResult, drawWaiting } from "./lists.js";
import { isMyTurn, isPlaying } from "./messages.js";
import { drawReveal } from "./reveal.js";
import { TITLES, drawRules } from "./rules.js";
import { say } from "./signal.js";
import { drawTable } from "./table.js";
import { problemInWords, words } from "./words.js";

/** @import { Guest } from "./guest.js" */

/** @param {Guest} guest @param {boolean} isRevealing */
function screenOf({ status, view, waiting }, isRevealing) {
  if (status === "outside" || status === "joining") return "join";
  // A result stays readable after the host has gone.
  const isOver = view !== null && view.winner !== null;
  if (status === "replaced" || (status === "closed" && !isOver)) return "pause";
  if (view) return isRevealing && view.reveal ? "reveal" : isOver ? "result" : "table";
  return waiting ? "waiting" : "pause";
}

/** @param {Guest} guest @param {import("./picker.js").Picker} picker @param {boolean} isRevealing */
export function drawScreen(guest, picker, isRevealing) {
  const { view, waiting, status } = guest;
  const [screen, before] = [screenOf(guest, isRevealing), document.body.dataset.screen];
  document.body.dataset.screen = screen;
  for (const section of document.querySelectorAll(".screen")) section.toggleAttribute("hidden", section.id !== screen);

  if (screen === "join") drawJoin(guest);
  if (screen === "pause") drawPause(status);
  if (screen === "waiting" && waiting) drawWaiting(waiting);
  if (screen === "reveal" && view?.reveal) drawReveal(view, view.reveal);
  if (screen === "result" && view) drawResult(view, view.winner ?? 0);
  if (screen === "table" && view) {
    drawTable(view, guest.absences);
    drawCup(view);
    picker.draw();
  }
  drawHeader(guest, screen);
  drawNotice(guest, screen);
  button("ask-resign").hidden = !(view && isPlaying(view) && status === "seated");

  // Keys and screen readers would otherwise be left on something that has gone.
  const focused = document.activeElement;
  if (screen !== before || (focused instanceof HTMLButtonElement && focused.disabled)) {
    const start = part(screen).querySelector("h2[tabindex], #turn");
    if (start instanceof HTMLElement && !document.querySelector("dialog[open]")) start.focus({ preventScroll: true });
  }
}

/** @param {Guest} guest */
function drawJoin({ status, problem }) {
  button("sit").disabled = status === "joining";
  fill(part("join-problem"), problem && problemInWords(problem));
  if (problem === "wrong_code") part("code-field").hidden = false;
}

/** @param {Guest["status"]} status */
function drawPause(status) {
  const cause = status === "replaced" || status === "closed" ? status : "connecting";
  fill(part("pause-title"), words[cause]);
  fill(part("pause-text"), words[`${cause}Help`]);
  part("play-here").hidden = status !== "replaced";
}

/** @param {Guest} guest @param {string} screen */
function drawHeader({ view, waiting, status }, screen) {
  const table = view ?? (waiting?.game ? waiting : null);
  const title = TITLES[table?.game ?? "duel"];
  const round = screen === "table" ? view?.round : null;
  const number = screen === "reveal" ? view?.reveal?.round : round?.number;
  fill(part("heading"), number ? words.round(number) : title);
  document.title = view && isMyTurn(view) && status === "seated" ? `● ${words.yourTurn} · ${title}` : title;
  part("terms").hidden = !round?.palifico && !round?.wild;
  fill(part("terms"), ...(round?.palifico ? [words.palifico] : [die(1, true), words.wildOnes]));
  part("open-rules").hidden = part("read-rules").hidden = !table;
  if (table) drawRules(table);
}

/** @param {Guest} guest @param {string} screen */
function drawNotice({ view, status, problem, absences }, screen) {
  const hasStandIn = status === "seated" && view && isPlaying(view) && absences.stand_ins.includes(view.seat ?? -1);
  const link = status === "lost" ? words.reconnecting : status === "closed" && words.closed;
  const notice = link || (problem && problemInWords(problem)) || (hasStandIn && words.standsInForYou) || "";
  const text = screen === "join" || screen === "pause" ? "" : notice;
  part("notice").hidden = !text;
  part("take-over").hidden = !hasStandIn;
  fill(part("notice-text"), text);
  if (isStale(part("notice"), text)) say(text);
}
