import html from "@html-eslint/eslint-plugin";
import htmlParser from "@html-eslint/parser";
import compat from "eslint-plugin-compat";
import esx from "eslint-plugin-es-x";
import { attributes, browsers, properties, safeNames, tags } from "./lacking.js";

const message = "A supported browser lacks it: see docs/hosts/browsers.md.";

/** Without these, nothing is lost that matters. */
const HARMLESS_ATTRIBUTES = ["autocapitalize", "autofocus", "closedby"];

// eslint-plugin-compat misses static methods and those of elements. With no types, a method is known by name alone.
const OF_THE_PAGE = /^(Document|Element|Node|HTML\w*Element|\w*Event|AbortSignal|CanvasRenderingContext2D)$/;
const restricted = properties.flatMap(([owner, name]) => {
  if (name.endsWith("_static")) return [{ object: owner, property: name.replace("_static", ""), message }];
  return OF_THE_PAGE.test(owner) && !safeNames.has(name) ? [{ property: name, message }] : [];
});

/** Hands ESLint the scripts and the event handlers that are written in a template or in Python. */
const inlineScripts = {
  preprocess(text, filename) {
    const found = [...text.matchAll(/<script>(.*?)<\/script>| on[a-z]+="([^"]*)"/gs)];
    const scripts = found.map(([, script, handler]) => (script ?? handler).replace(/{%.*?%}|{{.*?}}/gs, "0"));
    return [...(filename.endsWith(".py") ? [] : [text]), ...scripts.map((text) => ({ text, filename: "inline.js" }))];
  },
  postprocess: (messages) => messages.flat(),
};

/** Safari 16.0 reads all of ES2022 but these. One of them anywhere in a script stops the whole of it. */
const syntax = { "es-x/no-class-static-block": "error", "es-x/no-regexp-lookbehind-assertions": "error" };

export default [
  { files: ["**/*.js"], languageOptions: { ecmaVersion: 2022 }, plugins: { "es-x": esx }, rules: syntax },
  {
    files: ["kit/**/*.js"],
    plugins: { compat },
    settings: { browsers, lintAllEsApis: true, "es-x": { aggressive: true } },
    rules: {
      ...esx.configs["flat/restrict-to-es2022"].rules,
      // They can't tell an iterator's map or filter from an array's.
      ...Object.fromEntries(
        Object.keys(esx.rules)
          .filter((it) => it.startsWith("no-iterator-prototype"))
          .map((it) => [`es-x/${it}`, "off"]),
      ),
      "compat/compat": "error",
      "no-restricted-properties": ["error", ...new Map(restricted.map((it) => [JSON.stringify(it), it])).values()],
    },
  },
  { files: ["**/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["kit/**/*.{html,j2,py}"], processor: inlineScripts },
  {
    files: ["kit/**/*.{html,j2}"],
    languageOptions: {
      parser: htmlParser,
      parserOptions: { templateEngineSyntax: htmlParser.TEMPLATE_ENGINE_SYNTAX.TWIG },
    },
    plugins: { html },
    rules: {
      "html/no-restricted-tags": ["error", { tagPatterns: tags.map((tag) => `^${tag}$`), message }],
      "html/no-restricted-attrs": [
        "error",
        ...attributes
          .filter(([, name]) => !HARMLESS_ATTRIBUTES.includes(name))
          .map(([tag, name]) => ({
            tagPatterns: [`^${tag}$`],
            attrPatterns: [`^${name}$`],
            message: `${name}: ${message}`,
          })),
      ],
    },
  },
  // Other people's scripts are checked for syntax only, and their comments name rules that are not here.
  { files: ["libraries/*.js"], languageOptions: { sourceType: "script" }, linterOptions: { noInlineConfig: true } },
];
