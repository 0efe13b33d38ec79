// A screen's picture on a site: three layers of SVG, which play the drawings of kit/site/browser/stage.py.

/** @typedef {{type: "draw", ms: number, frames: (string | null)[][]}} Drawing A layer that stays as it is, is null. */

/** @implements {Surface} */
export class Layers {
  el = Object.assign(document.createElement("div"), { className: "mm-layers", inert: true });
  queue = Promise.resolve();

  constructor() {
    for (let count = 0; count < 3; count++) {
      const layer = this.el.appendChild(document.createElement("div"));
      Object.assign(layer.style, { position: "absolute", inset: "0" });
    }
  }

  /** @param {Drawing} drawing */
  draw({ frames, ms }) {
    this.queue = this.queue.then(async () => {
      for (const [index, layers] of frames.entries()) {
        if (index > 0 && layers.some((svg) => svg !== null)) await new Promise((resolve) => setTimeout(resolve, ms));
        // Drawn by the kit, which escapes all text in it.
        layers.forEach((svg, layer) => svg !== null && (this.el.children[layer].innerHTML = svg));
      }
    });
  }

  drawn() {
    return this.queue;
  }

  remove() {
    this.el.remove();
  }
}
