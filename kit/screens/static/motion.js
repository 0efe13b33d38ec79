// Plays the sprites of a view over its canvas.

/** @typedef {{svg: string, width: string, height: string, ms: number, keyframes: Keyframe[]}} Sprite */

/**
 * Start `sprites` moving inside `slot`. They stay at their ends until the layer that is returned is removed.
 * @param {Element} slot
 * @param {Sprite[]} sprites
 */
export function play(slot, sprites) {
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

/**
 * Remove a layer once its sprites have arrived.
 * @param {HTMLElement} layer
 */
export async function clearAtEnd(layer) {
  await Promise.allSettled(layer.getAnimations({ subtree: true }).map((animation) => animation.finished));
  layer.remove();
}
