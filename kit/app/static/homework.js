// Hands in a child's file as soon as it is chosen. The server would hang up on a large one, with no word of why.

const chooser = /** @type {HTMLInputElement} */ (document.getElementById("file"));
chooser.addEventListener("change", () => {
  const [file] = chooser.files;
  if (!file) return;
  if (file.size <= Number(chooser.dataset.limit)) return chooser.form.submit();
  document.getElementById("said").textContent = chooser.dataset.large;
  chooser.value = "";
});
