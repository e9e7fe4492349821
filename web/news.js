// Tells of each step aloud, and signals the guest's turn.

import { palificoInWords, tamingInWords } from "./hints.js";
import { tr } from "./language.js";
import { resultInWords } from "./lists.js";
import { isMyTurn, nameOf, standingBid } from "./messages.js";
import { callInFull, outcomeInWords } from "./reveal.js";
import { guessInWords } from "./sidelines.js";
import { say, signalTurn } from "./signal.js";
import { inWords } from "./words.js";

/** @import { View } from "./messages.js" */

/** @param {View | null} before @param {View} view @param {boolean} isCounting The outcome then waits for `tellVerdict`. */
export function tellNews(before, view, isCounting) {
  const known = before?.match === view.match ? before : null;
  if (known?.at === view.at) return;
  const { reveal, round, turn, winner } = view;
  const [standing, isNewRound] = [standingBid(view), turn !== null && round?.number !== known?.round?.number];
  const ending = known && reveal?.round !== known.reveal?.round ? reveal : null;
  const news = [
    ending && callInFull(view, ending),
    ending && !isCounting && outcomeInWords(view, ending),
    ...view.resigned.slice(known?.resigned.length ?? Infinity).map((seat) => tr("{0} resigns.", nameOf(view, seat))),
    isNewRound && round && `${tr("Round {0}", round.number)}. ${palificoInWords(view)}`,
    standing && `${tr("{0} bids", nameOf(view, standing.seat))} ${inWords(standing)}.`,
    standing && round?.tamed_at === (round?.bids.length ?? 0) - 1 && tamingInWords(view),
    isMyTurn(view) && `${tr("Your turn")}.`,
    view.may_exact && tr("You may call exact, even out of turn."),
    winner !== null && !isCounting && resultInWords(view),
  ];
  say(news.filter(Boolean).join(" "));
  if (isMyTurn(view)) signalTurn();
}

/** @param {import("./guest.js").Guest} guest */
export function tellVerdict({ view, night }) {
  if (view?.reveal) say([outcomeInWords(view, view.reveal), guessInWords(night), view.winner !== null && resultInWords(view)].filter(Boolean).join(" "));
}
