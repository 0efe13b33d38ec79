// Keeps a screen's place, and the text that was typed on it, for when the page is opened again.

import { draftOf, restoreDraft } from "./drafts.js";

/** @import { View } from "messages" */

/**
 * Storage may be full or forbidden. The screen then works as well, but a reload starts afresh.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

export class Keeping {
  /** @type {View | undefined} */
  latest;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} body
   * @param {AbortSignal} signal
   */
  constructor(root, body, signal) {
    this.root = root;
    this.body = body;
    // A hidden tab may be put to sleep with no further warning.
    document.addEventListener("visibilitychange", () => this.keepDraft(), { signal });
    window.addEventListener("pagehide", () => this.keepDraft(), { signal });
  }

  /** The name under which this screen's place is kept. Only the app's pages give one. */
  get place() {
    const output = this.root.closest("[data-place]");
    return (
      output && `${output.dataset.place}/${[...output.querySelectorAll(".mm-root:not(.mm-still)")].indexOf(this.root)}`
    );
  }

  /** What is kept, as fields of `Hello`. */
  forHello() {
    return { kept: this.place && !this.latest ? (stored((storage) => storage.getItem(this.place)) ?? "") : null };
  }

  /** @param {View} view It has just been put in the page. */
  follow(view) {
    const isFirst = !this.latest;
    this.latest = view;
    if (view.kept) stored((storage) => storage.setItem(this.place, view.kept));
    if (isFirst) this.takeDraft();
  }

  noteTap() {
    if (this.latest.kept) stored((storage) => storage.setItem(`${this.place}/tapped`, "yes"));
  }

  /** In a class, the next child at this tab must not find the last one's text. */
  get draftName() {
    return `${this.place}/draft/${this.latest.pupil}`;
  }

  keepDraft() {
    if (!this.place || !this.latest) return;
    stored((storage) => storage.setItem(this.draftName, draftOf(this.body, this.latest.language)));
  }

  takeDraft() {
    stored((storage) => {
      const draft = storage.getItem(this.draftName);
      storage.removeItem(this.draftName);
      if (draft) restoreDraft(this.body, this.latest.language, draft);
    });
  }
}
