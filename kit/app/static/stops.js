// Outside a class, notes the step at which a child is, for "Carry on".

(async () => {
  const { lesson, script } = document.querySelector("meta[name=mm-device]").dataset;
  /** @type {typeof import("../../screens/static/device.js")} */
  const { device } = await import(script);

  function note() {
    if (!lesson || document.hidden) return;
    device.keepNotes({ latest: lesson, [`stop/${lesson}`]: /^#step-(\d{1,3})$/.exec(location.hash)?.[1] ?? "1" });
  }
  window.addEventListener("hashchange", note);
  // The child may have come back from another tab.
  document.addEventListener("click", note, true);
  note();
})();
