// The end of a round: every cup lifted, and the dice counted one by one.

import { badge, bidMark, cupOfDice, heart, wildLegend } from "./dice.js";
import { button, fill, isStale, make, part, write } from "./dom.js";
import { costInWords, eventTitle, handsInWords, isBonus } from "./events.js";
import { tr } from "./language.js";
import { moodAtReveal } from "./light.js";
import { CROWD, resultInWords } from "./lists.js";
import { hasLives, isMyTurn, isShed, nameOf, readBid, seatsByPlace } from "./messages.js";
import { inWords } from "./words.js";

/** @import { Reveal, Table, View } from "./messages.js" */
/** @import { Showdown } from "./showdown.js" */

/** @param {View} view @param {Reveal} reveal @param {Showdown | null} showdown At a night. Elsewhere, the style sheet times the count. */
export function drawReveal(view, reveal, showdown) {
  const { isLifted = true, counted = Infinity, isDecided = true } = showdown?.progress ?? {};
  const [goOn, screen] = [button("go-on"), part("reveal")];
  const isWaiting = showdown ? showdown.isReady && !showdown.isRecalled : view.turn === null && view.winner === null;
  const onward = view.winner !== null ? tr("page => See the result") : isMyTurn(view) ? tr("Your turn") : tr("Next round");
  const label = !isDecided ? tr("Counting…") : isWaiting ? tr("Shaking the cups…") : onward;
  goOn.disabled = isWaiting || !isDecided;
  write(goOn, label);
  fill(part("decided"), isDecided && view.winner !== null && resultInWords(view));
  if (isStale(screen, [view.match, reveal, view.players.map(({ name }) => name)])) layOut(view, reveal);
  screen.classList.toggle("timed", showdown !== null);
  screen.classList.toggle("covered", !isLifted);
  screen.classList.toggle("undecided", !isDecided);
  for (const hit of screen.querySelectorAll("[data-first]")) hit.classList.toggle("uncounted", Number(hit.getAttribute("data-first")) > counted);
  const tally = part("tally");
  if (isStale(tally, [counted, isLifted, view.at])) fill(tally, !isDecided && make("b", "", isLifted ? String(counted) : "?"));
  if (!isStale(part("hands"), [view.match, reveal, isDecided])) return;
  const seats = seatsWithDice(view, reveal);
  part("hands").querySelectorAll(".badge").forEach((face, index) => face.replaceWith(badge(view.players[seats[index]], moodAtReveal(reveal, seats[index], isDecided))));
}

/** @param {Table} view @param {Reveal} reveal */
export const seatsWithDice = (view, reveal) => seatsByPlace(view).filter((seat) => reveal.hands[seat].length > 0);

/** @param {Reveal} reveal */
export function stampOf({ is_exact, is_caller_right }) {
  const [yes, no] = is_exact ? [tr("Exact"), tr("page => Not exact")] : [tr("True"), tr("False")];
  return is_exact === is_caller_right ? make("span", "stamp good", yes) : make("span", "stamp bad", no);
}

/** @param {View} view @param {Reveal} reveal */
function layOut(view, reveal) {
  const bid = readBid(reveal.bid);
  const seats = seatsWithDice(view, reveal);
  const countBefore = (/** @type {number} */ index) => seats.slice(0, index).reduce((sum, seat) => sum + reveal.counts[seat], 0);
  fill(part("call"), callInWords(view, reveal));
  part("hands").dataset.count = String(seats.length);
  part("hands").classList.toggle("crowded", seats.length >= CROWD);
  fill(part("hands"), ...seats.map((seat, index) => row(view, reveal, seat, countBefore(index))));
  fill(
    part("verdict"),
    make("div", "", bidMark(bid, reveal.wild), make("span", "ruling", stampOf(reveal), Object.assign(make("span", ""), { id: "tally" }))),
    make("p", "", countInWords(reveal)),
    make("p", "terms", ...onesInWords(view, reveal)),
    make("p", reveal.events.some(isBonus) ? "terms event" : "terms", ...unbroken(handsInWords(view, reveal))),
    make("p", "consequence", ...unbroken(costInWords(view, reveal))),
  );
}

/** A line ends between two sentences where it can. @param {string[]} sentences */
const unbroken = (sentences) => sentences.flatMap((sentence, index) => [index > 0 && " ", make("span", "sentence", sentence)]);

/** A seat's cup, counted on from `before`, and what became of its player. @param {View} view @param {Reveal} reveal @param {number} seat @param {number} before */
function row(view, reveal, seat, before) {
  const [events, change] = [reveal.events.filter((event) => event.seat === seat), reveal.change[seat]];
  const [cup, isWhole] = [cupOfDice(reveal.hands[seat], reveal.counted[seat], reveal.wild), events.some(isBonus)];
  /** @param {HTMLElement} counted @param {number} upTo @param {string} label */
  const number = (counted, upTo, label) => {
    counted.append(make("b", "number", label));
    counted.dataset.first = String(parseInt(label));
    counted.style.setProperty("--place", String(upTo / reveal.count));
  };
  const after = before + reveal.counts[seat];
  cup.classList.toggle("whole", isWhole);
  if (isWhole) number(cup, after, `${before + 1}–${after}`);
  else cup.querySelectorAll("span.hit").forEach((hit, index) => number(/** @type {HTMLElement} */ (hit), before + index + 1, String(before + index + 1)));
  const isGood = change > 0 || isShed(view);
  const mark = change !== 0 && make("span", isGood ? "change good" : "change bad", change > 0 ? `+${change}` : `−${-change}`, hasLives(view) && heart(true));
  const chips = events.map((event) => make("span", `chip ${event.kind}`, eventTitle(event)));
  const who = make("span", "player", make("span", "who", badge(view.players[seat]), nameOf(view, seat)), mark);
  return make("li", seat === view.seat ? "own" : "", make("div", "", who, ...chips), cup);
}

/** @param {Table} view @param {Reveal} reveal */
export const callInFull = (view, reveal) => `${callInWords(view, reveal)}: ${inWords(readBid(reveal.bid))}.`;

/** @param {Table} view @param {Reveal} reveal */
export const outcomeInWords = (view, reveal) => [...handsInWords(view, reveal), countInWords(reveal), ...costInWords(view, reveal)].join(" ");

/** @param {Table} view @param {Reveal} reveal */
export function callInWords(view, { is_exact, caller, bidder }) {
  return is_exact ? tr("page => {0} calls exact", nameOf(view, caller)) : tr("{0} challenges {1}", nameOf(view, caller), nameOf(view, bidder));
}

/** Whether any one counted as another face. @param {Reveal} reveal */
const hasWilds = ({ bid, wild, hands, counted }) => wild && readBid(bid).face !== 1 && hands.flat().some((face, index) => face === 1 && counted.flat()[index]);

/** Why the ones counted, or why they did not for once. @param {View} view @param {Reveal} reveal */
function onesInWords({ in_effect: { ones = "plain" } }, reveal) {
  const isException = ones !== "plain" && !reveal.wild && readBid(reveal.bid).face !== 1;
  return hasWilds(reveal) ? wildLegend() : isException ? [tr("Ones were not wild in this round.")] : [];
}

/** @param {Reveal} reveal */
function countInWords(reveal) {
  const dice = inWords({ quantity: reveal.count, face: readBid(reveal.bid).face });
  return tr("The table shows {0}.", hasWilds(reveal) ? tr("{0}, counting wild 1s", dice) : dice);
}
