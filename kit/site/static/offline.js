// Has the whole site kept on the device, says how that stands, and lets an update in at the home page.
// service-worker.js does the keeping. This runs once, however many pages opening.js then swaps in.

import { call } from "./python.js";
import { watchStorage } from "./unkept.js";

const root = new URL("../../../", import.meta.url);
const NAME = `marketmath ${root.pathname}`;
const OPENING_MS = 240_000;
const TAKING_OVER_MS = 3000;
const POLL_MS = 200;

/** @param {number} time */
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
const isHome = () => document.querySelector(".app-home-main") !== null;
let state = "";

/** @param {string} latest One of the data attributes of the line that shows it. */
function show(latest = state) {
  state = latest;
  for (const line of document.querySelectorAll(".site-offline")) {
    const words = line.dataset[state] ?? "";
    if (line.textContent !== words) line.textContent = words;
    line.dataset.state = state;
  }
}

/** Until the child can tap, or Python has come for the home page. */
async function opened() {
  const deadline = Date.now() + OPENING_MS;
  if (isHome()) await Promise.race([call("kit.locales", "resolve").catch(() => {}), pause(OPENING_MS)]);
  const isOpening = () =>
    document.querySelector(".app-step:not([hidden]) .app-screen") &&
    !document.querySelector(".mm-ready, .app-given-up:not([hidden])");
  while (isOpening() && Date.now() < deadline) await pause(POLL_MS);
}

/** Returns whether an update that has arrived is taking over. If so, the page is about to be loaded again. */
async function takeUpdate() {
  const registration = await navigator.serviceWorker.getRegistration(root);
  if (registration?.scope !== root.href || !registration.waiting || !registration.active || !isHome()) return false;
  // A lesson that was begun now would be cut short.
  document.body.inert = true;
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise((resolve) => port1.addEventListener("message", ({ data }) => resolve(data)));
  port1.start();
  registration.active.postMessage("make way", [port2]);
  const isTaken = await Promise.race([answer, pause(TAKING_OVER_MS)]);
  if (isTaken) await pause(TAKING_OVER_MS);
  document.body.inert = false;
  return Boolean(isTaken);
}

async function keep() {
  const registration = await navigator.serviceWorker.register(new URL("service-worker.js", root), {
    updateViaCache: "none",
  });
  if (registration.active) {
    registration.active.postMessage("check");
    // With no network, there is simply no update.
    if (isHome()) registration.update().catch(() => {});
    return;
  }
  show("saving");
  const first = registration.installing ?? registration.waiting;
  first?.addEventListener("statechange", () => {
    if (first.state === "activated") first.postMessage("check");
    if (first.state === "redundant" && state === "saving") show("unfinished");
  });
}

async function arrive() {
  show();
  try {
    if (await takeUpdate()) return;
    await navigator.locks.request(NAME, { mode: "shared" }, opened);
    await keep();
  } catch (error) {
    // A TypeError is a worker that could not be fetched. The rest are refusals.
    const { name } = /** @type {Error} */ (error);
    show({ TypeError: "unfinished", QuotaExceededError: "full" }[name] ?? "cannot");
  }
}

function canKeep() {
  try {
    return Boolean(navigator.serviceWorker && navigator.locks && window.caches);
  } catch {
    return false;
  }
}

// The address changes under them when a page is swapped in.
for (const link of document.querySelectorAll("link[rel=manifest], link[rel=apple-touch-icon]"))
  link.setAttribute("href", new URL(link.getAttribute("href"), location.href).href);

watchStorage();
if (canKeep()) {
  new BroadcastChannel(NAME).addEventListener("message", ({ data }) => show(data));
  // The first worker only takes this page in hand. A later one has another edition, and no longer this page's files.
  let isServed = navigator.serviceWorker.controller?.scriptURL === new URL("service-worker.js", root).href;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (navigator.serviceWorker.controller?.scriptURL !== new URL("service-worker.js", root).href) return;
    if (isServed) location.reload();
    isServed = true;
  });
  document.addEventListener("site-page", arrive);
  window.addEventListener("online", () => keep().catch(() => {}));
  arrive();
  // Firefox would ask the child about this, so it waits until the site has been put on a home screen.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.().catch(() => {});
} else {
  document.addEventListener("site-page", () => show());
  show("cannot");
}
