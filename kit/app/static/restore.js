// Sends the chosen backup, and shows what came of it.

const field = /** @type {HTMLInputElement} */ (document.getElementById("backup"));
const said = document.getElementById("said");

field.addEventListener("change", async () => {
  const [body] = field.files;
  const { xsrf, limit, busy, large, failed } = field.dataset;
  if (!body) return;
  said.textContent = body.size > Number(limit) ? large : busy;
  if (body.size > Number(limit)) return;
  try {
    const answer = await fetch(location.href, { method: "POST", body, headers: { "X-XSRFToken": xsrf } });
    said.textContent = (await answer.json()).said;
  } catch {
    said.textContent = failed;
  }
  field.value = "";
});
