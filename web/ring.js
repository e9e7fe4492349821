// Where the seats stand on a screen that is large enough for a table.

/** From -1 to 1 across and down, clockwise from the near side. */
const [NEAR, NEAR_LEFT, LEFT, FAR_LEFT, FAR, FAR_RIGHT, RIGHT, NEAR_RIGHT] = [[0, 1], [-0.68, 1], [-1, 0], [-0.68, -1], [0, -1], [0.68, -1], [1, 0], [0.68, 1]];
const RINGS = [
  [NEAR, FAR],
  [NEAR, FAR_LEFT, FAR_RIGHT],
  [NEAR, LEFT, FAR, RIGHT],
  [NEAR, LEFT, FAR_LEFT, FAR_RIGHT, RIGHT],
  [NEAR, NEAR_LEFT, FAR_LEFT, FAR, FAR_RIGHT, NEAR_RIGHT],
  [NEAR, NEAR_LEFT, LEFT, FAR_LEFT, FAR_RIGHT, RIGHT, NEAR_RIGHT],
  [NEAR, NEAR_LEFT, LEFT, FAR_LEFT, FAR, FAR_RIGHT, RIGHT, NEAR_RIGHT],
];

/** @param {HTMLElement[]} cards Clockwise. @param {number} near The index of the one that is the viewer's. */
export function placeOnRing(cards, near) {
  cards.forEach((card, index) => {
    const [x, y] = RINGS[cards.length - 2][(index - near + cards.length) % cards.length];
    card.style.setProperty("--x", String(x));
    card.style.setProperty("--y", String(y));
  });
}
