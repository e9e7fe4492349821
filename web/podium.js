// The end of a night: the podium, the others' places, and the awards.

import { inOwnLanguage } from "./bulletins.js";
import { art, badge } from "./dice.js";
import { action, button, fill, isStale, isolated, make, part, write } from "./dom.js";
import { tr, trn } from "./language.js";
import { MOODS } from "./light.js";
import { openReplay } from "./replay.js";
import { drawContest, personRow } from "./standings.js";
import { listed } from "./words.js";

/** @import { Award, Standing } from "./bulletins.js" */
/** @import { Guest } from "./guest.js" */
/** @import { Night } from "./night.js" */

const STEPS = 3;

/** @param {Guest} guest */
export function setUpPodium(guest) {
  button("play-more").onclick = () => guest.wish({ start: true });
}

/** @param {Night} night */
function headline({ standings, room }) {
  const winners = standings.filter(({ rank }) => rank === 1);
  if (winners.length === 0) return tr("The night is over");
  if (winners.length > STEPS) return tr("{0} players share the win", winners.length);
  if (winners.length > 1) return tr("{0} share the night", listed(winners.map(({ name }) => isolated(name))));
  return winners[0].id === room?.you ? tr("You win the night!") : tr("{0} wins the night", isolated(winners[0].name));
}

/** @param {Standing} standing */
function step(standing) {
  const { rank, name, points } = standing;
  const block = make("span", "block", make("b", "", String(rank)), make("span", "", trn("{n} point", "{n} points", points)));
  return make("li", `rank-${rank}`, badge(standing, rank === 1 ? MOODS.winning : MOODS.waiting), make("span", "who", isolated(name)), block);
}

/** @param {Night} night @param {Award} award */
function awardCard(night, { id, kind, title, story, match, round, bid, moment }) {
  const winner = night.person(id) ?? moment.players.find((player) => player.id === id);
  const [name, heading, text] = [isolated(winner?.name ?? ""), inOwnLanguage(title), inOwnLanguage(story)];
  const { bids } = moment.round;
  // The move's place in the round, in which the call follows the last bid.
  const move = kind === "comeback" ? -1 : kind === "call" || kind === "exact" ? bids.length : bids.findIndex(([, made]) => made === bid);
  const card = action("award", "", () => openReplay(`${heading}: ${name}`, `${tr("Match {0}, round {1}", match, round)}. ${text}`, moment, move));
  const words = make("span", "", make("b", "", heading), winner && make("span", "who", badge(winner), name), make("span", "note", text), make("span", "again", tr("Replay")));
  fill(card, art(`award-${kind}`), words);
  return make("li", "", card);
}

/** @param {Guest} guest */
export function drawPodium({ night, view }) {
  const { standings, awards } = night;
  write(part("podium-title"), headline(night));
  part("play-more").hidden = !night.isLeader;
  write(part("play-more"), view?.winner === null ? tr("Play on") : tr("One more match"));
  drawContest(part("final-contest"), night);
  if (!isStale(part("podium"), [standings, awards])) return;
  fill(part("steps"), ...standings.slice(0, STEPS).map(step));
  fill(part("also-ran"), ...standings.slice(STEPS).map((standing) => personRow(night, standing, false)));
  fill(part("awards"), ...awards.map((award) => awardCard(night, award)));
}
