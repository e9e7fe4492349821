// Keeps the screen on while the page is at a table. Only a secure page may.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let isWanted = false;

/** @param {boolean} isAtTable */
export function keepAwake(isAtTable) {
  isWanted = isAtTable;
  if (isWanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

export function setUpAwake() {
  // A hidden page loses its lock.
  document.addEventListener("visibilitychange", () => keepAwake(isWanted));
  // Safari refuses one until the page has been touched.
  addEventListener("click", async () => {
    if (!lock || (await lock)?.released === false) return;
    lock = null;
    keepAwake(isWanted);
  });
}
