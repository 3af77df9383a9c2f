// The import screen: a choice is sent as soon as it is made, and a file may be dropped anywhere.
"use strict";

document.addEventListener("change", ({ target }) => {
  if ("sends" in target.dataset) target.form.submit();
});
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dragging"));
document.addEventListener("drop", (event) => {
  const input = document.getElementById("file");
  event.preventDefault();
  if (!input || !event.dataTransfer.files.length) return;
  input.files = event.dataTransfer.files;
  input.form.submit();
});
