// A notebook page's kernel: gives it up on leaving, and gets it back, or a new one, when it is lost.

(() => {
  const RETRY_MS = 1500;
  const NEVER_READY_MS = 20_000;
  const config = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
  const banner = document.querySelector(".app-reconnecting");
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  let isLeaving = false;

  // Voilà writes calls to this into a page whose cells are slow.
  window.voila_heartbeat = () => {};

  // Voilà stops the kernel as soon as a page might be left, even if it then stays.
  window.addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  window.addEventListener("pagehide", () => {
    const { baseUrl, kernelId } = config();
    isLeaving = true;
    const form = new URLSearchParams({ _xsrf: /\b_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? "" });
    if (kernelId) navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
  });

  // Leaving a page ends its kernel, so a page brought back by the Back button needs a new one.
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());

  /** "gone", "busy" or "idle", or null while the server can't be reached. */
  async function stateOfKernel() {
    const { baseUrl, kernelId } = config();
    const options = { signal: AbortSignal.timeout(5000) };
    const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`, options).catch(() => null);
    // Any other error is a proxy's, whose server is away.
    return answer?.ok ? (await answer.json()).execution_state : answer?.status === 403 ? "gone" : null;
  }

  // Every screen's place is kept, so loading again loses nothing.
  async function recover(kernel) {
    banner.textContent = banner.dataset.words;
    for (let tries = 0; banner.textContent && !isLeaving; await pause(RETRY_MS)) {
      const state = document.hidden ? null : await stateOfKernel().catch(() => null);
      if (!banner.textContent || !state || (state === "busy" && kernel.connectionStatus === "connected")) continue;
      if (state === "gone" || (tries += 1) > 8) return location.reload();
      if (tries % 4 === 1) kernel.reconnect().catch(() => {});
    }
  }

  document.addEventListener("mm-silence", (event) => {
    event.preventDefault();
    if (!banner.textContent && !isLeaving) recover(event.detail);
  });
  document.addEventListener("mm-heard", () => (banner.textContent = ""));

  // A script may not arrive, a kernel may die before it is reached, and Voilà gives up on one that is slow to answer.
  window.addEventListener("load", async () => {
    const overdue = Date.now() + NEVER_READY_MS;
    const unbuilt = () => [...document.querySelectorAll(".app-screen:not(:has(.mm-root))")];
    const isStuck = () => Date.now() > overdue || unbuilt().some((it) => it.textContent.startsWith("Error"));
    while (unbuilt().length > 0) {
      if (isStuck() && !document.hidden && (await stateOfKernel().catch(() => null))) return location.reload();
      await pause(RETRY_MS * (0.5 + Math.random()));
    }
  });
})();
