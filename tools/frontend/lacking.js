// What some supported browser lacks, by MDN's data.

import { fileURLToPath } from "node:url";
import data from "@mdn/browser-compat-data/forLegacyNode";
import browserslist from "browserslist";

export const browsers = browserslist(null, { path: fileURLToPath(import.meta.url) });

function has(browser, feature) {
  const [name, version] = browser.replace("ios_saf", "safari_ios").split(" ");
  const number = (text) => parseFloat(String(text).replace("≤", ""));
  const holds = (span) =>
    number(span.version_added) <= number(version) && !(number(span.version_removed) <= number(version));
  const spans = [feature.__compat.support[name] ?? []].flat();
  return spans.some((span) => holds(span) && !(span.prefix || span.alternative_name || span.flags));
}

function featuresOf(group) {
  return Object.entries(group)
    .filter(([, feature]) => feature.__compat)
    .map(([name, feature]) => ({ name, feature, isLacking: !browsers.every((browser) => has(browser, feature)) }));
}

const partsOf = (owners) => owners.flatMap((it) => featuresOf(it.feature).map((part) => ({ ...part, owner: it.name })));
const lacking = (features) => features.filter((it) => it.isLacking);

const interfaces = [...featuresOf(data.api), ...featuresOf(data.javascript.builtins)];
const members = partsOf(interfaces.filter((it) => !it.isLacking));
const elements = featuresOf(data.html.elements);

/** Such as "OffscreenCanvas". */
export const globals = lacking(interfaces).map((it) => it.name);
/** Such as ["HTMLElement", "showPopover"]. MDN writes a static one as ["AbortSignal", "any_static"]. */
export const properties = lacking(members).map((it) => [it.owner, it.name]);
/** The names that every supported browser has on something. */
export const safeNames = new Set(members.filter((it) => !it.isLacking).map((it) => it.name));
export const tags = lacking(elements).map((it) => it.name);
/** Such as ["button", "popovertarget"], or [".*", "popover"] for one of every element. */
export const attributes = [
  ...lacking(featuresOf(data.html.global_attributes)).map((it) => [".*", it.name]),
  ...lacking(partsOf(elements)).map((it) => [it.owner, it.name]),
];
