// Between a night's matches: who is there, how they stand, and what is played next.

import { present } from "./bulletins.js";
import { art } from "./dice.js";
import { action, button, fill, isStale, isolated, make, part, refill, write } from "./dom.js";
import { drawInvitation } from "./invitation.js";
import { tr, trn } from "./language.js";
import { resultInWords } from "./lists.js";
import { site } from "./site.js";
import { drawContest, levelNames, personRow } from "./standings.js";

/** @import { Room } from "./bulletins.js" */
/** @import { Guest } from "./guest.js" */
/** @import { Presets } from "./presets.js" */

/** @param {Guest} guest */
export function setUpLobby(guest) {
  button("start").onclick = () => guest.wish({ start: true });
  button("sit-out").onclick = () => guest.wish({ sit_out: true });
  button("deal-in").onclick = () => guest.wish({ back: true });
}

/** @param {number} seconds */
export const clockInWords = (seconds) => (seconds ? trn("{n} second a turn", "{n} seconds a turn", seconds) : tr("No clock"));

/** @param {Room} room */
const lacksPlayers = ({ people }) => people.filter((person) => person.is_next).length < 2;

/** Whether this guest plays next, and why not. @param {Guest} guest @param {Room} room */
function outlook({ night }, room) {
  const { me, isLeader } = night;
  const leader = night.person(room.leader);
  if (me?.sits_out) return tr("You sit out, and are not dealt in.");
  if (lacksPlayers(room)) return isLeader ? tr("Invite someone, or add a computer.") : tr("It takes at least {0} players.", 2);
  if (me && !me.is_next) return tr("The seats go round in turn, so you watch the next match, and can guess along.");
  return !isLeader && leader ? tr("{0} starts the match.", isolated(leader.name)) : "";
}

/** @param {Guest} guest @param {Room} room @param {Presets} presets @param {string} rulesTitle */
export function drawLobby(guest, room, presets, rulesTitle) {
  const { night, view, isScreen } = guest;
  const { me, isLeader, standings } = night;
  const result = view?.match === room.matches && view.winner !== null ? view : null;
  write(part("lobby-title"), result ? resultInWords(result) : isScreen ? tr("Games night") : tr("You’re at the table"));
  part("lobby").classList.toggle("after-match", result !== null);
  part("lobby-last-round").hidden = !result?.reveal;
  part("open-coach").hidden = !site.serves || !result || result.seat === null;
  part("save-record").hidden = !result;

  const ranked = standings.map((standing) => room.people.find(({ id }) => id === standing.id) ?? { ...standing, has_left: true });
  const people = [...ranked, ...present(room.people).filter(({ id }) => !ranked.some((it) => it.id === id))];
  fill(part("people-title"), standings.length > 0 ? tr("The night so far") : tr("At the table"));
  part("people").classList.toggle("unranked", standings.length === 0);
  part("people").classList.toggle("many", people.length > 8);
  if (isStale(part("people"), [people, standings, room.leader])) fill(part("people"), ...people.map((person) => personRow(night, person, true)));
  drawContest(part("contest"), night);

  const isInviting = isScreen || (isLeader && room.matches === 0);
  part("lobby-invitation").hidden = !isInviting;
  part("lobby-invite").hidden = isInviting;
  if (isInviting) drawInvitation(part("lobby-invitation"), room.code);
  drawNextMatch(guest, room, presets, rulesTitle);

  write(part("outlook"), outlook(guest, room));
  write(part("start"), room.matches > 0 ? tr("Next match") : tr("Start the match"));
  part("start").hidden = !isLeader;
  button("start").disabled = lacksPlayers(room) || guest.status !== "seated";
  part("deal-in").hidden = !me?.sits_out;
  part("sit-out").hidden = !me || me.sits_out;
  part("lobby-end").hidden = !isLeader || standings.length === 0;
}

/** @param {Guest} guest @param {Room} room @param {Presets} presets @param {string} rulesTitle */
function drawNextMatch(guest, { rules, clock }, presets, rulesTitle) {
  const { isLeader } = guest.night;
  const size = rules.game === "duel" ? trn("{n} point wins", "{n} points win", rules.options.points_to_win) : trn("{n} die each", "{n} dice each", rules.options.dice);
  const [picture, sentence] = [presets.picture, presets.chosen?.sentence];
  if (isStale(part("next-rules"), [picture, sentence, rulesTitle, size, clock])) {
    fill(part("next-rules"), art(picture), make("div", "", make("b", "", rulesTitle), make("p", "note", `${size} · ${clockInWords(clock)}`), sentence && make("p", "", sentence)));
  }
  part("leader-choices").hidden = part("computers").hidden = !isLeader;
  if (!isStale(part("levels"), null)) return;
  const levels = Object.entries(levelNames());
  refill(part("levels"), ...levels.map(([add, name]) => action(add, name, () => guest.wish({ lead: { add } }))));
}
