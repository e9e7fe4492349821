// Ties the page's controls to the guest.

import { followLayers, setUpBack } from "./back.js";
import { setUpCup, toggleCup } from "./cup.js";
import { Curtain } from "./curtain.js";
import { openDialog, setUpDialogs } from "./dialogs.js";
import { button, part } from "./dom.js";
import { Guest } from "./guest.js";
import { Guide } from "./guide.js";
import { tellNews } from "./news.js";
import { setUpNotice, tellOfHandover } from "./notice.js";
import { Picker } from "./picker.js";
import { setUpPresses } from "./presses.js";
import { drawScreen } from "./screens.js";
import { setUpSeating } from "./seating.js";
import { setUpSettings } from "./settings.js";
import { setUpSignal } from "./signal.js";
import { showLatestBids } from "./table.js";

/** @import { View } from "./messages.js" */

const curtain = new Curtain(draw);
const guest = new Guest(follow, (handover) => tellOfHandover(handover, draw));
const picker = new Picker(guest);
const guide = new Guide(draw);

/** @param {View | null} before */
function follow(before) {
  if (guest.view && guest.view !== before) {
    curtain.follow(before, guest.view);
    tellNews(before, guest.view);
  }
  draw();
}

function draw() {
  drawScreen(guest, picker, guide, curtain.isOpen);
  followLayers();
}

function topLayer() {
  const [dialog, { screen }] = [openDialog(), document.body.dataset];
  if (dialog) return () => dialog.close();
  if (screen === "choosing" || screen === "asking") return () => guest.withdraw();
  return screen === "reveal" && curtain.isRecalled ? () => curtain.close() : null;
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { screen } = document.body.dataset;
  if (event.ctrlKey || event.metaKey || event.altKey || openDialog() || (screen !== "table" && screen !== "reveal")) return;
  // On a layout without Latin letters, a letter goes by its place.
  const key = (/^Key/.test(event.code) && event.key > "\u024f" ? event.code.slice(3) : event.key).toLowerCase();
  const isArrow = key.startsWith("arrow");
  // A button that has the focus takes Enter and Space itself, and the list of bids its arrows.
  const isOnButton = event.target instanceof HTMLButtonElement;
  if ((isOnButton && (key === "enter" || key === " ")) || (isArrow ? event.target === part("bids") : event.repeat)) return;
  if (key === "enter") {
    // The focus may be on a button by the time that the browser acts on this key.
    event.preventDefault();
    if (screen === "reveal") button("go-on").click();
    else picker.enter();
  } else if (screen === "table" && key === "p") toggleCup();
  else if (screen === "table" && picker.press(key)) event.preventDefault();
}

button("play-here").onclick = () => guest.rejoin();
button("leave").onclick = () => guest.play("leave");
button("resign").onclick = () => guest.play("resign");
button("last-round").onclick = button("final-round").onclick = () => curtain.recall();
button("go-on").onclick = () => curtain.close();
addEventListener("keydown", pressKey);
addEventListener("resize", showLatestBids);
setUpPresses();
setUpBack(topLayer);
setUpSettings(draw);
setUpSignal();
setUpSeating(guest);
setUpNotice(guest, draw);
setUpDialogs();
guest.rejoin();
setUpCup();
