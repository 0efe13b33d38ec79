// A lesson asks once who is playing. The tab remembers the answer, and gives it to the lesson's other games.

import { attempt, ownName } from "./device.js";

/** @param {import("messages").View} view */
const keyOf = (view) => ownName(`marketmath/party/${location.pathname}/${view.pupil}`);

/**
 * @param {import("messages").View} view
 * @param {HTMLElement} control
 */
export function noteParty(view, control) {
  if (control.dataset.party) attempt(() => sessionStorage.setItem(keyOf(view), control.dataset.party));
}

/**
 * The choice in `body` that was made earlier in this lesson, if any.
 * @param {import("messages").View} view
 * @param {HTMLElement} body
 */
export function earlierParty(view, body) {
  const party = attempt(() => sessionStorage.getItem(keyOf(view)));
  return [...body.querySelectorAll("[data-once]")].find((choice) => choice.dataset.party === party);
}
