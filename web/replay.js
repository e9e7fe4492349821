// One round of the past, played again: bid by bid, and then with the cups lifted.

import { showDialog } from "./dialogs.js";
import { badge, bidMark, cupOfDice } from "./dice.js";
import { button, fill, make, part } from "./dom.js";
import { CROWD } from "./lists.js";
import { nameOf, readBid } from "./messages.js";
import { callInWords, outcomeInWords, seatsWithDice, stampOf } from "./reveal.js";

/** @import { Moment } from "./bulletins.js" */

/** In milliseconds. A long round goes faster. */
const [EACH_BID, ALL_BIDS] = [700, 4200];

/** @param {string} title @param {string} story @param {Moment} moment @param {number} move The one that mattered, by the number of bids before it. */
export function openReplay(title, story, moment, move) {
  const { players, round, reveal } = moment;
  const table = { ...moment, in_effect: moment.game === "dudo" ? moment.options : {} };
  const who = (/** @type {number} */ seat) => make("span", "who", badge(players[seat]), nameOf(table, seat));
  const draw = () => {
    const cups = seatsWithDice(table, reveal);
    const moves = [...round.bids.map(([seat, bid]) => [who(seat), bidMark(readBid(bid), round.wild)]), [make("b", "", callInWords(table, reveal))]];
    const steps = moves.map((parts, index) => make("li", index === move ? "key" : "", ...parts));
    const outcome = make("div", "outcome", stampOf(reveal), make("p", "", outcomeInWords(table, reveal)));
    const each = Math.min(EACH_BID, ALL_BIDS / steps.length);
    [...steps, outcome].forEach((shown, index) => shown.style.setProperty("--at", `${each * (index + 1)}ms`));
    const hands = make("ol", cups.length >= CROWD ? "cups crowded" : "cups", ...cups.map((seat) => make("li", "", who(seat), cupOfDice(reveal.hands[seat], reveal.counted[seat], reveal.wild))));
    hands.style.setProperty("--at", `${each * (steps.length + 0.6)}ms`);
    fill(part("replayed"), hands, make("ol", "moves", ...steps), outcome);
  };
  fill(part("replay-title"), title);
  fill(part("replay-story"), story);
  button("replay-again").onclick = draw;
  draw();
  showDialog("replay");
}
