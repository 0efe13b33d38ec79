// Sends the chosen backup, and shows what came of it.

const field = /** @type {HTMLInputElement} */ (document.getElementById("backup"));
const said = document.getElementById("said");
const [bar] = document.getElementsByTagName("progress");

async function showProgress() {
  const { restore } = await (await fetch("jobs")).json();
  if (restore !== undefined) bar.value = restore;
}

field.addEventListener("change", async () => {
  const [body] = field.files;
  const { xsrf, limit, busy, large, failed } = field.dataset;
  if (!body) return;
  said.textContent = body.size > Number(limit) ? large : busy;
  if (body.size > Number(limit)) return;
  bar.removeAttribute("value");
  bar.hidden = false;
  const asking = setInterval(() => showProgress().catch(() => {}), 1000);
  try {
    const answer = await fetch(location.href, { method: "POST", body, headers: { "X-XSRFToken": xsrf } });
    said.textContent = (await answer.json()).said;
  } catch {
    said.textContent = failed;
  }
  clearInterval(asking);
  bar.hidden = true;
  field.value = "";
});
