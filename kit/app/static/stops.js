// Outside a class, notes the step at which a child is, for "Carry on".

(async () => {
  const signal = window.appLeaving;
  const { lesson, script } = document.querySelector("meta[name=mm-device]").dataset;
  /** @type {typeof import("../../screens/static/device.js")} */
  const { device } = await import(new URL(script, location.href).href);

  function note() {
    if (!lesson || document.hidden || signal?.aborted) return;
    device.keepNotes({ latest: lesson, [`stop/${lesson}`]: /^#step-(\d{1,3})$/.exec(location.hash)?.[1] ?? "1" });
  }
  window.addEventListener("hashchange", note, { signal });
  // The child may have come back from another tab.
  document.addEventListener("click", note, { capture: true, signal });
  note();
})();
