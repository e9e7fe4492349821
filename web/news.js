// Tells of each step aloud, and signals the guest's turn.

import { palificoInWords, tamingInWords } from "./hints.js";
import { tr } from "./language.js";
import { resultInWords } from "./lists.js";
import { isMyTurn, nameOf, standingBid } from "./messages.js";
import { revealInWords } from "./reveal.js";
import { say, signalTurn } from "./signal.js";
import { inWords } from "./words.js";

/** @import { View } from "./messages.js" */

/** @param {View | null} before @param {View} view */
export function tellNews(before, view) {
  const known = before?.match === view.match ? before : null;
  if (known?.at === view.at) return;
  const { reveal, round, turn, winner } = view;
  const [standing, isNewRound] = [standingBid(view), turn !== null && round?.number !== known?.round?.number];
  const news = [
    known && reveal && reveal.round !== known.reveal?.round && revealInWords(view, reveal),
    ...view.resigned.slice(known?.resigned.length ?? Infinity).map((seat) => tr("{0} resigns.", nameOf(view, seat))),
    isNewRound && round && `${tr("Round {0}", round.number)}. ${palificoInWords(view)}`,
    standing && `${tr("{0} bids", nameOf(view, standing.seat))} ${inWords(standing)}.`,
    standing && round?.tamed_at === (round?.bids.length ?? 0) - 1 && tamingInWords(view),
    isMyTurn(view) && `${tr("Your turn")}.`,
    view.may_exact && tr("You may call exact, even out of turn."),
    winner !== null && resultInWords(view),
  ];
  say(news.filter(Boolean).join(" "));
  if (isMyTurn(view)) signalTurn();
}
