// Language, theme, faces, reactions, talk and sound. Each is this browser's own.

import { button, part } from "./dom.js";
import { applyLanguage } from "./language.js";
import { recall, remember } from "./memory.js";
import { isSoundOn } from "./signal.js";

const prefersLight = matchMedia("(prefers-color-scheme: light)");

function apply() {
  const chosen = { language: applyLanguage(), theme: recall("theme") || "system", faces: recall("faces") || "pips" };
  const all = { ...chosen, reactions: recall("reactions") || "shown", talk: recall("talk") || "shown" };
  const root = document.documentElement;
  root.dataset.theme = chosen.theme === "system" ? (prefersLight.matches ? "light" : "dark") : chosen.theme;
  root.dataset.faces = chosen.faces;
  const edge = getComputedStyle(root).getPropertyValue("--felt-edge");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", edge);
  for (const input of part("settings").querySelectorAll("input")) {
    input.checked = Reflect.get(all, input.name) === input.value;
  }
  button("sound").setAttribute("aria-pressed", String(isSoundOn()));
}

/** @param {() => void} redraw */
export function setUpSettings(redraw) {
  for (const key of /** @type {const} */ (["language", "theme", "faces", "reactions", "talk"])) {
    for (const input of part("settings").querySelectorAll("input")) {
      if (input.name !== key) continue;
      input.onchange = () => {
        remember(key, input.value);
        apply();
        redraw();
      };
    }
  }
  button("sound").onclick = () => {
    remember("sound", isSoundOn() ? "off" : "on");
    apply();
  };
  prefersLight.onchange = apply;
  apply();
}
