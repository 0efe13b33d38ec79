// Keeps text that was typed but not sent, for when the tab comes back to its page.

import { givenValue } from "./patch.js";

const TEXT_FIELDS = "input[name]:not([type]), textarea[name]";

/** As JSON, each field that no longer holds what the kernel put in it. */
export function draftOf(body, language) {
  const changed = [...body.querySelectorAll(TEXT_FIELDS)].filter((field) => field.value !== givenValue(field));
  const fields = changed.map((field) => [field.name, { given: givenValue(field), typed: field.value }]);
  return JSON.stringify({ language, fields: Object.fromEntries(fields) });
}

export function restoreDraft(body, language, json) {
  const draft = JSON.parse(json);
  for (const field of body.querySelectorAll(TEXT_FIELDS)) {
    const kept = draft.fields[field.name];
    // Newer text, from the child's other device, stays. A mere translation of the old text does not.
    if (!kept || (kept.given !== givenValue(field) && draft.language === language)) continue;
    field.value = kept.typed;
    field.closest("details")?.setAttribute("open", "");
  }
}
