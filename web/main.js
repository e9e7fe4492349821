// Ties the page's controls to the guest.

import { setUpAsking } from "./asking.js";
import { setUpAwake } from "./awake.js";
import { followLayers, setUpBack } from "./back.js";
import { hearMoments, saveRecord } from "./coach.js";
import { setUpCup, toggleCup } from "./cup.js";
import { Curtain } from "./curtain.js";
import { openDialog, setUpDialogs } from "./dialogs.js";
import { button, part } from "./dom.js";
import { setUpEvening } from "./evening.js";
import { setUpFront } from "./front.js";
import { Guest } from "./guest.js";
import { Guide } from "./guide.js";
import { tellNews, tellVerdict } from "./news.js";
import { followLapses } from "./night-notices.js";
import { setUpNotice, tellOfHandover } from "./notice.js";
import { Picker } from "./picker.js";
import { Presets } from "./presets.js";
import { setUpPresses } from "./presses.js";
import { placeReactions, showReaction } from "./reactions.js";
import { drawScreen } from "./screens.js";
import { isInForm, openForm, setUpSeating } from "./seating.js";
import { setUpSettings } from "./settings.js";
import { Showdown } from "./showdown.js";
import { setUpSignal } from "./signal.js";
import { learnOfSite } from "./site.js";
import { soundReaction } from "./sounds.js";
import { showLatestBids } from "./table.js";
import { hearTalk } from "./talk.js";

/** @import { Message, View } from "./messages.js" */

const curtain = new Curtain(draw);
const guest = new Guest(follow, hearEvent);
const picker = new Picker(guest);
const showdown = new Showdown(guest, draw, () => tellVerdict(guest));
const parts = { picker, showdown, guide: new Guide(draw), presets: new Presets(guest, draw) };

/** Whichever decides when the reveal shows. */
const revealer = () => (guest.night.room ? showdown : curtain);

/** @param {View | null} before */
function follow(before) {
  showdown.follow(before);
  if (guest.view && guest.view !== before) {
    if (!guest.night.room) curtain.follow(before, guest.view);
    // A match that is skipped to its end would be told for minutes.
    if (guest.night.room?.pace !== 0 && guest.night.room?.stage !== "over") tellNews(before, guest.view, showdown.isCounting);
    followLapses(guest, before, draw);
  }
  draw();
}

/** @param {Message} message */
function hearEvent(message) {
  if ("handover" in message) return tellOfHandover(message.handover, draw);
  if ("talk" in message) return hearTalk(message.talk, draw);
  if ("record" in message) return saveRecord(message.record, message.match);
  if ("reaction" in message) return showReaction(guest, message.reaction) && soundReaction(guest);
  if ("moments" in message) hearMoments(message.moments);
  follow(guest.view);
}

function draw() {
  drawScreen(guest, parts, revealer().isOpen);
  placeReactions();
  followLayers();
}

function topLayer() {
  const [dialog, { screen }] = [openDialog(), document.body.dataset];
  if (dialog) return () => dialog.close();
  if (screen === "choosing" || screen === "asking") return () => guest.withdraw();
  if (screen === "join" && isInForm()) return () => openForm(guest, "front");
  return screen === "reveal" && revealer().isRecalled ? () => revealer().close() : null;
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
  else if (screen === "table" && (key === "t" || key === "f") && !part("sidelines").hidden) button(key === "t" ? "guess-true" : "guess-false").click();
  else if (screen === "table" && picker.press(key)) event.preventDefault();
}

button("play-here").onclick = () => guest.rejoin();
button("leave").onclick = () => guest.play("leave");
button("resign").onclick = () => guest.play("resign");
button("last-round").onclick = button("final-round").onclick = button("lobby-last-round").onclick = () => revealer().recall();
button("go-on").onclick = () => revealer().close();
addEventListener("keydown", pressKey);
addEventListener("resize", showLatestBids);
setUpPresses();
setUpBack(topLayer);
setUpSettings(draw);
setUpSignal();
setUpAwake();
setUpAsking(guest);
setUpFront(guest);
setUpEvening(guest, draw);
setUpNotice(guest, draw);
setUpDialogs();
setUpCup();
learnOfSite().then(() => setUpSeating(guest, draw));
