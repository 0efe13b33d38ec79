// Has the middle of the home page written by Python in this browser. In the app, the server does that.

import { call } from "./python.js";

/** @param {string} notes The device's, as JSON. */
export function write(notes) {
  const shelfAndLinks = JSON.parse(document.getElementById("site-shelf").textContent);
  return call("kit.screens.progress.home", "from_notes", ...shelfAndLinks, notes);
}
