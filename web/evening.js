// What a games night adds to whichever screen shows.

import { keepAwake } from "./awake.js";
import { drawClock } from "./clock.js";
import { drawCoach, setUpCoach } from "./coach.js";
import { fill, isStale, part } from "./dom.js";
import { drawInvitation } from "./invitation.js";
import { drawLead, setUpLead } from "./lead.js";
import { drawLeaving, setUpLeaving } from "./leaving.js";
import { drawLight } from "./light.js";
import { setUpLobby } from "./lobby.js";
import { setUpPodium } from "./podium.js";
import { drawReactionBar } from "./reactions.js";
import { closeForm } from "./seating.js";
import { drawGuesses, drawSidelines, setUpSidelines } from "./sidelines.js";
import { isLinkedAsScreen, showInAddress, site, spacedCode } from "./site.js";
import { followWithSound } from "./sounds.js";
import { drawTalk } from "./talk.js";

/** @import { Guest } from "./guest.js" */

/** @param {Guest} guest @param {() => void} redraw */
export function setUpEvening(guest, redraw) {
  for (const setUp of [setUpLobby, setUpLead, setUpLeaving, setUpSidelines, setUpPodium]) setUp(guest);
  setUpCoach(guest, redraw);
}

/** @param {Guest} guest @param {import("./screens.js").Parts} parts @param {string} screen */
export function drawEvening(guest, { presets, showdown }, screen) {
  const { view, night, isScreen, code } = guest;
  const [{ room }, { progress }] = [night, showdown];
  document.documentElement.classList.toggle("shared", isScreen);
  fill(part("corner-code"), isScreen && spacedCode(code));
  if (room) closeForm();
  if (room || screen === "front" || (isLinkedAsScreen() && !isScreen)) showInAddress(code, isScreen);
  // A sheet of one table must not stay over the next screen.
  if (isStale(part("inviting"), room?.code) && !room) document.querySelectorAll("dialog").forEach((dialog) => dialog.id === "settings" || dialog.close());
  if (room) {
    presets.follow(room.rules);
    drawInvitation(part("invitation"), room.code);
  }
  part("guess-keys").hidden = !room;
  part("talk-setting").hidden = !site.serves;
  if (screen === "table" && view) drawSidelines(guest, view);
  if (screen === "reveal" && view?.reveal) drawGuesses(night, view.reveal.round);
  drawLight(room && (screen === "table" || screen === "reveal") ? view : null, progress.isDecided);
  drawReactionBar(guest, screen);
  drawTalk(view, screen);
  drawClock(guest);
  drawLead(guest, room);
  drawLeaving(guest);
  drawCoach(guest);
  followWithSound(guest, screen, progress);
  keepAwake(view !== null || guest.waiting !== null);
}
