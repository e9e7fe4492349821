// Runs in the page: finds what overlaps, is cut, leaves its box, or is broken within a word.

export function findFlaws() {
  const SLACK = 1.5;
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && !element.closest(".unseen, svg, #floating, .crowd.many bdi, details:not([open]) > div");
  const [things, flaws] = [[], new Set()];

  for (const element of root.querySelectorAll("button:not(#cup), input:not([type=radio]), select, img, .die, .tally, .badge, .chip, #seats li, #middle, #picker, #hands")) {
    if (isShown(element)) things.push({ element, name: `<${element.id || element.className || element.tagName}>`, box: element.getBoundingClientRect() });
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const element = node.parentElement;
    // A counted die wears its number.
    if (!isShown(element) || element.matches(".number")) continue;
    for (const { 0: word, index } of node.data.matchAll(/[^\s-]+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
      const mayBreak = (element.matches("bdi") && word.length > 12) || element.matches(".address") || getComputedStyle(element).hyphens === "auto";
      if (new Set(pieces.map(({ top }) => Math.round(top))).size > 1 && !mayBreak) flaws.add(`"${word}" is broken`);
      // Letters fill less than their line's box.
      const inked = ({ x, y, width, height }) => new DOMRect(x, y + height * 0.17, width, height * 0.66);
      things.push(...pieces.map((piece) => ({ element, node, name: `"${word}"`, box: inked(piece) })));
    }
  }

  for (const thing of things) {
    const { element, node, name } = thing;
    // These are meant to lie over the rest.
    thing.scroller = element.closest(".foot, .shared #notice");
    for (let frame = node ? element : element.parentElement; frame; frame = frame.parentElement) {
      const [style, edge, { left, right, top, bottom }] = [getComputedStyle(frame), frame.getBoundingClientRect(), thing.box];
      const scrolls = frame.matches("#bids") ? "x" : frame.matches(".sheet") ? "y" : "";
      if (!(scrolls || frame === document.body || style.overflow !== "visible" || parseFloat(style.borderLeftWidth) > 0)) continue;
      const isOutX = scrolls !== "x" && (left < edge.left - SLACK || right > Math.min(edge.right, innerWidth) + SLACK);
      const isOutY = scrolls !== "y" && (top < edge.top - SLACK || bottom > edge.bottom + SLACK);
      if (isOutX || isOutY) flaws.add(`${name} leaves <${frame.id || frame.className || frame.tagName}>`);
      if (scrolls) thing.scroller = frame;
      if (scrolls || frame === root) break;
    }
  }
  things.forEach((a, index) => {
    for (const b of things.slice(index + 1)) {
      const isNested = (!a.node && a.element.contains(b.element)) || (!b.node && b.element.contains(a.element));
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (!isNested && a.scroller === b.scroller && across > SLACK && down > SLACK) flaws.add(`${a.name} overlaps ${b.name}`);
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) flaws.add("the page scrolls sideways");
  const isTelevision = document.documentElement.matches(".shared") && !document.querySelector("dialog[open]");
  if (isTelevision && document.documentElement.scrollHeight > innerHeight + SLACK) flaws.add("a shared screen, which nobody can scroll, is too long");
  return [...flaws];
}
