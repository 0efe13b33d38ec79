// A notebook's page: keeps one step of a lesson in view, named in the address.

// Voilà writes calls to this into a page whose cells are slow.
window.voila_heartbeat = () => {};

// Voilà stops the kernel as soon as a page might be left. Ask first if a game would be lost, and stop it only then.
window.addEventListener("beforeunload", (event) => {
  event.stopImmediatePropagation();
  if (document.querySelector(".app-step:not([hidden]) :is(.mm-log li, .mm-till, .mm-counted)")) event.preventDefault();
});
window.addEventListener("pagehide", () => {
  const config = document.getElementById("jupyter-config-data");
  if (!config) return;
  const { baseUrl, kernelId } = JSON.parse(config.textContent);
  const form = new URLSearchParams({ _xsrf: /\b_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? "" });
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
});

// Leaving a page ends its kernel, so a page brought back by the Back button needs a new one.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());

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
