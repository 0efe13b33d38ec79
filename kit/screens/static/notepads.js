// Holds what is typed in a notepad until a tap sends it. Somebody else's move may take the notepad out of view first.

export class Notepads {
  /** @type {Map<string, string>} By the field's name. */
  unsent = new Map();

  /**
   * @param {HTMLElement} body
   * @param {AbortSignal} signal
   */
  constructor(body, signal) {
    this.body = body;
    /** @param {Event} event */
    const note = ({ target }) => {
      if (target instanceof HTMLTextAreaElement && target.closest(".mm-notepad"))
        this.unsent.set(target.name, target.value);
    };
    body.addEventListener("input", note, { signal });
  }

  /** Call it when a view has been put in the page. */
  refill() {
    for (const field of this.body.getElementsByTagName("textarea")) {
      const text = this.unsent.get(field.name);
      if (text !== undefined && field.value !== text) field.value = text;
    }
  }

  take() {
    const texts = Object.fromEntries(this.unsent);
    this.unsent.clear();
    return texts;
  }
}
