// The end of a round: every cup lifted, and the dice counted one by one.

import { badge, bidMark, die, wildLegend } from "./dice.js";
import { button, fill, isStale, labelled, make, part } from "./dom.js";
import { tr } from "./language.js";
import { resultInWords } from "./lists.js";
import { isMyTurn, nameOf, readBid } from "./messages.js";
import { inWords } from "./words.js";

/** @import { Reveal, View } from "./messages.js" */

/** @param {View} view @param {Reveal} reveal */
export function drawReveal(view, reveal) {
  const goOn = button("go-on");
  goOn.disabled = view.turn === null && view.winner === null;
  const onward = view.winner !== null ? tr("page => See the result") : isMyTurn(view) ? tr("Your turn") : tr("Next round");
  fill(goOn, goOn.disabled ? tr("Shaking the cups…") : onward);
  fill(part("decided"), view.winner !== null && resultInWords(view, view.winner));
  if (!isStale(part("reveal"), [view.match, reveal])) return;

  const bid = readBid(reveal.bid);
  let counted = 0;
  const shown = (/** @type {number} */ face) => {
    const one = die(face, reveal.wild);
    if (face !== bid.face && !(reveal.wild && face === 1)) return make("span", "missed", one);
    const hit = make("span", "hit", one, make("b", "", String(++counted)));
    hit.style.setProperty("--place", String(counted / reveal.count));
    return hit;
  };
  const row = (/** @type {number[]} */ hand, /** @type {number} */ seat) => {
    const [faces, change] = [[...hand].sort(), reveal.change[seat]];
    const mark = change !== 0 && make("span", change > 0 ? "change good" : "change bad", change > 0 ? "+1" : "−1");
    const who = make("span", "who", badge(seat), nameOf(view, seat), mark);
    return hand.length > 0 && make("li", "", who, labelled(make("span", "dice", ...faces.map(shown)), faces.join(", ")));
  };
  fill(part("call"), callInWords(view, reveal));
  part("hands").dataset.count = String(reveal.hands.filter((hand) => hand.length > 0).length);
  fill(part("hands"), ...reveal.hands.map(row));
  const holds = reveal.is_exact === reveal.is_caller_right;
  const [yes, no] = reveal.is_exact ? [tr("Exact"), tr("page => Not exact")] : [tr("True"), tr("False")];
  fill(
    part("verdict"),
    make("div", "", bidMark(bid, reveal.wild), make("span", holds ? "stamp good" : "stamp bad", holds ? yes : no)),
    make("p", "", countInWords(reveal)),
    hasWilds(reveal) && make("p", "terms", ...wildLegend()),
    make("p", "consequence", consequences(view, reveal)),
  );
}

/** @param {View} view @param {Reveal} reveal */
export function revealInWords(view, reveal) {
  return `${callInWords(view, reveal)}: ${inWords(readBid(reveal.bid))}. ${countInWords(reveal)} ${consequences(view, reveal)}`;
}

/** @param {View} view @param {Reveal} reveal */
function callInWords(view, { is_exact, caller, bidder }) {
  return is_exact ? tr("page => {0} calls exact", nameOf(view, caller)) : tr("{0} challenges {1}", nameOf(view, caller), nameOf(view, bidder));
}

/** Whether any one counted as another face. @param {Reveal} reveal */
const hasWilds = ({ bid, wild, hands }) => wild && readBid(bid).face !== 1 && hands.flat().includes(1);

/** @param {Reveal} reveal */
function countInWords(reveal) {
  const dice = inWords({ quantity: reveal.count, face: readBid(reveal.bid).face });
  return tr("The table shows {0}.", hasWilds(reveal) ? tr("{0}, counting wild 1s", dice) : dice);
}

/** @param {View} view @param {Reveal} reveal */
function consequences(view, { change, hands, caller }) {
  if (view.game === "duel") return tr("Point to {0}.", nameOf(view, change.indexOf(1)));
  const losers = [...change.keys()].filter((seat) => change[seat] < 0);
  const name = nameOf(view, caller);
  if (change[caller] > 0 && losers.length === 0) return tr("{0} regains a die.", name);
  if (losers.length === 0) return tr("page => {0} has a full cup, and nobody loses a die.", name);
  const loss = losers.length > 1 ? tr("Everyone but {0} loses a die.", name) : tr("{0} loses a die.", nameOf(view, losers[0]));
  const out = losers.filter((seat) => hands[seat].length === 1).map((seat) => tr("{0} is out.", nameOf(view, seat)));
  return [loss, ...out].join(" ");
}
