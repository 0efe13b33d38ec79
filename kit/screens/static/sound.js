// Short, soft sounds, made on the spot with Web Audio. Each only repeats something that can be seen.

import { recall, remember } from "./choices.js";

const MUTED = "muted";
const VOLUME = 0.16;
const LOWEST_HZ = 262;
/** A major scale, in semitones. Counting goes up it, for three octaves at most. */
const SCALE = [0, 2, 4, 5, 7, 9, 11];
const TOP_STEP = 21;

/** @typedef {[semitones: number, startMs: number, ms: number, wave?: OscillatorType, slide?: number]} Note */

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  die: [[-7, 0, 60, "triangle", -8]],
  count: [[0, 0, 220]],
  coin: [[12, 0, 90, "triangle"]],
  card: [[2, 0, 110, "triangle", 9]],
  snatch: [[14, 0, 260, "triangle", -14]],
  rug: [
    [-8, 0, 400, "triangle", 7],
    [-5, 420, 120],
  ],
  till: [
    [19, 0, 120],
    [24, 90, 600],
  ],
  right: [
    [7, 0, 160],
    [12, 110, 320],
  ],
  wrong: [[-3, 0, 260]],
  find: [7, 12, 16, 19].map((note, place) => [note, 70 * place, 260]),
  win: [0, 4, 7, 12, 7, 12, 16].map((note, place) => [note, 130 * place, place === 6 ? 800 : 240, "triangle"]),
};

/** @type {AudioContext | undefined} */
let context;

/**
 * @param {AudioNode} output
 * @param {Note} note
 * @param {number} at The time of the sound's start, by the context's clock.
 * @param {number} raise In semitones.
 */
function strike(output, [semitones, startMs, ms, wave = "sine", slide = 0], at, raise) {
  const [start, end] = [at + startMs / 1000, at + (startMs + ms) / 1000];
  const hertz = LOWEST_HZ * 2 ** ((semitones + raise) / 12);
  const tone = new OscillatorNode(context, { type: wave, frequency: hertz });
  tone.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(hertz * 2 ** (slide / 12), end);
  const fade = new GainNode(context, { gain: 0 });
  fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + 0.012);
  fade.gain.exponentialRampToValueAtTime(0.001, end);
  tone.connect(fade).connect(output);
  tone.start(start);
  tone.stop(end);
}

/** The page holds the choice, so that all its screens share it even where storage is refused. */
const page = document.documentElement;
const isSilent = () => page.matches("[data-muted], [data-hushed]");

function showChoice() {
  const isOn = String(!page.matches("[data-muted]"));
  for (const button of document.querySelectorAll("[data-mute]")) button.setAttribute("aria-pressed", isOn);
}

// Each widget of a notebook has its own copy of this module, and only one of them may answer a tap.
if (!page.hasAttribute("data-has-sounds")) {
  page.toggleAttribute("data-has-sounds");
  page.toggleAttribute("data-muted", Boolean(recall(MUTED)));
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-mute]"))) return;
    remember(MUTED, page.toggleAttribute("data-muted") ? "yes" : "");
    showChoice();
  });
}

export class Sounds {
  /** @type {GainNode | undefined} */
  output;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    // A browser lets sound begin only in a tap or a key press.
    for (const type of ["pointerup", "click", "keydown"]) root.addEventListener(type, () => this.wake(), { signal });
    const changes = new MutationObserver(() => isSilent() && this.stop());
    changes.observe(page, { attributeFilter: ["data-muted", "data-hushed"] });
    signal.addEventListener("abort", () => changes.disconnect());
  }

  wake() {
    if (isSilent() || !window.AudioContext) return;
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  }

  /** @param {[name: string, ms: number, step: number][]} cues */
  play(cues) {
    showChoice();
    if (cues.length === 0 || isSilent() || document.hidden || context?.state !== "running") return;
    this.output ??= new GainNode(context, { gain: VOLUME });
    this.output.connect(context.destination);
    for (const [name, ms, wanted] of cues) {
      const step = Math.min(wanted, TOP_STEP);
      const raise = 12 * Math.floor(step / SCALE.length) + SCALE[step % SCALE.length];
      for (const note of SOUNDS[name]) strike(this.output, note, context.currentTime + ms / 1000, raise);
    }
  }

  /** Cut off what is playing, and what is still to come. */
  stop() {
    this.output?.disconnect();
    this.output = undefined;
  }
}
