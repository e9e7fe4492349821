// Dice, bids and players' badges, as drawings.

import { labelled, make } from "./dom.js";
import { tr, trn } from "./language.js";
import { inWords } from "./words.js";

/** For each face, its cells in a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const STAR = "M50 12 62 33.5 86 38 69.5 56.5 72.5 81 50 70.5 27.5 81 30.5 56.5 14 38 38 33.5z";
const HEART = "M50 90C22 68 6 52 6 33a22 22 0 0 1 44-4 22 22 0 0 1 44 4c0 19-16 35-44 57z";
/** More would not fit a seat, so they are one heart and a number. */
const MOST_HEARTS = 5;

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** It has both its pips and its numeral, and the style sheet shows one. @param {number} face @param {boolean} areOnesWild */
export function die(face, areOnesWild) {
  const isWild = areOnesWild && face === 1;
  const drawing = shape("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" });
  const pip = (/** @type {number} */ cell) =>
    shape("circle", { class: "pip", cx: 26 + 24 * (cell % 3), cy: 26 + 24 * Math.floor(cell / 3), r: face === 1 && !isWild ? 13 : 9.5 });
  const numeral = shape("text", { class: "numeral", x: 50, y: 75 });
  numeral.textContent = String(face);
  if (isWild) drawing.append(shape("path", { class: "star", d: STAR }));
  drawing.append(...PIPS[face].map(pip), numeral);
  return make("span", isWild ? "die wild" : "die", drawing);
}

/** @param {import("./messages.js").Bid} bid @param {boolean} areOnesWild */
export function bidMark(bid, areOnesWild) {
  const mark = make("span", "bid", make("b", "", String(bid.quantity)), make("i", "", "×"), die(bid.face, areOnesWild));
  return labelled(mark, inWords(bid));
}

/**
 * A lifted cup, sorted, with the dice that count lit.
 * @param {number[]} hand @param {boolean[]} counted @param {boolean} areOnesWild
 */
export function cupOfDice(hand, counted, areOnesWild) {
  const order = [...hand.keys()].sort((a, b) => hand[a] - hand[b]);
  const dice = order.map((index) => make("span", counted[index] ? "hit" : "missed", die(hand[index], areOnesWild)));
  return labelled(make("span", "dice", ...dice), order.map((index) => hand[index]).join(", "));
}

/** Says what the star is. */
export const wildLegend = () => [labelled(die(1, true), tr("The star")), ` ${tr("is a 1, and counts as any face")}`];

/** A row of `most` marks, of which `count` are filled. @param {number} count @param {number} most @param {string} classes @param {string} label */
export function tally(count, most, classes, label) {
  const marks = Array.from({ length: most }, (_, index) => make("i", index < count ? "full" : ""));
  return labelled(make("span", `tally ${classes}`, ...marks), label);
}

/** @param {boolean} isFull */
export function heart(isFull) {
  const drawing = shape("svg", { class: isFull ? "heart full" : "heart", viewBox: "0 0 100 100", "aria-hidden": "true" });
  drawing.append(shape("path", { d: HEART }));
  return drawing;
}

/** @param {number} lives @param {number} most */
export function hearts(lives, most) {
  const marks = most > MOST_HEARTS ? [heart(lives > 0), make("b", "", String(lives))] : Array.from({ length: most }, (_, index) => heart(index < lives));
  return labelled(make("span", "tally lives", ...marks), trn("{n} life", "{n} lives", lives));
}

/** One of the host's pictures, which says nothing that the text beside it does not. @param {string} name */
export const art = (name) => Object.assign(document.createElement("img"), { className: "art", src: `art/${name}.svg`, alt: "" });

/** @typedef {{ id?: number, place?: number, colour?: number, face?: string, character?: string, computer?: { character?: string } }} Likeness */

/** The class that has a player's paints. @param {Likeness} player */
export const paintsOf = ({ colour, place }) => `seat-${colour ?? place}`;

/** A player's face in a ring of their colour, or else a small cup. @param {Likeness} player @param {number} mood Only a character has any. */
export function badge(player, mood = 0) {
  const [made, character] = [make("span", `badge ${paintsOf(player)}`), player.character ?? player.computer?.character];
  // The usual expression lies beneath, for as long as another takes to load.
  const pictures = character ? [...new Set([mood, 0])].map((shown) => `${shown}-${character}`) : player.face ? [`face-${player.face}`] : [];
  made.classList.toggle("face", pictures.length > 0);
  made.style.backgroundImage = pictures.map((name) => `url("art/${encodeURIComponent(name)}.svg")`).join();
  if (player.id !== undefined) made.dataset.person = String(player.id);
  return made;
}
