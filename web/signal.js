// Reaching a guest who is not looking: a buzz, a tone, and words for a screen reader.

import { make, part } from "./dom.js";
import { recall } from "./memory.js";

/** Each note's pitch in hertz, and its start in seconds. */
const [CHIME, ALARM] = [[[587, 0], [880, 0.12]], [[988, 0], [988, 0.18], [740, 0.36]]];
/** Resuming can wait for the next touch, and by then the tone would tell nothing. */
const LATEST_CHIME = 3000;
const SPOKEN_LINES = 4;

/** @type {AudioContext | undefined} */
let audio;
let wasTouched = false;

export const isSoundOn = () => recall("sound") !== "off";

/** An iPhone interrupts the sound when its screen locks, and does not resume it unasked. */
async function wakeAudio() {
  // An iPhone on silent mutes every other kind of session.
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: isSoundOn() ? "playback" : "auto" });
  if (!wasTouched || !window.AudioContext) return;
  if (isSoundOn()) await (audio ??= new AudioContext()).resume().catch(() => {});
  else await audio?.suspend().catch(() => {});
}

/** A browser lets a page buzz and sound only once it has been touched. */
export function setUpSignal() {
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => {
      wasTouched = true;
      wakeAudio();
    });
  }
  document.addEventListener("visibilitychange", () => document.hidden || wakeAudio());
}

export const runningAudio = () => (isSoundOn() && audio?.state === "running" ? audio : undefined);

export const signalTurn = () => signal(CHIME, [70, 60, 70]);

export const signalWarning = () => signal(ALARM, [200, 80, 200, 80, 200]);

/** @param {number[][]} notes @param {number[]} buzz */
async function signal(notes, buzz) {
  if (wasTouched) navigator.vibrate?.(buzz);
  const due = performance.now();
  await wakeAudio();
  if (!isSoundOn() || audio?.state !== "running" || performance.now() - due > LATEST_CHIME) return;
  for (const [frequency, delay] of notes) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    const start = audio.currentTime + delay;
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.12, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

/** Lines are added, so that a quick second one does not cut off the first. @param {string} text */
export function say(text) {
  const spoken = part("spoken");
  if (text) spoken.append(make("p", "", text));
  while (spoken.children.length > SPOKEN_LINES) spoken.firstElementChild?.remove();
}
