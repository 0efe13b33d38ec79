// A notebook's page: keeps one step of a lesson in view, named in the address, and gets a lost kernel back.

// Voilà writes calls to this into a page whose cells are slow.
window.voila_heartbeat = () => {};

const kernelOf = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

// Voilà stops the kernel as soon as a page might be left, even if it then stays.
window.addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
window.addEventListener("pagehide", () => {
  const { baseUrl, kernelId } = kernelOf();
  if (!kernelId) return;
  const form = new URLSearchParams({ _xsrf: /\b_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? "" });
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
});

// Leaving a page ends its kernel, so a page brought back by the Back button needs a new one.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());

// The tab keeps each screen's place, so loading again loses nothing. But it helps only while the server answers.
let silences = [];
document.addEventListener("mm-silence", async () => {
  const { baseUrl, kernelId } = kernelOf();
  const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`).catch(() => null);
  if (!answer) return;
  const isThinking = answer.ok && (await answer.json()).execution_state === "busy";
  silences = [...silences.filter((time) => Date.now() - time < 15_000), Date.now()];
  if (!answer.ok || (!isThinking && silences.length > 1)) location.reload();
});

for (const button of document.querySelectorAll("[data-switch]")) {
  const name = button.dataset.switch;
  const set = (isOn) => {
    document.documentElement.toggleAttribute(`data-${name}`, isOn);
    button.setAttribute("aria-checked", isOn);
  };
  button.addEventListener("click", () => {
    set(button.getAttribute("aria-checked") === "false");
    sessionStorage.setItem(name, button.getAttribute("aria-checked"));
  });
  try {
    set(sessionStorage.getItem(name) === "true");
  } catch {
    // Storage is forbidden, so the switch lasts for this page only.
  }
}

for (const link of document.querySelectorAll(".app-languages a")) {
  link.addEventListener("click", () => (link.hash = location.hash));
}

document.addEventListener("DOMContentLoaded", () => {
  document.body.classList.add("app-loaded");
  const steps = [...document.querySelectorAll("[data-step]")];
  if (steps.length === 0) return;
  const links = document.querySelectorAll(".app-steps li a");
  const buttons = document.querySelectorAll("[data-go]");
  const current = () => Math.min(Math.max(Number(/^#step-(\d+)$/.exec(location.hash)?.[1] ?? 1), 1), steps.length);

  function show() {
    steps.forEach((step, index) => {
      step.hidden = index + 1 !== current();
      links[index].setAttribute("aria-current", step.hidden ? "false" : "step");
    });
    for (const button of buttons) button.disabled = !steps[current() - 1 + Number(button.dataset.go)];
    links[current() - 1].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  for (const button of buttons) {
    button.addEventListener("click", (event) => {
      // A double tap would skip a step.
      if (event.detail < 2) location.hash = `step-${current() + Number(button.dataset.go)}`;
    });
  }
  window.addEventListener("hashchange", () => {
    show();
    window.scrollTo(0, 0);
    steps[current() - 1].focus({ preventScroll: true });
  });
  show();

  // A screen fits itself into the height that the step's words leave.
  const fit = new ResizeObserver(() => {
    const output = steps[current() - 1].querySelector(".app-output");
    output?.style.setProperty("--mm-room", `calc(100dvh - ${Math.ceil(output.offsetTop)}px)`);
  });
  for (const words of document.querySelectorAll(".app-prose, .app-bar")) fit.observe(words);
});
