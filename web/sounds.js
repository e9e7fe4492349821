// The table's own sounds, where they cannot double: on a shared screen, and for a guest alone with computers.

import { present } from "./bulletins.js";
import { runningAudio } from "./signal.js";

/** @import { Guest } from "./guest.js" */
/** @import { Progress } from "./showdown.js" */

const EFFECTS = ["bid", "challenge", "count", "knocked_out", "match_won", "reaction", "reveal", "shake"];
const MUSIC = ["final-two", "knockout", "last-die", "palifico"];
const [EFFECT_VOLUME, MUSIC_VOLUME] = [0.6, 0.3];
/** In seconds. */
const FADE = 0.25;

/** `null` while it loads, and where the browser cannot play it. @type {Map<string, AudioBuffer | null>} */
const sounds = new Map();
/** @type {{ name: string, stop: () => void } | null} */
let music = null;
let lastCue = "";

/** @param {AudioContext} audio @param {string} name */
function load(audio, name) {
  if (!sounds.has(name)) {
    sounds.set(name, null);
    const decoded = fetch(`sounds/${name}.ogg`).then(async (answer) => audio.decodeAudioData(await answer.arrayBuffer()));
    decoded.then((sound) => sounds.set(name, sound), () => {});
  }
  return sounds.get(name);
}

/** Returns the way to stop it, if it plays. @param {string} name @param {boolean} loop */
function play(name, loop) {
  const audio = runningAudio();
  const buffer = audio && load(audio, name);
  if (!buffer) return null;
  const [source, volume] = [new AudioBufferSourceNode(audio, { buffer, loop }), new GainNode(audio, { gain: loop ? MUSIC_VOLUME : EFFECT_VOLUME })];
  source.connect(volume).connect(audio.destination);
  source.start();
  return () => {
    volume.gain.setTargetAtTime(0, audio.currentTime, FADE);
    source.stop(audio.currentTime + 5 * FADE);
  };
}

/** @param {Guest} guest */
export const soundReaction = ({ isScreen }) => isScreen && play("reaction", false);

/** The effect for what the screen shows, and what tells one such moment from the next. @param {Guest} guest @param {string} screen @param {Progress} progress */
function cueOf({ view }, screen, { isLifted, counted, isDecided }) {
  if (screen === "table" && view && view.turn !== null) return [view.round?.bids.length ? "bid" : "shake", view.at];
  if (screen !== "reveal" || view?.turn !== null) return [];
  if (!isDecided) return [counted ? "count" : isLifted ? "reveal" : "challenge", counted];
  return [view.winner !== null ? "match_won" : document.body.dataset.light === "knockout" ? "knocked_out" : ""];
}

/** @param {Guest} guest @param {string} screen @param {Progress} progress */
export function followWithSound(guest, screen, progress) {
  const [{ room }, audio] = [guest.night, runningAudio()];
  const isAlone = room !== null && present(room.people).every(({ id, kind }) => kind === "computer" || id === room.you);
  const isHeard = room !== null && room.pace > 0 && (guest.isScreen || isAlone);
  if (isHeard && audio) [...EFFECTS, ...(guest.isScreen ? MUSIC : [])].forEach((name) => load(audio, name));
  const cue = cueOf(guest, screen, progress);
  if (String(cue) !== lastCue && isHeard && cue[0]) play(String(cue[0]), false);
  lastCue = String(cue);

  const name = (isHeard && guest.isScreen && !room.is_paused && document.body.dataset.light) || "";
  if (name === (music?.name ?? "")) return;
  music?.stop();
  const stop = name && play(name, true);
  music = stop ? { name, stop } : null;
}
