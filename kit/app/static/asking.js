// Waits for the teacher's yes or no.

const { asking, xsrf } = document.querySelector("[data-asking]").dataset;

async function wait() {
  const answer = await fetch(asking, { method: "POST", body: new URLSearchParams({ _xsrf: xsrf }) }).catch(() => {});
  if (answer && answer.ok && !(await answer.json()).asking) location.reload();
  else setTimeout(wait, 1000);
}

wait();
