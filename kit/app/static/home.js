// Outside a class, has the server fill the home page from the device's notes.

(async () => {
  const PATIENCE_MS = 8000;
  const { root, script } = document.querySelector("meta[name=mm-device]").dataset;
  /** @type {typeof import("../../screens/static/device.js")} */
  const { device } = await import(script);
  const main = document.querySelector(".app-home-main");
  /** @type {HTMLDialogElement} */
  const asking = document.querySelector(".app-afresh");
  let shown = "{}";

  async function fill() {
    const body = JSON.stringify(device.notes);
    if (body === shown) return;
    const headers = { "Content-Type": "application/json", "X-XSRFToken": main.dataset.xsrf };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const answer = await fetch(`${root}progress${location.search}`, { method: "POST", body, headers, signal });
    if (!answer.ok) throw new Error(answer.statusText);
    main.innerHTML = await answer.text();
    shown = body;
  }

  async function refresh() {
    device.catchUp();
    document.getElementById("unkept").hidden = device.canKeep;
    document.getElementById("unread").hidden = await fill().then(
      () => true,
      () => false,
    );
    main.classList.remove("app-unfilled");
  }

  main.addEventListener("submit", async (event) => {
    event.preventDefault();
    const design = /** @type {HTMLButtonElement} */ (event.submitter).value;
    device.keepNotes({ rug: design });
    await refresh();
    main.querySelector(".app-rugs [aria-pressed=true]")?.focus();
  });

  const afresh = document.getElementById("afresh");
  afresh.hidden = false;
  afresh.addEventListener("click", () => {
    asking.returnValue = "";
    asking.showModal();
  });
  asking.addEventListener("close", () => {
    if (asking.returnValue !== "yes") return;
    device.startAfresh();
    window.scrollTo(0, 0);
    location.reload();
  });

  // The Back button may bring this page back as it was, and another tab may have earned something.
  window.addEventListener("pageshow", (event) => event.persisted && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  await refresh();
})();
