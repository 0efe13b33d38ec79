// Saves each comment for parents as it is typed, and copies it to where it is printed.

const TYPING_MS = 600;

for (const field of document.getElementsByTagName("textarea")) {
  const [printed, said] = field.parentElement.querySelectorAll(".app-printed, [role=status]");
  const { child, unit, xsrf, failed } = field.dataset;
  let timer = 0;

  const save = async () => {
    clearTimeout(timer);
    const body = new URLSearchParams({ _xsrf: xsrf, child, unit, words: field.value });
    try {
      const answer = await fetch(location.href, { method: "POST", body, keepalive: true });
      said.textContent = (await answer.json()).said;
    } catch {
      said.textContent = failed;
    }
  };

  field.addEventListener("input", () => {
    printed.textContent = field.value.trim();
    said.textContent = "";
    clearTimeout(timer);
    timer = setTimeout(save, TYPING_MS);
  });
  field.addEventListener("change", save);
}
