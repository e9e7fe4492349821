// Which screen shows, and the heading above it.

import { drawAsking, drawChoosing } from "./asking.js";
import { drawCup } from "./cup.js";
import { openDialog } from "./dialogs.js";
import { button, fill, find, isStale, part } from "./dom.js";
import { drawEvening } from "./evening.js";
import { drawFront } from "./front.js";
import { tr } from "./language.js";
import { drawResult, drawWaiting } from "./lists.js";
import { drawLobby } from "./lobby.js";
import { hasExact, isMyTurn, isPlaying } from "./messages.js";
import { drawNotice } from "./notice.js";
import { drawPodium } from "./podium.js";
import { settle } from "./presses.js";
import { drawReveal } from "./reveal.js";
import { drawJoin, isAtFront } from "./seating.js";
import { site } from "./site.js";
import { drawTable } from "./table.js";
import { problemInWords } from "./words.js";

/** @import { Guest } from "./guest.js" */
/** @import { Guide } from "./guide.js" */

/**
 * @typedef {object} Parts Those that keep a state of their own.
 * @property {import("./picker.js").Picker} picker
 * @property {Guide} guide
 * @property {import("./presets.js").Presets} presets
 * @property {import("./showdown.js").Showdown} showdown
 */

/** In pixels: too little to bring another button under a finger. */
const SLIGHT_SHIFT = 8;

/** Where a screen's last controls are. @param {string} screen */
const footOf = (screen) => part(screen).lastElementChild?.getBoundingClientRect().bottom ?? 0;

/** @param {Guest} guest @param {boolean} isRevealing */
function screenOf(guest, isRevealing) {
  const [{ status, view, waiting }, { room }] = [guest, guest.night];
  if (status === "outside" || status === "joining") return isAtFront(guest) ? "front" : "join";
  if (status === "choosing" || status === "asking") return status;
  // A result stays readable after the host has gone.
  const isOver = view !== null && view.winner !== null;
  if (status === "replaced" || (status === "closed" && !isOver && room?.stage !== "over")) return "pause";
  if (room?.stage === "over") return "podium";
  if (room && (view ? isOver && !isRevealing : waiting)) return "lobby";
  if (view) return isRevealing && view.reveal ? "reveal" : isOver ? "result" : "table";
  return waiting ? "waiting" : "pause";
}

/** @param {Guest} guest @param {Parts} parts @param {boolean} isRevealing */
export function drawScreen(guest, parts, isRevealing) {
  const [{ view, waiting }, { room }, { picker, guide, presets, showdown }] = [guest, guest.night, parts];
  const [screen, before] = [screenOf(guest, isRevealing), document.body.dataset.screen];
  const footBefore = footOf(screen);
  document.body.dataset.screen = screen;
  for (const section of document.querySelectorAll(".screen")) section.toggleAttribute("hidden", section.id !== screen);

  drawHeader(guest, guide, screen);
  if (screen === "front") drawFront(guest);
  if (screen === "join") drawJoin(guest);
  if (screen === "choosing") drawChoosing(guest);
  if (screen === "asking") drawAsking(guest);
  if (screen === "pause") drawPause(guest);
  if (screen === "waiting" && waiting) drawWaiting(waiting);
  if (screen === "reveal" && view?.reveal) drawReveal(view, view.reveal, room && showdown);
  if (screen === "lobby" && room) drawLobby(guest, room, presets, guide.words?.title ?? "…");
  if (screen === "podium") drawPodium(guest);
  if (screen === "result" && view) drawResult(view);
  if (screen === "table" && view) {
    drawTable(view, guest.absences);
    drawCup(view);
    picker.draw();
  }
  drawEvening(guest, parts, screen);
  drawNotice(guest, screen);
  const canResign = view !== null && isPlaying(view) && screen !== "podium";
  button("ask-resign").hidden = !canResign;
  // The question was about that match, and no other.
  if (isStale(part("resigning"), [canResign, view?.match])) find("resigning", HTMLDialogElement).close();

  if (screen !== before) scrollTo(0, 0);
  const offer = [screen, screen === "table" && picker.legal.length > 0 && view?.at, screen === "reveal" && view?.reveal?.round];
  const hasChanged = isStale(document.body, offer) || Math.abs(footOf(screen) - footBefore) > SLIGHT_SHIFT;
  if (hasChanged && !openDialog()) settle();

  // Keys and screen readers would otherwise be left on something that has gone.
  const focused = document.activeElement;
  if (screen !== before || (focused instanceof HTMLButtonElement && focused.disabled)) {
    const start = part(screen).querySelector("h2[tabindex], #turn");
    if (start instanceof HTMLElement && !openDialog()) start.focus({ preventScroll: true });
  }
}

/** A title, and what helps. @param {Guest} guest */
function pauseInWords({ status, problem }) {
  if (status === "replaced") return [tr("You are playing in another tab"), tr("Your seat was opened again, so this page has stopped.")];
  if (status === "closed") return [tr("The table has closed"), tr("If the match is continued, this page returns to your seat by itself.")];
  if (site.serves) return [tr("Finding the table…"), problem ? problemInWords(problem) : tr("This page returns to it by itself.")];
  return [tr("Finding the table…"), tr("If this takes long, check that you are on the same Wi-Fi as the table, and that it is still open.")];
}

/** @param {Guest} guest */
function drawPause(guest) {
  const [title, help] = pauseInWords(guest);
  fill(part("pause-title"), title);
  fill(part("pause-text"), help);
  part("play-here").hidden = guest.status !== "replaced";
}

/** @param {Guest} guest @param {Guide} guide @param {string} screen */
function drawHeader({ view, waiting, status, night }, guide, screen) {
  const table = screen === "lobby" ? (night.room?.rules ?? null) : (view ?? (waiting?.game ? waiting : null));
  guide.follow(table, status === "seated");
  const title = screen === "lobby" || screen === "podium" ? "Dice Duel" : guide.title;
  const round = screen === "table" ? view?.round : null;
  const number = screen === "reveal" ? view?.reveal?.round : round?.number;
  fill(part("heading"), number ? tr("Round {0}", number) : title);
  document.title = view && isMyTurn(view) && status === "seated" && !night.isHalted ? `● ${tr("Your turn")} · ${title}` : title;
  part("open-rules").hidden = part("read-rules").hidden = !table || screen === "podium";
  part("exact-key").hidden = !view || !hasExact(view);
}
