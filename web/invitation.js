// How others get to this table: its code, its link and a QR code of that.

import { shape } from "./dice.js";
import { action, fill, isStale, labelled, make } from "./dom.js";
import { tr } from "./language.js";
import { say } from "./signal.js";
import { fetchJson, linkTo, spacedCode, waitToRetry } from "./site.js";

/** @type {Map<string, Promise<string[] | null>>} */
const squares = new Map();

/** Posted, so that the code is in no address. @param {string} link */
async function fetchSquare(link) {
  let rows;
  // Under the page's own policy, some browsers would name no origin.
  while ((rows = await fetchJson("qr", { method: "POST", body: link, referrerPolicy: "same-origin" })) === undefined) await waitToRetry();
  return rows;
}

/** @param {HTMLElement} frame @param {string} link */
async function drawSquare(frame, link) {
  if (!squares.has(link)) squares.set(link, fetchSquare(link));
  const rows = (await squares.get(link)) ?? [];
  const runs = rows.flatMap((row, y) => [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`));
  const drawing = shape("svg", { viewBox: `0 0 ${rows.length} ${rows.length}`, "shape-rendering": "crispEdges" });
  drawing.append(shape("path", { d: runs.join("") }));
  fill(frame, drawing);
}

/** The clipboard needs a secure page, but a selection can be copied on any. @param {HTMLElement} shown @param {string} link */
async function copy(shown, link) {
  getSelection()?.selectAllChildren(shown);
  return (await navigator.clipboard?.writeText(link).then(() => true, () => false)) || document.execCommand("copy");
}

/** @param {HTMLElement} box @param {string} code */
export function drawInvitation(box, code) {
  if (!isStale(box, code)) return;
  const link = linkTo(code);
  const [origin, hash] = link.split("#");
  const [square, letters, address] = [labelled(make("div", "qr"), tr("QR code of the table")), make("b", "code", spacedCode(code)), make("p", "address", origin, make("wbr", ""), `#${hash}`)];
  for (const text of [letters, address]) text.setAttribute("translate", "no");
  const copier = action("copy", tr("Copy the link"), async () => {
    const outcome = (await copy(address, link)) ? tr("Copied") : tr("Copy it by hand");
    fill(copier, outcome);
    say(outcome);
  });
  const sharer = "share" in navigator && action("share", tr("Share"), () => navigator.share({ url: link }).catch(() => {}));
  fill(box, square, make("div", "", make("h3", "", tr("Scan to join")), letters, address), make("div", "row", sharer, copier));
  drawSquare(square, link);
}
