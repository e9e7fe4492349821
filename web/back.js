// The browser's Back closes what lies over the game, and only then leaves it.

/** @type {() => (() => void) | null} */
let topLayer = () => null;
let isUnwinding = false;
let hasUnwound = false;

/** Whether the latest step in the history was the page's own, after a layer had closed. */
export const wasOwnStep = () => hasUnwound;

/** Keeps one entry in the history for as long as there is something to close. */
export function followLayers() {
  const hasEntry = history.state === "layer";
  if (isUnwinding || hasEntry === (topLayer() !== null)) return;
  isUnwinding = hasEntry;
  if (hasEntry) history.back();
  else history.pushState("layer", "");
}

/** @param {typeof topLayer} findTopLayer Returns the way to close it. */
export function setUpBack(findTopLayer) {
  topLayer = findTopLayer;
  // A reload has closed whatever was open.
  history.replaceState(null, "");
  addEventListener("popstate", () => {
    if (!isUnwinding) topLayer()?.();
    [hasUnwound, isUnwinding] = [isUnwinding, false];
    followLayers();
  });
}
