// Where the page is: at one host's table, or on a server of many. Its address names the table.

const [RETRY_AFTER, PATIENCE] = [1000, 8000];
const AS_SCREEN = "/screen";

export const site = { serves: false, codeLength: 6 };

/** The answer's JSON, `null` for a refusal, and `undefined` if the host is not there. @param {string} path @param {RequestInit} request */
export async function fetchJson(path, request = {}) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE);
  const answer = await fetch(path, { ...request, signal: patience.signal }).catch(() => null);
  if (!answer || answer.status >= 500 || answer.status === 429) return undefined;
  return answer.ok ? answer.json().catch(() => undefined) : null;
}

export const waitToRetry = () => new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));

export async function learnOfSite() {
  let about;
  while ((about = await fetchJson("about")) === undefined) await waitToRetry();
  if (!about?.serves) return;
  Object.assign(site, { serves: true, codeLength: about.code_length });
  // A host's address is gone after the evening, so only a server belongs on a home screen.
  for (const [rel, href] of [["manifest", "app.webmanifest"], ["apple-touch-icon", "icons/icon-192.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

/** From a code as it is typed, or a whole link. @param {string} typed */
export const plainCode = (typed) => typed.replace(/^.*#/, "").replace(AS_SCREEN, "").replace(/[\s-]/g, "").toUpperCase();

export const linkedCode = () => plainCode(location.hash);

export const isLinkedAsScreen = () => location.hash.endsWith(AS_SCREEN);

/** So that a reload comes back to it. @param {string} code */
export function showInAddress(code, isScreen = false) {
  const hash = code && `#${code}${isScreen ? AS_SCREEN : ""}`;
  if (hash !== location.hash) history.replaceState(history.state, "", location.pathname + hash);
}

/** A long one is read in fours. @param {string} code */
export const spacedCode = (code) => (code.length > 6 ? code.replace(/.{4}(?=.)/g, "$& ") : code);

/** @param {string} code */
export const linkTo = (code) => `${location.origin}/#${code}`;

/** A proxy finds the table's server by the code's first letter. @param {string} code */
export function socketFor(code) {
  const route = /^\w/.test(code) ? `?t=${code[0]}` : "";
  return new WebSocket(`${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/socket${route}`);
}
