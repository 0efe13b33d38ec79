// Drags a rug into place, from beside the board or from its first square. The drop makes the two taps that lay it.

const DRAG_PX = 12;
/** @type {Record<string, number[]>} */
const WAYS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** @typedef {{spot: HTMLElement, way: string, x: number, y: number, side: number}} Place A rug's middle, on the page. */

/**
 * @param {HTMLElement} spot
 * @returns {Place[]}
 */
function placesFrom(spot) {
  const { left, top, width: side } = spot.getBoundingClientRect();
  return Array.from(spot.dataset.ends, (way) => {
    const [right, down] = WAYS[way];
    return { spot, way, x: left + ((1 + right) * side) / 2, y: top + ((1 + down) * side) / 2, side };
  });
}

export class Dragging {
  /** @type {PointerEvent | undefined} */
  press;
  /** @type {HTMLElement | undefined} The square that was pressed, or nothing for the rug beside the board. */
  from;
  /** @type {Place | undefined} */
  place;
  isMoving = false;

  /** @param {import("./controls.js").Controls} controls */
  constructor(controls) {
    this.controls = controls;
    const { root, signal } = controls.screen;
    this.root = root;
    root.addEventListener("pointerdown", (event) => this.begin(event), { signal });
    root.addEventListener("pointermove", (event) => this.move(event), { signal });
    root.addEventListener("pointerup", (event) => this.end(event, this.place), { signal });
    root.addEventListener("pointercancel", (event) => this.end(event), { signal });
  }

  /** @param {PointerEvent} event */
  begin(event) {
    if (!event.isPrimary) return;
    const handle = /** @type {HTMLElement} */ (event.target).closest("[data-ends], [data-rug]");
    const canDrag = handle && event.button === 0 && !this.controls.screen.isBusy;
    this.press = canDrag ? event : undefined;
    this.from = handle?.matches("[data-ends]") ? handle : undefined;
  }

  /** @param {PointerEvent} event */
  move({ pointerId, clientX, clientY, buttons }) {
    const ghost = this.root.querySelector(".mm-ghost");
    if (pointerId !== this.press?.pointerId || buttons !== 1 || !ghost) return;
    this.isMoving ||= Math.hypot(clientX - this.press.clientX, clientY - this.press.clientY) > DRAG_PX;
    if (!this.isMoving) return;
    const places = (this.from ? [this.from] : [...this.root.querySelectorAll("[data-ends]")]).flatMap(placesFrom);
    /** @param {Place} place */
    const distance = ({ x, y }) => Math.hypot(x - clientX, y - clientY);
    const [nearest] = places.sort((one, other) => distance(one) - distance(other));
    // A finger that only slips within its square has made a tap.
    if (!nearest || this.from?.contains(document.elementFromPoint(clientX, clientY))) return this.hide();
    this.root.setPointerCapture(pointerId);
    this.place = distance(nearest) < nearest.side * (this.from ? 1.3 : 0.8) ? nearest : undefined;
    const [stage, { x, y }] = [ghost.parentElement.getBoundingClientRect(), this.place ?? { x: clientX, y: clientY }];
    ghost.dataset.dragged = this.place ? "fits" : "loose";
    Object.assign(ghost.style, {
      left: `${x - stage.left}px`,
      top: `${y - stage.top}px`,
      height: `${nearest.side}px`,
      rotate: this.place && WAYS[this.place.way][1] ? "90deg" : "0deg",
    });
  }

  hide() {
    this.place = undefined;
    this.root.querySelector(".mm-ghost")?.removeAttribute("data-dragged");
  }

  /**
   * @param {PointerEvent} event
   * @param {Place} [place]
   */
  end({ pointerId }, place) {
    if (pointerId !== this.press?.pointerId) return;
    this.hide();
    this.press = undefined;
    this.isMoving = false;
    if (place) this.controls.queue(place.spot, `[data-end="${place.way}"]`);
  }
}
