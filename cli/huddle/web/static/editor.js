// The deck editor's pages: sends each field as it changes, and redraws from what the server says. It knows no rule
// of a deck. byId, all, make, parse and morph are those of morph.js.
"use strict";

const TYPING_MS = 300, WATCH_MS = 500, RETRY_MS = 1000;

const unsaved = new Set();  // the names of fields whose value the server has not taken
const jobs = [];  // the requests that are under way or next; an edit among them has a `name`
let queue = Promise.resolve(), jobsBegun = 0, offline = false;
let pending = null;  // what waits for a pause in typing or dragging
let typedAhead = null;  // the letters that are typed while Enter is fetching the next card

const on = (name, listener, options) => document.addEventListener(name, listener, options);
const openKey = () => byId("editing")?.dataset.item ?? "";
const isTextField = (field) => field.matches("textarea, input:not([type]), input[type=search]");
const valuesOf = (form) => new URLSearchParams(new FormData(form));
const newTitle = () => ({ title: byId("title")?.value ?? "" });

// Return a copy of the address with these query parameters set. An empty value removes its parameter.
function withQuery(address, values) {
  const url = new URL(address, location);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url;
}

function onOpenItem(address) {
  return withQuery(address, { item: openKey(), seen: byId("editing")?.dataset.seen });
}

// Show a message below the page. It stays until the next message or the next card.
function say(text = "", tone = "") {
  Object.assign(byId("said"), { textContent: text, className: tone });
}

// Talking to the server

// Fetch a response and its body. On a network failure, retry if `untilAnswered`, or else return null.
async function fetchWithRetry(address, options, untilAnswered) {
  do {
    try {
      const response = await fetch(address, options), body = await response.blob();
      setOffline(false);
      return { response, body };
    } catch {
      setOffline(true);
      if (untilAnswered) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  } while (untilAnswered);
  return null;
}

function setOffline(now) {
  offline = now;
  const names = [...new Set(jobs.map((job) => job.name).filter(Boolean))].join(", ");
  const unsent = `Not saved yet: ${names}. Leave this page open, and it is sent again by itself.`;
  const text = offline ? `Huddle Kit does not answer. ${names ? unsent : "Is its window still open?"}` : "";
  if (byId("offline").textContent !== text) byId("offline").textContent = text;
  if (offline) for (const job of jobs) job.dropped = !job.name;  // or what is typed next would go to another card
}

// Queue a request, so that each sees what the last one did. `name` describes an edit in the offline notice.
function enqueue(run, name = "", doing = name ? "Saving…" : "") {
  const job = { name };
  jobs.push(job);
  jobsBegun++;
  setOffline(offline);
  byId("state").textContent = doing;
  document.body.classList.add("busy");
  queue = queue.then(() => job.dropped || run()).catch(console.error).then(() => {
    jobs.shift();
    setOffline(offline);
    if (jobs.length) return;
    document.body.classList.remove("busy");
    byId("state").textContent = name && byId("undo") ? "Saved" : "";
    if (unsaved.size) byId("state").textContent = "Not saved";
  });
  return queue;
}

// Run something after a pause, or as soon as anything but its `source` is touched.
function afterPause(source, milliseconds, run) {
  if (pending?.source !== source) flush();
  clearTimeout(pending?.timer);
  pending = { source, run, timer: milliseconds < Infinity && setTimeout(flush, milliseconds) };
}

function flush() {
  const due = pending;
  pending = null;
  clearTimeout(due?.timer);
  due?.run();
}

// POST and return the reply. The token lets the server tell a resent request from a new one.
async function post(address, content) {
  const headers = { "X-Token": crypto.getRandomValues(new Uint32Array(3)).join("-") };
  const { response, body } = await fetchWithRetry(address, { method: "POST", body: content, headers }, true);
  if (body.type === "application/json") return JSON.parse(await body.text());
  if (response.ok) return { file: body, headers: response.headers };
  return { fault: parse(await body.text()).querySelector("main p")?.textContent ?? "That did not work." };
}

// Drawing

// Draw the page at `address`. While `typing`, the field with the cursor keeps what is in it.
async function show(address = location.href, { typing = false, version = "", isStale = () => false } = {}) {
  const answer = await fetchWithRetry(address, { headers: version ? { "X-Version": version } : {} }, jobs[0]?.name);
  if (!answer || answer.response.status === 204) return;
  const fresh = parse(await answer.body.text()), was = openKey();
  if (isStale()) return;
  if (answer.response.redirected || !fresh.getElementById("messages")) return location.assign(answer.response.url);
  if (was && !fresh.getElementById("editing")) leaveItem();
  history.replaceState(null, "", address);
  morph(byId("page"), fresh.getElementById("page"));
  document.title = fresh.title;
  for (const field of all("#page :is(input, select, textarea):not([data-keeps], [type=file])")) {
    const isInUse = typing && field === document.activeElement && isTextField(field);
    if (!isInUse && !unsaved.has(field.name)) restore(field);
  }
  if (was && !openKey()) (document.querySelector(`[data-tile="${CSS.escape(was)}"]`) ?? byId("main")).focus();
  document.dispatchEvent(new Event("drawn"));
}

function restore(field) {
  if (field.matches("select")) field.value = (field.querySelector("[selected]") ?? field.options[0]).value;
  else if (field.matches("[type=radio], [type=checkbox]")) field.checked = field.defaultChecked;
  else if (field.value !== field.defaultValue) field.value = field.defaultValue;
}

// Put a fault below its field, or else at the top of the card. Clear the faults of fields that are now saved.
function showFault(name, text = "") {
  for (const place of all("[data-fault]")) if (!unsaved.has(place.dataset.fault)) place.textContent = "";
  for (const field of all("#editing :invalid")) if (!unsaved.has(field.name)) field.setCustomValidity?.("");
  const place = byId(`fault-${name}`) ?? byId("fault-");
  if (place) place.textContent = text;
  byId(`f-${name}`)?.setCustomValidity(text);
}

// Before another card is shown: report any text that could not be saved, so that it is not lost unnoticed.
function leaveItem() {
  for (const name of unsaved) {
    const field = byId(`f-${name}`);
    if (field?.value) say(`“${field.value}” was not saved. ${field.validationMessage}`, "refused");
  }
  unsaved.clear();
  showFault("");
}

// Put the cursor in a card that has just opened.
function focusOpenItem() {
  if (!openKey()) return;
  byId("editing").querySelector("form").scrollTop = 0;
  const first = matchMedia("(pointer: fine)").matches ? all(".fields input")[0] : byId("editing-title");
  first.focus();
  first.select?.();
}

function go(address, toTop) {
  flush();
  return enqueue(async () => {
    say();
    leaveItem();
    if (!openKey() && new URL(address, location).searchParams.has("card")) history.pushState(null, "", location);
    await show(address);
    if (toTop) byId("main").scrollTo(0, 0);
    focusOpenItem();
  });
}

// Act on the server's reply: go to another page, show its message, or open its card.
async function follow(reply) {
  if (reply.go) return location.assign(reply.go);
  if (reply.fault || reply.text) say(reply.fault ?? reply.text, reply.fault ? "refused" : "");
  if (reply.key === undefined || reply.key === openKey()) return show();
  leaveItem();
  await show(withQuery(location, { card: reply.key }));
  focusOpenItem();
}

// Show the changes that are made to the deck's files, unless an edit has begun meanwhile.
async function watch() {
  const version = byId("page").dataset.version, begun = jobsBegun;
  if (!jobs.length && !document.hidden && (version || offline)) {
    const typing = document.activeElement.matches("[type=search]");
    await show(location.href, { version, typing, isStale: () => jobsBegun !== begun });
  }
  setTimeout(watch, WATCH_MS);
}

// Fields and buttons

// Send some fields of a live form. Text that is refused stays in its field, `typed`, with the reason below it.
function save(form, values, typed) {
  const name = Object.keys(values)[0];
  const label = form.querySelector(`[name="${name}"]`)?.closest(".field, fieldset")?.querySelector("legend, label");
  unsaved.add(name);
  enqueue(async () => {
    const reply = await post(onOpenItem(form.dataset.live), new URLSearchParams(values));
    const isStillUnsaved = typed && (reply.fault || typed.value !== values[name]);
    if (!isStillUnsaved) unsaved.delete(name);
    showFault(name, reply.fault);
    await show(withQuery(location, { card: reply.key ?? openKey() }), { typing: true });
  }, `${byId("editing-title").textContent} (${label?.textContent ?? "picture or colour"})`);
}

function saveField(field) {
  const value = field.type === "checkbox" && !field.checked ? "" : field.value;
  save(field.form, { [field.name]: value }, isTextField(field) && field);
}

// Show the page that a form asks for. A search that a later one has overtaken is not drawn.
function search(form) {
  const address = `${form.dataset.query}?${valuesOf(form)}`;
  form.lastAsked = address;
  const isStale = () => form.lastAsked !== address;
  enqueue(() => isStale() || show(address, { typing: true, isStale }), "", "Drawing…");
}

async function press(button) {
  const { do: address, slow, onItem } = button.dataset;
  flush();
  if (slow) {  // it is not queued, so that edits can go on
    button.replaceWith(make("p", { className: "note", role: "status", textContent: slow }));
    const reply = await post(address);
    return enqueue(() => follow(reply));
  }
  enqueue(async () => {
    if (onItem === undefined) return follow(await post(address, new URLSearchParams(newTitle())));
    unsaved.clear();
    showFault("");
    await follow(await post(onOpenItem(address)));
  }, `“${button.textContent.trim()}”`);
}

async function download(form, button) {
  const reply = await post(withQuery(form.dataset.download, { side: button?.value }), valuesOf(form));
  if (reply.fault) return follow(reply);
  const name = decodeURIComponent(reply.headers.get("X-Name"));
  make("a", { href: URL.createObjectURL(reply.file), download: name }).click();
  await follow({ text: `${name} is in your downloads.` });
  if (reply.headers.has("X-Go")) setTimeout(() => location.assign(reply.headers.get("X-Go")), RETRY_MS);
}

// Enter goes from the name to the words, and from there to the next card. Among photos it skips the words.
async function enter(field) {
  flush();
  const [first, second] = all(".fields :is(input:not([type]), textarea)");
  const namesPhotos = field.matches(".players #f-name") && new URL(location).searchParams.get("pile") === "photos";
  if (!namesPhotos && field.name !== "text") {
    if (field !== first || !second) return;
    second.focus();
    return second.select();
  }
  if (offline) return;
  typedAhead = "";
  await queue;
  if (!unsaved.size && !offline) {
    await go((byId("next") ?? byId("done")).href);
    if (typedAhead && openKey()) document.execCommand("insertText", false, typedAhead);
  }
  typedAhead = null;
}

on("input", ({ target }) => {
  if (!isTextField(target)) return;
  if (target.form?.dataset.query) afterPause(target, TYPING_MS, () => search(target.form));
  if (!target.form?.dataset.live) return;
  unsaved.add(target.name);
  const isHalfTyped = (target.required && !target.value.trim()) || /^[+−-]$/.test(target.value);
  afterPause(target, isHalfTyped ? Infinity : TYPING_MS, () => saveField(target));
});

on("change", ({ target }) => {
  flush();
  if (target.dataset.implies) target.form.elements.what.value = target.dataset.implies;
  if (target.dataset.upload) {
    upload(target.dataset.upload, target.files, target);
    target.value = "";
  } else if (target.name && !isTextField(target)) {
    if (target.form?.dataset.live) saveField(target);
    if (target.form?.dataset.query) search(target.form);
  }
});

on("submit", (event) => {
  const form = event.target;
  event.preventDefault();
  if (form.dataset.download) enqueue(() => download(form, event.submitter), "", "Making the PDF…");
  if (form.dataset.send) enqueue(async () => follow(await post(form.dataset.send, valuesOf(form))), "the mended line");
});

on("click", (event) => {
  const target = event.target.closest("a[href], button");
  if (target?.dataset.do) {
    if (event.detail < 2 || target.closest(".undo")) press(target);  // a double click adds one card
  } else if (target?.name && target.form?.dataset.live) {
    flush();
    saveField(target);
  } else if (target?.href && !event.ctrlKey && !event.metaKey) {
    flush();
    if (target.hasAttribute("data-stay")) go(target.href, target.hasAttribute("data-top"));
    else if (jobs.length) enqueue(() => location.assign(target.href));
    else return;
    event.preventDefault();
  }
});

on("pointerdown", ({ target }) => target.id === "cover" && byId("done").click());

on("keydown", (event) => {
  const { key, target } = event, command = event.ctrlKey || event.metaKey;
  const isUndoKey = command && /^[zy]$/i.test(key) && !isTextField(target);
  if (typedAhead !== null && !offline && !command && /^(.|Backspace|Enter)$/u.test(key)) {
    if (key === "Backspace") typedAhead = typedAhead.slice(0, -1);
    else if (key !== "Enter") typedAhead += key;
  } else if (key === "Escape") byId("done")?.click();
  else if (key === "Enter" && target.matches("#editing input")) enter(target);
  else if (isUndoKey) byId(key === "z" && !event.shiftKey ? "undo" : "redo")?.click();
  else return;
  event.preventDefault();
});

// Files that are chosen, dropped or pasted on a `place`. Each is sent as the body of a request of its own.

function upload(address, chosen, place) {
  const files = [...chosen], onCard = place.closest("#editing"), startsDeck = place.closest("[data-starts]");
  flush();
  if (!files.length) return;
  enqueue(async () => {
    if (!startsDeck) return sendFiles(onCard ? onOpenItem(address) : address, files, onCard);
    const reply = await post(address, new URLSearchParams(newTitle()));
    if (reply.fault) return follow(reply);
    history.pushState(null, "", location);
    await show(reply.go);
    await sendFiles(document.querySelector(".gallery").dataset.drop, files);
  }, files.map((file) => file.name).join(", "));
}

async function sendFiles(address, files, onCard) {
  const faults = [], taken = [];
  for (const [index, file] of files.entries()) {
    if (files.length > 1) say(`Adding ${file.name} (${index + 1} of ${files.length})…`);
    const reply = await sendFile(withQuery(address, { name: file.name, more: taken.length, ...newTitle() }), file);
    if (reply.fault) faults.push(reply.fault);
    else taken.push(reply);
  }
  const fault = faults.join(" "), { key, go: screen } = taken[0] ?? {};
  if (onCard) showFault("picture", fault);
  say(onCard ? "" : fault, "refused");
  if (screen && !fault) location.assign(screen);
  if (!key) return;
  await show(withQuery(location, files.length > 1 ? { card: key, pile: "photos", find: "" } : { card: key }));
  focusOpenItem();
  const advice = "Crop each and type its name; Enter goes to the next photo.";
  if (taken.length > 1 && !fault) say(`${taken.length} photos are on cards. ${advice}`);
}

// Refuse a huge file or a folder here: sending one fails like being offline, and would be retried without end.
async function sendFile(address, file) {
  const fits = file.size <= Number(byId("messages").dataset.mostBytes);
  const content = fits && await file.arrayBuffer().catch(() => null);
  return content ? post(address, content) : { fault: `${file.name} cannot be sent; it is too large, or a folder.` };
}

// Find the drop target. Several files that are dropped on one card go to the gallery instead.
function dropZone({ target, dataTransfer }) {
  const zones = dataTransfer.items.length > 1 ? "[data-drop]:not([data-single])" : "[data-drop]";
  return target.closest?.(zones) ?? document.querySelector(".gallery");
}

function highlight(zone) {
  for (const lit of all(".over")) lit.classList.remove("over");
  zone?.classList.add("over");
}

on("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  highlight(dropZone(event));
});
on("dragleave", (event) => event.relatedTarget || highlight(null));
on("drop", (event) => {
  const zone = dropZone(event);
  highlight(null);
  if (event.dataTransfer.files.length) event.preventDefault();
  if (zone) upload(zone.dataset.drop, event.dataTransfer.files, zone);
});
on("paste", ({ clipboardData }) => {
  const zone = byId("editing"), files = [...clipboardData.files].slice(0, 1);
  if (zone?.dataset.drop && !clipboardData.types.includes("text/plain")) upload(zone.dataset.drop, files, zone);
});

on("error", ({ target }) => {  // a deck with a fault has no picture on the shelf
  if (target.matches?.(".shelf img")) target.replaceWith(make("span", { className: "face" }));
}, true);
addEventListener("popstate", () => go(location.href));
addEventListener("beforeunload", (event) => (unsaved.size || (offline && jobs.length)) && event.preventDefault());
focusOpenItem();
setTimeout(watch, WATCH_MS);
