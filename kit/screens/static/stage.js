// A screen's picture: the host's canvas, and the sprites that move over it.

/** @typedef {{svg: string, width: string, height: string, ms: number, keyframes: Keyframe[]}} Sprite */

/**
 * Start `sprites` moving inside `slot`. They stay at their ends until the layer that is returned is removed.
 * @param {Element} slot
 * @param {Sprite[]} sprites
 */
function play(slot, sprites) {
  const layer = document.createElement("div");
  layer.className = "mm-sprites";
  for (const { svg, width, height, ms, keyframes } of sprites) {
    const sprite = document.createElement("span");
    sprite.innerHTML = svg; // Drawn by the kit, which escapes all text in it.
    Object.assign(sprite.style, { width, height });
    layer.append(sprite);
    sprite.animate(keyframes, { duration: ms, fill: "both" });
  }
  slot.append(layer);
  return layer;
}

/** @param {HTMLElement} layer */
async function removeOnArrival(layer) {
  await Promise.allSettled(layer.getAnimations({ subtree: true }).map((animation) => animation.finished));
  layer.remove();
}

/**
 * The kernel makes a screen's canvas only when there is something to draw.
 * @param {WidgetManager} manager
 * @param {string} id
 * @returns {Promise<Surface>}
 */
export async function fetchCanvas(manager, id) {
  const canvas = await manager.create_view(await manager.get_model(id));
  canvas.el.inert = true; // ipycanvas would cancel scrolling, touches and Tab.
  canvas.el.tabIndex = -1;
  // This promise is ipycanvas's queue of drawings.
  const drawn = () => canvas.model.get("_canvas_manager").currentProcessing;
  return { el: canvas.el, drawn, remove: () => canvas.remove() };
}

export class Stage {
  /** @type {Promise<Surface> | undefined} */
  drawing;

  /**
   * @param {ScreenHost} host
   * @param {HTMLElement} body
   * @param {AbortSignal} signal
   */
  constructor(host, body, signal) {
    this.host = host;
    this.body = body;
    signal.addEventListener("abort", () => this.drawing?.then((canvas) => canvas.remove()));
  }

  get slot() {
    return this.body.querySelector(".mm-canvas");
  }

  /**
   * The sprites of the scene before stay until the canvas has the pieces that they stood for.
   * @param {import("messages").View} view
   */
  async show({ canvas, sprites, pause }) {
    const before = [...this.body.querySelectorAll(".mm-sprites")];
    if (sprites.length > 0 && !this.slot.querySelector("canvas, .mm-layers")) await this.showCanvas(canvas);
    const layer = sprites.length > 0 && this.slot && play(this.slot, sprites);
    await this.showCanvas(canvas);
    for (const old of before) old.remove();
    if (layer && pause === null) removeOnArrival(layer);
  }

  /** @param {string | null} id */
  async showCanvas(id) {
    if (!id) return;
    const canvas = await (this.drawing ??= this.host.surface(id));
    if (this.slot && !this.slot.firstChild) this.slot.append(canvas.el);
    // The drawing was sent just before the message.
    await canvas.drawn();
    if (this.slot && this.slot.firstChild !== canvas.el) this.slot.replaceChildren(canvas.el);
  }
}
