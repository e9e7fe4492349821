// What a showdown counted and cost, as lists of sentences. The host says what happened.

import { tr, trn } from "./language.js";
import { hasLives, isShed, nameOf, readBid } from "./messages.js";
import { inWords, listed } from "./words.js";

/** @import { Reveal, RoundEvent, Table } from "./messages.js" */

/** Short enough to stand at a seat. @param {Pick<RoundEvent, "kind" | "count">} event */
export function eventTitle({ kind, count }) {
  const titles = {
    staircase: tr("Staircase: {0}", count),
    leopard: tr("Leopard: {0}", count),
    scatter: tr("All differ: 0"),
    heavy_loss: tr("{0} at once!", count),
    last_life: tr("Last life"),
    safe: tr("Safe"),
  };
  return titles[kind];
}

/** Whether it is a cup that counts for more than its dice. @param {RoundEvent} event */
export const isBonus = ({ kind }) => kind === "staircase" || kind === "leopard";

/** @param {Table} view @param {Reveal} reveal */
export function handsInWords(view, { events, bid }) {
  const bonus = (/** @type {RoundEvent} */ { kind, seat, count }) => {
    const [name, counted] = [nameOf(view, seat), inWords({ ...readBid(bid), quantity: count })];
    if (kind === "leopard") return tr("{0} has a leopard, which counts as {1}.", name, counted);
    return tr("{0} has a staircase, which counts as {1}.", name, counted);
  };
  const scatter = events.some(({ kind }) => kind === "scatter") ? [tr("Five different faces count nothing.")] : [];
  return [...events.filter(isBonus).map(bonus), ...scatter];
}

/** @param {Table} view @param {Reveal} reveal */
export function costInWords(view, reveal) {
  const { change, left, events } = reveal;
  const namesOf = (/** @type {string} */ kind) => events.filter((event) => event.kind === kind).map(({ seat }) => nameOf(view, seat));
  const [safe, onLastLife] = [namesOf("safe"), namesOf("last_life")];
  const out = [...change.keys()].filter((seat) => change[seat] < 0 && left[seat] === 0 && !isShed(view));
  const sentences = [
    changeInWords(view, reveal),
    ...out.map((seat) => tr("{0} is out.", nameOf(view, seat))),
    safe.length > 0 && trn("{0} is safe!", "{0} are safe!", safe.length, listed(safe)),
    onLastLife.length > 0 && tr("Last life for {0}.", listed(onLastLife)),
  ];
  return sentences.flatMap((sentence) => sentence || []);
}

/** @param {Table} view @param {Reveal} reveal */
function changeInWords(view, { change, caller, bidder, is_caller_right }) {
  const [winner, loser] = (is_caller_right ? [caller, bidder] : [bidder, caller]).map((seat) => nameOf(view, seat));
  if (view.game === "duel") return tr("Point to {0}.", winner);
  if (isShed(view)) return tr("Everyone but {0} puts a die away.", loser);
  const [losers, isInLives] = [[...change.keys()].filter((seat) => change[seat] < 0), hasLives(view)];
  if (losers.length > 1) return isInLives ? tr("Everyone but {0} loses a life.", winner) : tr("Everyone but {0} loses a die.", winner);
  if (losers.length === 1) {
    const [name, lost] = [nameOf(view, losers[0]), -change[losers[0]]];
    if (isInLives) return tr("{0} loses a life.", name);
    return lost > 1 ? tr("{0} loses {1} dice at once!", name, lost) : tr("{0} loses a die.", name);
  }
  if (change[caller] > 0) return isInLives ? tr("{0} regains a life.", winner) : tr("{0} regains a die.", winner);
  return isInLives ? tr("{0} has every life, and nobody loses one.", winner) : tr("page => {0} has a full cup, and nobody loses a die.", winner);
}
