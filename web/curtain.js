// Decides when the reveal is on the screen. A host may roll again at once, so the page keeps its own pace.

import { isPlaying } from "./messages.js";

/** @import { View } from "./messages.js" */

/** After this long on the screen, a reveal gives way to the next round unasked. */
const TIME_TO_READ = 5000;
const TIME_UNTIL_RESULT = 7000;

export class Curtain {
  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    this.isOpen = false;
    /** Whether the guest asked to see it again. */
    this.isRecalled = false;
    this.openedAt = 0;
    this.timer = 0;
  }

  /** @param {boolean} isOpen */
  set(isOpen, isRecalled = false) {
    clearTimeout(this.timer);
    [this.isOpen, this.isRecalled, this.openedAt] = [isOpen, isRecalled, performance.now()];
  }

  recall() {
    this.set(true, true);
    this.redraw();
  }

  close() {
    this.set(false);
    this.redraw();
  }

  /** @param {View | null} before @param {View} view */
  follow(before, view) {
    const known = before?.match === view.match ? before : null;
    if (!view.reveal || !known) {
      // Someone who arrives is shown what the table shows now.
      this.set(view.reveal !== null && view.turn === null && view.winner === null);
    } else if (view.reveal.round !== known.reveal?.round) {
      this.set(true);
    } else if (view.round?.number !== known.round?.number || (view.at !== known.at && !isPlaying(view))) {
      this.isOpen &&= performance.now() - this.openedAt < TIME_TO_READ;
    }
    if (this.isOpen && view.winner !== null && known?.winner === null) this.timer = setTimeout(() => this.close(), TIME_UNTIL_RESULT);
  }
}
