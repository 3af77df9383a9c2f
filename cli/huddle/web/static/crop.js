// Drags and zooms a photo over its card. The photo itself shows until the server has redrawn the card.
"use strict";

const SETTLE_MS = 250, NUDGE = 0.04;
const fingers = new Map();
let framed;  // as decks/photos.py gives it, with the focus and zoom of the moment

const within = (value, least, most) => Math.min(Math.max(value, least), most);

// The photo's width and height, where those of its window are 1.
function photoSize() {
  const window = framed.window[2] * 5 / (framed.window[3] * 7);
  return [Math.max(1, framed.shape / window) * framed.zoom, Math.max(1, window / framed.shape) * framed.zoom];
}

function placePhoto() {
  const size = photoSize();
  framed.focus = framed.focus.map((focus, n) => size[n] <= 1 ? 50 : within(focus, 50 / size[n], 100 - 50 / size[n]));
  const [left, top] = size.map((side, n) => `${50 - side * framed.focus[n]}%`);
  const [width, height] = size.map((side) => `${100 * side}%`);
  for (const photo of all("#crop img")) Object.assign(photo.style, { left, top, width, height });
}

// Whether the photo has been moved further than the server has yet drawn it.
function isAhead() {
  return fingers.size || pending?.source === "crop" || jobs.length > 1;
}

function mountCrop() {
  const crop = byId("crop"), preview = byId("preview");
  if (!crop || isAhead()) return;
  framed = JSON.parse(preview.dataset.frame);
  byId("zoom").value = framed.zoom;
  const [left, top, width, height] = framed.window.map((share) => `${share}%`);
  Object.assign(crop.style, { left, top, width, height });
  crop.lastChild.style.borderRadius = `${framed.radius}cqw`;
  const address = preview.dataset.photo;
  for (const photo of all("#crop img")) if (photo.getAttribute("src") !== address) photo.src = address;
  placePhoto();
  preview.querySelector(".face").decode().catch(() => {}).then(() => isAhead() || crop.classList.remove("moving"));
}

// `across` and `down` are in windows.
function movePhoto(across, down, zoom = framed.zoom) {
  framed.zoom = byId("zoom").value = within(zoom, Number(byId("zoom").min), Number(byId("zoom").max));
  const size = photoSize();
  framed.focus = [across, down].map((by, n) => framed.focus[n] - 100 * by / size[n]);
  byId("crop").classList.add("moving");
  placePhoto();
  afterPause("crop", fingers.size ? Infinity : SETTLE_MS, saveCrop);
}

function saveCrop() {
  const focus = framed.focus.map((share) => `${share.toFixed(1)}%`).join(" ");
  if (byId("crop")) save(byId("zoom").form, { focus, zoom: framed.zoom.toFixed(2) });
}

// The distance between two fingers, whose change zooms the photo.
function spread() {
  const [one, other] = fingers.values();
  return other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : 0;
}

on("pointerdown", (event) => {
  if (event.button || !event.target.closest("#crop")) return;
  byId("crop").setPointerCapture(event.pointerId);
  fingers.set(event.pointerId, event);
});
on("pointermove", (event) => {
  const last = fingers.get(event.pointerId), before = spread();
  if (!last || !byId("crop")) return;
  fingers.set(event.pointerId, event);
  const { width, height } = byId("crop").getBoundingClientRect(), share = 1 / fingers.size;
  const zoom = before ? framed.zoom * spread() / before : framed.zoom;
  movePhoto(share * (event.clientX - last.clientX) / width, share * (event.clientY - last.clientY) / height, zoom);
});
for (const name of ["pointerup", "pointercancel"]) {
  on(name, (event) => fingers.delete(event.pointerId) && !fingers.size && flush());
}
on("wheel", (event) => {
  if (!event.target.closest?.("#crop")) return;
  event.preventDefault();
  movePhoto(0, 0, framed.zoom * Math.exp(-within(event.deltaY, -60, 60) / 500));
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
