// Finds room on a screen for a small card, where it hides the least.

/** What a card may lie on, from what matters least (1) to what is read or pressed (3). */
const KINDS = [
  ".mm-log:not(:empty)",
  `.mm-canvas, .mm-log li:first-child, .mm-controls > :not(.mm-feedback:empty), .mm-extras > :not(.mm-log),
    .mm-sheet > :not(.mm-say)`,
  `button, a, input, select, textarea, summary, .mm-say > .mm-art, .mm-words > *, .mm-tip > *, .mm-feedback > span,
    .mm-notice, .mm-nudge, .mm-cover, .mm-meaning[data-size]`,
];
const STEP_PX = 2;
const GAP_PX = 3;

/**
 * The place in view that hides least, and of those the nearest to the controls' corner. It is measured from `root`'s.
 * @param {HTMLElement} root
 * @param {HTMLElement} card
 * @param {number} mayHide The last of the kinds of thing that it may lie on.
 * @returns {{x: number, y: number} | null}
 */
export function freePlace(root, card, mayHide) {
  const things = KINDS.flatMap((selector, place) =>
    [...root.querySelectorAll(selector)]
      .filter((thing) => thing !== card)
      .map((thing) => ({ box: thing.getBoundingClientRect(), cost: place < mayHide ? 50 ** place / 50 : Infinity })),
  ).filter(({ box }) => box.width > 1);
  const area = root.getBoundingClientRect();
  const home = (root.querySelector(".mm-controls") ?? root).getBoundingClientRect();
  const [width, height] = [card.offsetWidth, card.offsetHeight];
  // It looks tidiest in line with the controls, or with a side of the screen.
  const lefts = [home.left, home.right - width, area.left + 2 * GAP_PX, area.right - 2 * GAP_PX - width];
  /** @type {{x: number, y: number} | null} */
  let best = null;
  let least = Infinity;
  for (const x of lefts.filter((left) => left >= area.left && left + width <= area.right)) {
    const column = things.filter(({ box }) => box.left < x + width && box.right > x);
    for (let y = Math.max(area.top, 0); y + height <= Math.min(area.bottom, innerHeight); y += STEP_PX) {
      let price = Math.hypot(x - home.left, y - home.top);
      for (const { box, cost } of column) {
        const across = Math.min(x + width, box.right) - Math.max(x, box.left);
        const down = Math.min(y + height + GAP_PX, box.bottom) - Math.max(y - GAP_PX, box.top);
        if (down > 0) price += cost * across * down;
      }
      if (price < least) [best, least] = [{ x: x - area.left, y: y - area.top }, price];
    }
  }
  return best;
}
