// The few ways in which the page is touched. Strings only ever become text nodes.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} #${id}`);
  return found;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);

/** @typedef {Node | string | false | null | undefined} Child */

/** Marks a player's name within a text. A name written from right to left then leaves its sentence alone. @param {string} name */
export const isolated = (name) => `\u2068${name.replace(/[\u2066-\u2069]/g, "")}\u2069`;

/** Each name gets an element of its own, which a browser's translator leaves alone. @param {string} text */
function withNames(text) {
  const name = (/** @type {string} */ textContent) => {
    const element = Object.assign(document.createElement("bdi"), { textContent });
    element.setAttribute("translate", "no");
    // Where room is short, it gets smaller type.
    element.classList.toggle("long", /\S{9}/.test(textContent));
    return element;
  };
  return text.split(/[\u2068\u2069]/).map((piece, index) => (index % 2 ? name(piece) : piece)).filter(Boolean);
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => /** @type {(Node | string)[]} */ (typeof child === "string" ? withNames(child) : child ? [child] : [])));
}

/** @param {string} tag @param {string} classes @param {Child[]} children */
export function make(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  fill(made, ...children);
  return made;
}

/** `key` tells it from its neighbours, for `refill`. @param {string} classes @param {Child} content @param {() => void} onclick */
export function action(classes, content, onclick, key = classes) {
  const made = Object.assign(make("button", classes, content), { type: "button", onclick });
  made.dataset.key = key;
  return made;
}

/** Leaves the focus on the control that has the same key as before. @param {Element} parent @param {Child[]} children */
export function refill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(parent, ...children);
  const successor = [...parent.querySelectorAll("[data-key]")].find((control) => control.getAttribute("data-key") === key);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** Makes a drawing read as `label`. @param {HTMLElement} drawing @param {string} label */
export function labelled(drawing, label) {
  drawing.setAttribute("role", "img");
  drawing.setAttribute("aria-label", label);
  return drawing;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/** Whether `element` has yet to show `content`. Drawing it again would restart its animation. @param {Element} element @param {unknown} content */
export function isStale(element, content) {
  const [before, now] = [drawn.get(element), JSON.stringify([content, document.documentElement.lang])];
  drawn.set(element, now);
  return before !== now;
}

/** Only a new text, since a screen reader would say the old again, and a press on it would be lost. @param {Element} element @param {string | false | undefined} text */
export function write(element, text) {
  if (isStale(element, text)) fill(element, text);
}
