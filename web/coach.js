// After a match on a server: the coach's moments, and the record to keep.

import { showDialog } from "./dialogs.js";
import { bidMark } from "./dice.js";
import { action, button, find, isStale, make, part, refill, write } from "./dom.js";
import { tr } from "./language.js";
import { readBid } from "./messages.js";
import { openReplay } from "./replay.js";
import { problemInWords } from "./words.js";

/** @import { Lesson } from "./bulletins.js" */
/** @import { Guest } from "./guest.js" */

/** The browser needs the address only until the download has begun. */
const FILE_KEPT_FOR = 60_000;

/** @type {{ match: number, list: Lesson[] } | null} */
let review = null;
/** The match and the language that the host has been asked for, on this connection. */
let asked = "";

/** @param {Guest} guest @param {() => void} redraw */
export function setUpCoach(guest, redraw) {
  button("save-record").onclick = () => guest.wish({ record: true });
  button("open-coach").onclick = button("ask-again").onclick = () => {
    if (!review) [asked, guest.night.problem] = ["", ""];
    showDialog("coach");
    redraw();
  };
}

/** @param {NonNullable<typeof review>} moments */
export function hearMoments(moments) {
  review = moments;
}

/** @param {object} record @param {number} match */
export function saveRecord(record, match) {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(record)}\n`], { type: "application/json" }));
  const day = new Date().toLocaleDateString("sv");
  Object.assign(document.createElement("a"), { href, download: `dice-duel-${day}-match-${match}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_KEPT_FOR);
}

/** @param {Lesson} lesson @param {number} index */
function lessonCard({ round, bids, title, comment, move, better, moment }, index) {
  const shown = (/** @type {string} */ made) => (readBid(made).face ? bidMark(readBid(made), moment.round.wild) : make("b", "", made === "exact" ? tr("Exact") : tr("Challenge")));
  const played = make("span", "", make("span", "note", tr("Played")), shown(move));
  const advised = better && make("span", "good", make("span", "note", tr("Better")), shown(better));
  const replay = action("", tr("Replay"), () => openReplay(title, comment, moment, bids), String(index));
  return make("li", "card", make("h3", "", tr("Round {0}", round)), make("b", "", title), make("p", "", comment), make("div", "row", played, advised, replay));
}

/** @param {Guest} guest */
export function drawCoach({ view, night, status, token, link }) {
  const [sheet, language] = [find("coach", HTMLDialogElement), document.documentElement.lang];
  if (view?.winner === null || !view) sheet.close();
  if (status !== "seated" && !review) asked = "";
  if (!sheet.open || !view) return;
  const wanted = `${token} ${view.match} ${language}`;
  if (wanted !== asked && status === "seated") {
    [asked, review] = [wanted, null];
    link.send({ moments: { language } });
  }
  const list = review?.match === view.match ? review.list : null;
  const waiting = night.problem ? problemInWords(night.problem) : tr("The coach is thinking…");
  const words = !list ? waiting : list.length === 0 ? tr("The coach has found nothing to improve. Well played!") : "";
  write(part("coach-state"), words);
  part("ask-again").hidden = list !== null || !night.problem;
  if (isStale(part("lessons"), list)) refill(part("lessons"), ...(list ?? []).map(lessonCard));
}
