// A move needs the player's intent. This tells a press that is meant from one that only arrived.

/** Longer than the gap in a double tap, and shorter than it takes to read a new control. */
const SETTLING = 350;
/** Presses of Enter or Space, or taps on one place, that follow each other within this time are one run. */
const RUN_GAP = 700;
/** In pixels: how far a finger strays between two taps. */
const SAME_PLACE = 24;
/** They stay where they are, and commit to nothing. */
const HARMLESS = "header button, #cup, #reactions button";
/** Enter and Space are one place, off the screen. */
const KEYS = { clientX: -1000, clientY: -1000 };

/** `button` is the first that it pressed. @type {{ start: number, last: number, place: typeof KEYS, button?: Element } | null} */
let run = null;
/** @type {KeyboardEvent | null} */
let lastKey = null;
let settledAt = -Infinity;
let timer = 0;

/** For when the controls have changed or moved. No run that begins before they have settled presses anything. */
export function settle() {
  settledAt = performance.now() + SETTLING;
  document.body.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("settling"), SETTLING);
}

/** @param {number} time @param {typeof KEYS} place @param {boolean} isHeld */
function notePress(time, place, isHeld = false) {
  const distance = run ? Math.hypot(place.clientX - run.place.clientX, place.clientY - run.place.clientY) : Infinity;
  const goesOn = run && distance < SAME_PLACE && (isHeld || time - run.last < RUN_GAP);
  // A key that was already down when this page got the focus began before anything here.
  run = { ...(goesOn && run ? run : { start: isHeld ? -Infinity : time }), last: time, place };
}

/** @param {MouseEvent} event */
function guard(event) {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button) return;
  // A click that the page makes for a key belongs to that key, however late the page hears of it.
  const time = lastKey?.eventPhase ? lastKey.timeStamp : event.timeStamp;
  // A screen reader can click with no press before it.
  if (!run || time - run.last >= RUN_GAP) notePress(event.timeStamp, event);
  if (run && (run.button ??= button) === button && (run.start > settledAt || button.matches(HARMLESS))) return;
  event.preventDefault();
  event.stopPropagation();
}

export function setUpPresses() {
  /** @param {KeyboardEvent} event */
  const noteKey = (event) => {
    lastKey = event;
    if (event.key === "Enter" || event.key === " ") notePress(event.timeStamp, KEYS, event.repeat);
    else run = null;
  };
  /** @param {Event} event */
  const noteRelease = ({ timeStamp }) => run && (run.last = timeStamp);
  addEventListener("keydown", noteKey, true);
  addEventListener("pointerdown", (event) => notePress(event.timeStamp, event), true);
  addEventListener("keyup", noteRelease, true);
  addEventListener("pointerup", noteRelease, true);
  addEventListener("click", guard, true);
  // A tap that unlocks the phone, or brings the page forward, is not for the page.
  document.addEventListener("visibilitychange", settle);
}
