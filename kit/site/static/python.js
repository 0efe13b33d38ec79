// The page's end of a site's Python. It runs in a worker, which is ended if it hangs, and started when it is next called.

export const WORKER = "kit.site.browser.worker";
export const PATIENCE_SECONDS = 45;

/** Python was ended before it answered. */
export class Stopped extends Error {
  /**
   * @param {"unloaded" | "endless" | "crashed" | "left"} why
   * @param {boolean} wasRunning Whether Python was at work on this very call.
   */
  constructor(why, wasRunning) {
    super(`Python has stopped: ${why}.`);
    this.why = why;
    this.wasRunning = wasRunning;
  }
}

/** It has "progress" with the share of the files that has come, and "stopped" with why. */
export const news = new EventTarget();

/** @type {Worker | undefined} */
let worker;
/** @type {{resolve: (result: any) => void, reject: (error: Error) => void}[]} In the order of their answers. */
const waiting = [];
/** @type {"starting" | "started" | "fetching"} */
let state = "starting";
/** Seconds for which the worker has owed an answer and said nothing. */
let silence = 0;
let begunAt = 0;

export const isStarting = () => state === "starting";
export const isWorking = () => waiting.length > 0;
/** For how many milliseconds the present call has been waited for. */
export const waited = () => (isWorking() ? performance.now() - begunAt : 0);

/** @param {Stopped["why"]} why */
export function stop(why) {
  worker?.terminate();
  worker = undefined;
  state = "starting";
  waiting.splice(0).forEach(({ reject }, place) => reject(new Stopped(why, place === 0)));
  news.dispatchEvent(new CustomEvent("stopped", { detail: why }));
}

/** @param {{type: string, json?: string, share?: number, reason?: string}} message */
function hear({ type, json, share, reason }) {
  silence = 0;
  if (["started", "result", "error"].includes(type)) begunAt = performance.now();
  if (reason) console.error(reason);
  if (type === "progress") news.dispatchEvent(new CustomEvent("progress", { detail: share }));
  else if (type === "result") waiting.shift().resolve(JSON.parse(json));
  else if (type === "error") waiting.shift().reject(new Error(reason));
  else if (type === "unloaded" || type === "crashed") stop(type);
  else state = type === "fetching" ? type : "started";
}

export function start() {
  if (worker) return;
  const name = navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1 ? "iPad" : "";
  const mine = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  mine.addEventListener("message", ({ data }) => mine === worker && hear(data));
  mine.addEventListener("error", () => mine === worker && stop(isStarting() ? "unloaded" : "crashed"));
  [worker, silence] = [mine, 0];
}

// Seconds are counted by a timer, so the time for which a tablet sleeps is not held against Python.
setInterval(() => {
  silence = isWorking() && state !== "fetching" && !document.hidden ? silence + 1 : 0;
  if (silence > PATIENCE_SECONDS * (isStarting() ? 2 : 1)) stop(isStarting() ? "unloaded" : "endless");
}, 1000);

/**
 * What a function of the kit's returns. Its arguments and its result are JSON, but the last argument may be a file.
 * @param {string} module
 * @param {string} name
 * @param {...unknown} given
 * @returns {Promise<any>}
 */
export function call(module, name, ...given) {
  return new Promise((resolve, reject) => {
    start();
    const upload = given.at(-1) instanceof ArrayBuffer ? given.pop() : undefined;
    worker.postMessage({ module, name, json: JSON.stringify(given), upload });
    if (!isWorking()) begunAt = performance.now();
    waiting.push({ resolve, reject });
  });
}
