// Drags and zooms a photo over its card. The photo itself shows until the server has redrawn the card.
"use strict";

const SETTLE_MS = 250, NUDGE = 0.04;
const pointers = new Map();
let framing;  // as decks/photos.py gives it, with the focus and zoom of the moment

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

// Return the photo's width and height, as multiples of those of its window on the card.
function photoSize() {
  const window = framing.window[2] * 5 / (framing.window[3] * 7);
  return [Math.max(1, framing.shape / window) * framing.zoom, Math.max(1, window / framing.shape) * framing.zoom];
}

function placePhoto() {
  const size = photoSize();
  framing.focus = framing.focus.map((focus, n) => size[n] <= 1 ? 50 : clamp(focus, 50 / size[n], 100 - 50 / size[n]));
  const [left, top] = size.map((side, n) => `${50 - side * framing.focus[n]}%`);
  const [width, height] = size.map((side) => `${100 * side}%`);
  for (const photo of all("#crop img")) Object.assign(photo.style, { left, top, width, height });
}

// Whether the photo has been moved further than the server has yet drawn it.
function isAhead() {
  return pointers.size || pending?.source === "crop" || jobs.length > 1;
}

function mountCrop() {
  const crop = byId("crop"), preview = byId("preview");
  if (!crop || isAhead()) return;
  framing = JSON.parse(preview.dataset.frame);
  byId("zoom").value = framing.zoom;
  const [left, top, width, height] = framing.window.map((share) => `${share}%`);
  Object.assign(crop.style, { left, top, width, height });
  crop.lastChild.style.borderRadius = `${framing.radius}cqw`;
  const address = preview.dataset.photo;
  for (const photo of all("#crop img")) if (photo.getAttribute("src") !== address) photo.src = address;
  placePhoto();
  preview.querySelector(".face").decode().catch(() => {}).then(() => isAhead() || crop.classList.remove("moving"));
}

// Move and zoom the photo. `across` and `down` are fractions of the window's width and height.
function movePhoto(across, down, zoom = framing.zoom) {
  framing.zoom = byId("zoom").value = clamp(zoom, Number(byId("zoom").min), Number(byId("zoom").max));
  const size = photoSize();
  framing.focus = [across, down].map((by, n) => framing.focus[n] - 100 * by / size[n]);
  byId("crop").classList.add("moving");
  placePhoto();
  afterPause("crop", pointers.size ? Infinity : SETTLE_MS, saveCrop);
}

function saveCrop() {
  const focus = framing.focus.map((share) => `${share.toFixed(1)}%`).join(" ");
  if (byId("crop")) save(byId("zoom").form, { focus, zoom: framing.zoom.toFixed(2) });
}

// The distance between two fingers, whose change zooms the photo.
function fingerDistance() {
  const [one, other] = pointers.values();
  return other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
}

on("pointerdown", (event) => {
  if (event.button || !event.target.closest("#crop")) return;
  byId("crop").setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
});
on("pointermove", (event) => {
  const last = pointers.get(event.pointerId), before = fingerDistance();
  if (!last || !byId("crop")) return;
  pointers.set(event.pointerId, event);
  const { width, height } = byId("crop").getBoundingClientRect(), share = 1 / pointers.size;
  const zoom = before ? framing.zoom * fingerDistance() / before : framing.zoom;
  movePhoto(share * (event.clientX - last.clientX) / width, share * (event.clientY - last.clientY) / height, zoom);
});
for (const name of ["pointerup", "pointercancel"]) {
  on(name, (event) => {
    if (pointers.delete(event.pointerId) && !pointers.size) flush();
  });
}
on("wheel", (event) => {
  if (!event.target.closest?.("#crop")) return;
  event.preventDefault();
  movePhoto(0, 0, framing.zoom * Math.exp(-clamp(event.deltaY, -60, 60) / 500));
}, { passive: false });
on("input", ({ target }) => target.id === "zoom" && movePhoto(0, 0, Number(target.value)));
on("keydown", (event) => {
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!way || event.target.id !== "crop") return;
  event.preventDefault();
  movePhoto(way[0] * NUDGE, way[1] * NUDGE);
});
on("drawn", mountCrop);
mountCrop();
