// Ties the page's controls to the guest.

import { setUpCup, toggleCup } from "./cup.js";
import { button, find, part } from "./dom.js";
import { Guest } from "./guest.js";
import { recall } from "./memory.js";
import { tellNews } from "./news.js";
import { Picker } from "./picker.js";
import { Curtain } from "./reveal.js";
import { drawScreen } from "./screens.js";
import { setUpSettings } from "./settings.js";
import { setUpSignal } from "./signal.js";

const curtain = new Curtain();
const guest = new Guest((before) => {
  if (guest.view && guest.view !== before) {
    curtain.follow(before, guest.view);
    tellNews(before, guest.view);
  }
  draw();
});
const picker = new Picker(guest);

function draw() {
  drawScreen(guest, picker, curtain.isOpen);
}

function setUpJoining() {
  const [name, code] = ["name", "code"].map((id) => find(id, HTMLInputElement));
  const takeScannedCode = () => {
    const scanned = location.hash.slice(1);
    code.value = scanned || recall("code");
    part("code-field").hidden = scanned !== "";
  };
  name.value = recall("name");
  takeScannedCode();
  addEventListener("hashchange", takeScannedCode);
  part("join").onsubmit = (event) => {
    event.preventDefault();
    guest.join(code.value, name.value);
  };
  button("play-here").onclick = () => guest.rejoin();
  button("leave").onclick = () => guest.link.send({ leave: true });
  button("take-over").onclick = () => guest.link.send({ back: true });
}

function setUpDialogs() {
  const openers = { "open-rules": "rules", "read-rules": "rules", "open-settings": "settings", "ask-resign": "resigning" };
  for (const dialog of document.querySelectorAll("dialog")) {
    for (const closer of dialog.querySelectorAll(".closes")) closer.addEventListener("click", () => dialog.close());
  }
  for (const [opener, dialog] of Object.entries(openers)) {
    button(opener).addEventListener("click", () => find(dialog, HTMLDialogElement).showModal());
  }
  button("resign").onclick = () => guest.play("resign");
}

function setUpPlay() {
  for (const id of ["last-round", "final-round", "go-on"]) {
    button(id).onclick = () => {
      if (id === "go-on") curtain.close();
      else curtain.isOpen = true;
      draw();
    };
  }
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    const [key, screen] = [event.key.toLowerCase(), document.body.dataset.screen];
    if (key === "enter" && event.repeat) event.preventDefault();
    else if (screen === "reveal" && key === "enter" && event.target === part("call")) button("go-on").click();
    else if (screen === "table" && key === "p") toggleCup();
    else if (screen === "table" && picker.press(key)) event.preventDefault();
  });
}

setUpSettings(draw);
setUpSignal();
setUpJoining();
setUpDialogs();
setUpPlay();
if (recall("token")) guest.rejoin();
else draw();
setUpCup();
