// Follows a site's links by putting the next page in this one's place. A real load would start Python again.
// Scripts in the head run once. Those in the body run again, and `appLeaving` tells them when their page is over.

const PATIENCE_MS = 10_000;
const OWN_TO_A_PAGE = "title, meta[name]";
const SHEETS = "link[rel=stylesheet]";

/** @param {URL | Location} address */
const pageOf = ({ pathname, search }) => pathname + search;

let shown = pageOf(location);
let following = new AbortController();
let visits = 0;
/** @type {Map<string, number>} How far down each page was when it was left. */
const scrolls = new Map();

/**
 * The page at `address`, unless it needs a real load: one in another language, or with other scripts.
 * @param {string} address
 * @param {string} script The address of opening.js.
 * @param {AbortSignal} signal
 */
async function fetchPage(address, script, signal) {
  const answer = await fetch(window.sitePage.fileOf(address), { signal });
  if (!answer.ok || !answer.headers.get("Content-Type")?.includes("html")) return null;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const modules = [...page.head.querySelectorAll("script[src]")].map((it) => it.getAttribute("src"));
  const isOurs = modules.some((it) => new URL(it, address).href === script);
  return isOurs && page.documentElement.lang === document.documentElement.lang ? page : null;
}

/** @param {HTMLElement} element */
const loaded = (element) =>
  new Promise((resolve, reject) => {
    element.addEventListener("load", resolve);
    element.addEventListener("error", reject);
  });

/**
 * Load the style sheets that `page` needs, switched off. What is returned switches them on, and all others off.
 * @param {Document} page
 * @param {string} address
 */
async function prepareStyles(page, address) {
  const links = () => /** @type {HTMLLinkElement[]} */ ([...document.head.querySelectorAll(SHEETS)]);
  const wanted = [...page.head.querySelectorAll(SHEETS)].map((it) => new URL(it.getAttribute("href"), address).href);
  const missing = wanted.filter((href) => !links().some((link) => link.sheet?.href === href));
  const added = missing.map((href) =>
    Object.assign(document.createElement("link"), { rel: "stylesheet", media: "not all", href }),
  );
  document.head.append(...added);
  await Promise.all(added.map(loaded));
  return () => {
    for (const link of links()) link.media = wanted.includes(link.sheet?.href) ? "all" : "not all";
  };
}

/** @param {AbortSignal} signal */
async function runScripts(signal) {
  const arriving = [];
  for (const old of document.body.querySelectorAll("script:not([type]), script[type=module]")) {
    const script = Object.assign(document.createElement("script"), { text: old.textContent });
    for (const { name, value } of old.attributes) script.setAttribute(name, value);
    // A module runs only once under each address.
    if (script.src && script.type) script.src += `#${++visits}`;
    script.async = false;
    if (!script.src) await Promise.all(arriving);
    if (signal.aborted) return;
    if (script.src) arriving.push(loaded(script));
    old.replaceWith(script);
  }
  await Promise.all(arriving);
}

/**
 * @param {Document} page
 * @param {() => void} restyle
 */
function swap(page, restyle) {
  window.siteLeaving.abort();
  window.appLeaving = (window.siteLeaving = new AbortController()).signal;
  for (const old of document.head.querySelectorAll(OWN_TO_A_PAGE)) old.remove();
  document.head.append(...page.head.querySelectorAll(OWN_TO_A_PAGE));
  // A parser with no scripts makes real elements of what is in these.
  for (const unwanted of page.querySelectorAll("noscript")) unwanted.remove();
  document.body.replaceWith(page.body);
  restyle();
  shown = pageOf(location);
}

/** As after a real load, the keyboard and a screen reader begin at the page's top, and hear its title. */
function focusTitle() {
  const title = document.querySelector("h1");
  if (!title) return;
  Object.assign(title, { tabIndex: -1 }).style.outline = "none";
  title.focus({ preventScroll: true });
}

/**
 * @param {string} address
 * @param {boolean} isNew Whether it is not in the history yet.
 * @param {string} script
 */
async function go(address, isNew, script) {
  following.abort();
  const mine = (following = new AbortController());
  const reallyLoad = () => (isNew ? location.assign(address) : location.reload());
  if (!document.dispatchEvent(new CustomEvent("site-leaving", { cancelable: true, detail: address })))
    return reallyLoad();
  const impatience = setTimeout(() => mine.signal.aborted || reallyLoad(), PATIENCE_MS);
  try {
    const page = await fetchPage(address, script, mine.signal);
    const restyle = page && (await prepareStyles(page, address));
    if (mine.signal.aborted) return;
    if (!page) return reallyLoad();
    scrolls.set(shown, window.scrollY);
    const top = isNew ? 0 : (scrolls.get(pageOf(location)) ?? 0);
    if (isNew) history.pushState(null, "", address);
    isNew = false;
    swap(page, restyle);
    window.scrollTo(0, top);
    const signal = window.appLeaving;
    await runScripts(signal);
    if (signal.aborted) return;
    focusTitle();
    document.dispatchEvent(new Event("DOMContentLoaded"));
    document.dispatchEvent(new Event("site-page"));
  } catch {
    if (!mine.signal.aborted) reallyLoad();
  } finally {
    clearTimeout(impatience);
  }
}

/** @param {string} script The address of opening.js, which is the same in all the pages of one edition. */
export function followLinks(script) {
  const root = new URL("../../../", script).href;
  window.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]:not([target], [download])");
    const isPlain = !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!isPlain || !(link instanceof HTMLAnchorElement) || !link.href.startsWith(root)) return;
    if (pageOf(new URL(link.href)) === pageOf(location)) return;
    event.preventDefault();
    go(link.href, true, script);
  });
  window.addEventListener("popstate", () => {
    if (pageOf(location) === shown) following.abort();
    else go(location.href, false, script);
  });
}
