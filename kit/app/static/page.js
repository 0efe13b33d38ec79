// A notebook's page: keeps one step of a lesson in view, named in the address.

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
