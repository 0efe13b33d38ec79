import { browsers } from "./lacking.js";

/** Without these, a page is only a little plainer. */
const HARMLESS = [
  "at-rules.page",
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.outline",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-wrap",
  "selectors.-webkit-scrollbar",
];
const HARMLESS_BY_CANIUSE = ["css-paged-media", "css-resize", "css-scrollbar", "css-touch-action"];

// A property that needs a prefix is refused, until both forms are written and marked as meant.
// One plugin has MDN's data, which knows of prefixes. The other has caniuse's, which knows of nesting and subgrid.
export default {
  extends: "stylelint-config-recommended",
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    // It takes rules for unrelated elements to compete, whenever their selectors end alike.
    "no-descending-specificity": null,
    "plugin/browser-compat": [true, { browserslist: browsers, allow: { features: HARMLESS, prefix: false } }],
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers, ignore: HARMLESS_BY_CANIUSE, ignorePartialSupport: true },
    ],
  },
};
