// Keeps text that was typed but not sent, for when the tab comes back to its page.

import { givenValue } from "./patch.js";

/** @type {(body: HTMLElement) => HTMLInputElement[]} */
const textFields = (body) => Array.from(body.querySelectorAll("input[name]:not([type]), textarea[name]"));

/**
 * As JSON, each field that no longer holds what the kernel put in it.
 * @param {HTMLElement} body
 * @param {string} language
 */
export function draftOf(body, language) {
  const changed = textFields(body).filter((field) => field.value !== givenValue(field));
  const fields = changed.map((field) => [field.name, { given: givenValue(field), typed: field.value }]);
  return JSON.stringify({ language, fields: Object.fromEntries(fields) });
}

/**
 * @param {HTMLElement} body
 * @param {string} language
 * @param {string} json
 */
export function restoreDraft(body, language, json) {
  const draft = JSON.parse(json);
  for (const field of textFields(body)) {
    const kept = draft.fields[field.name];
    // Newer text, from the child's other device, stays. A mere translation of the old text does not.
    if (!kept || (kept.given !== givenValue(field) && draft.language === language)) continue;
    field.value = kept.typed;
    field.closest("details")?.setAttribute("open", "");
  }
}
