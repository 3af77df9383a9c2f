// Files that are chosen or dropped in the deck editor. Each is sent as the body of a request of its own.
"use strict";

const MOST_BYTES = Number(byId("page").dataset.mostBytes);

async function sendFiles(address, files, place) {
  const title = byId("title")?.value ?? "", faults = [], taken = [];
  let said = {}, started;
  if (place.closest("[data-starts]")) {
    started = await post(address, new URLSearchParams({ title }));
    if (started.fault) return follow(started);
    address = started.photos;
  }
  for (const file of files) {
    const url = place.closest("#editing") ? onItem(address) : new URL(address, location);
    for (const [name, value] of Object.entries({ name: file.name, title, more: taken.length ? "1" : "" })) url.searchParams.set(name, value);
    if (files.length > 1) say(`Adding ${file.name} (${taken.length + faults.length + 1} of ${files.length})…`);
    const body = file.size > MOST_BYTES ? null : await file.arrayBuffer().catch(() => null);  // or it would be sent again without end
    const answer = body ? await post(url, body) : { fault: `${file.name} cannot be sent; it is too large, or a folder.` };
    answer.fault ? faults.push(answer.fault) : taken.push(said = answer);
  }
  say();
  const fault = faults.join(" ");
  if (fault && !taken.length && !started) return place.closest("#editing") ? (refused.set("picture", fault), showFaults()) : follow({ fault });
  refused.delete("picture");
  const next = new URL(started?.go ?? said.go ?? location, location);
  if (said.key) next.searchParams.set("card", taken[0].key);
  if (said.key && files.length > 1) next.searchParams.set("pile", "photos"), next.searchParams.delete("find");
  const text = fault || (said.key && taken.length > 1 ? `${taken.length} photos are on cards. Crop each and type its name; Enter goes to the next photo.` : "");
  if (started || said.go) return sessionStorage.said = JSON.stringify([text, fault]), location.assign(next);
  await show(next);
  greet();
  if (text) say(text, fault ? "refused" : "");
}

function upload(address, files, place) {
  flush();
  if (files.length) later(() => sendFiles(address, files, place), files.map(({ name }) => name).join(", "));
}

// Several files that land on one card are dealt out, as if they had landed beside it.
function dropZone({ target, dataTransfer }) {
  if (!dataTransfer.types.includes("Files")) return null;
  const several = dataTransfer.items.length > 1;
  return target.closest?.(several ? "[data-drop]:not([data-single])" : "[data-drop]") ?? document.querySelector(".gallery");
}

function light(zone) {
  for (const lit of document.querySelectorAll(".over")) if (lit !== zone) lit.classList.remove("over");
  zone?.classList.add("over");
}

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.upload) return;
  upload(target.dataset.upload, [...target.files], target);
  target.value = "";
});
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  light(dropZone(event));
});
document.addEventListener("dragleave", (event) => event.relatedTarget || light(null));
document.addEventListener("drop", (event) => {
  const zone = dropZone(event);
  if (event.dataTransfer.files.length) event.preventDefault();
  light(null);
  if (zone) upload(zone.dataset.drop, [...event.dataTransfer.files], zone);
});
document.addEventListener("paste", (event) => {
  const files = [...event.clipboardData.files].slice(0, 1), zone = byId("editing");
  if (files.length && zone?.dataset.drop && !event.clipboardData.types.includes("text/plain")) upload(zone.dataset.drop, files, zone);
});

{
  const [text, fault] = JSON.parse(sessionStorage.said ?? "[]");
  delete sessionStorage.said;
  if (text) say(text, fault ? "refused" : "");
}
