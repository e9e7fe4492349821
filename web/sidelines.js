// What a guest without dice does: guess whether the bid is true, and ask for the seat of someone who is away.

import { askFromSidelines } from "./applying.js";
import { present } from "./bulletins.js";
import { badge, bidMark } from "./dice.js";
import { action, button, fill, isStale, isolated, make, part, refill, write } from "./dom.js";
import { tr, trn } from "./language.js";
import { isPlaying, nameOf, readBid } from "./messages.js";
import { inWords } from "./words.js";

/** @import { Guest } from "./guest.js" */
/** @import { View } from "./messages.js" */
/** @import { Night } from "./night.js" */

/** More people in a line have only their faces. */
const MOST_NAMED = 4;
const ANSWERS = /** @type {const} */ ([["guess-true", true], ["guess-false", false]]);

/** @param {Guest} guest */
export function setUpSidelines(guest) {
  for (const [id, isTrue] of ANSWERS) button(id).onclick = () => guest.wish({ guess: { bid: guest.night.offer?.bid, is_true: isTrue } });
}

/** @param {Night} night @param {View} view */
export function whyWatching({ me }, view) {
  if (!me || me.sits_out || view.seat !== null) return "";
  return me.is_next ? tr("This match began without you. You are dealt in for the next.") : tr("The seats go round in turn, and yours will come.");
}

/** @param {Guest} guest @param {View} view */
export function drawSidelines(guest, view) {
  const { night, absences, request, status } = guest;
  const { offer, guess, me } = night;
  drawBench(night, view);
  const isIdle = me !== undefined && !isPlaying(view);
  part("sidelines").hidden = !isIdle;
  if (!isIdle) return;
  const question = offer ? [tr("Is it true?"), bidMark(readBid(offer.bid), view.round?.wild ?? false)] : [tr("Guess each bid for points.")];
  if (isStale(part("question"), offer?.bid)) fill(part("question"), ...question);
  for (const [id, isTrue] of ANSWERS) {
    const points = offer && (isTrue ? offer.if_true : offer.if_false);
    button(id).disabled = !offer || status !== "seated";
    button(id).setAttribute("aria-pressed", String(guess !== null && guess.bid === offer?.bid && guess.is_true === isTrue));
    if (isStale(button(id), points)) fill(button(id), isTrue ? tr("True") : tr("False"), points !== null && make("small", "", ` +${points}`));
  }
  const said = guess && inWords(readBid(guess.bid));
  const own = said && (guess.is_true ? tr("Your guess: {0} is true.", said) : tr("Your guess: {0} is false.", said));
  write(part("own-guess"), own || trn("{n} point from guesses", "{n} points from guesses", me.guess_points));

  const isLive = (/** @type {number} */ seat) => view.ranks[seat] === null && !view.players[seat].is_computer;
  part("skip-to-end").hidden = !night.isLeader || [...view.ranks.keys()].some(isLive);
  const empty = request || view.seat !== null ? [] : absences.away.filter(isLive);
  const takeOver = (/** @type {number} */ seat) => action("take-over", tr("Take over from {0}", nameOf(view, seat)), () => askFromSidelines(guest, seat), String(seat));
  if (isStale(part("empty-seats"), empty.map((seat) => nameOf(view, seat)))) refill(part("empty-seats"), ...empty.map(takeOver));
}

/** Those who watch, where there is room for them. @param {Night} night @param {View} view */
function drawBench({ room }, view) {
  const watchers = present(room?.people ?? []).filter(({ id, kind, is_away }) => kind !== "computer" && !is_away && view.players.every((player) => player.id !== id));
  part("bench").hidden = watchers.length === 0;
  if (!isStale(part("bench"), watchers.map(({ id }) => id))) return;
  part("bench").classList.toggle("many", watchers.length > MOST_NAMED);
  fill(part("bench"), ...watchers.map((person) => make("li", "who", badge(person), isolated(person.name))));
}

/** At the verdict. @param {Night} night @param {number} round */
export function drawGuesses(night, round) {
  const guesses = night.verdict?.round === round ? night.verdict.guesses : [];
  if (!isStale(part("guesses"), guesses)) return;
  const entries = guesses.flatMap(({ id, points }) => {
    const person = night.person(id);
    return person ? [make("li", "who", badge(person), isolated(person.name), " ", make("b", points ? "good" : "bad", points ? `+${points}` : tr("wrong")))] : [];
  });
  part("guesses").classList.toggle("many", entries.length > MOST_NAMED);
  fill(part("guesses"), ...(entries.length > 0 ? [make("li", "note", tr("Guesses")), ...entries] : []));
}

/** @param {Night} night */
export function guessInWords({ verdict, room }) {
  const own = verdict?.guesses.find(({ id }) => id === room?.you);
  if (!own) return "";
  return own.points ? trn("Your guess wins {n} point.", "Your guess wins {n} points.", own.points) : tr("Your guess was wrong.");
}
