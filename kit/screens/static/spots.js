// The keyboard on a board or a map: Tab reaches it once, and the arrow keys move between its squares.

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SPOTS = ".mm-spot:not([aria-hidden]), .mm-cell";
const FEW_SPOTS = 5;

/**
 * The spot that lies most nearly in the direction of an arrow key.
 * @param {HTMLElement} from
 * @param {number[]} direction
 */
function spotTowards(from, [right, down]) {
  const here = from.getBoundingClientRect();
  /** @param {HTMLElement} spot */
  const cost = (spot) => {
    const there = spot.getBoundingClientRect();
    const [x, y] = [there.left - here.left, there.top - here.top];
    const ahead = x * right + y * down;
    return ahead > 1 ? ahead + 2 * Math.abs(x * down + y * right) : Infinity;
  };
  const board = from.closest("table") ?? from.parentNode;
  const spots = [...board.querySelectorAll(SPOTS)].filter((spot) => cost(spot) < Infinity);
  return spots.sort((one, other) => cost(one) - cost(other))[0];
}

/** @param {HTMLElement} body */
export function leaveOneTabStop(body) {
  const spots = [...body.querySelectorAll(SPOTS)];
  const stop = spots.find((spot) => spot === document.activeElement) ?? spots.find((spot) => "stop" in spot.dataset);
  for (const spot of spots) {
    spot.toggleAttribute("data-stop", spot === stop);
    spot.tabIndex = spots.length <= FEW_SPOTS || spot === (stop ?? spots[0]) ? 0 : -1;
  }
}

/** @param {KeyboardEvent & {target: HTMLElement}} event */
export function followArrow(event) {
  if (!(event.key in ARROWS && event.target.matches(SPOTS))) return;
  event.preventDefault();
  spotTowards(event.target, ARROWS[event.key])?.focus();
}
