// The deck editor's pages: sends each field as it changes, and redraws from what the server says. It knows no rule
// of a deck. byId, all, make, parse and morph are those of morph.js.
"use strict";

const TYPING_MS = 300, WATCH_MS = 500, AGAIN_MS = 1000;

const unsaved = new Set();  // the names of fields whose value the server has not taken
const jobs = [];  // the requests that are under way or next; an edit among them has a `name`
let queue = Promise.resolve(), jobsBegun = 0, offline = false;
let pending = null;  // what waits for a pause in typing or dragging
let typedAhead = null;  // the letters that are typed while Enter is fetching the next card

const on = (name, listener, options) => document.addEventListener(name, listener, options);
const openKey = () => byId("editing")?.dataset.item ?? "";
const isTyped = (field) => field.matches("textarea, input:not([type]), input[type=search]");
const valuesOf = (form) => new URLSearchParams(new FormData(form));
const newTitle = () => ({ title: byId("title")?.value ?? "" });

// A copy of the address with these parameters. An empty one is taken out.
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

// A message has its own place below the page, and stays until the next one or the next card.
function say(text = "", tone = "") {
  Object.assign(byId("said"), { textContent: text, className: tone });
}

// Talking to the server

// The answer with its body, which is lost just as often. If there is none, it tries again or gives null.
async function reach(address, options, untilAnswered) {
  do {
    try {
      const response = await fetch(address, options), body = await response.blob();
      setOffline(false);
      return { response, body };
    } catch {
      setOffline(true);
      if (untilAnswered) await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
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

// Requests go one after another, so that each sees what the last one did. An edit is given its name.
function later(run, name = "", doing = name ? "Saving…" : "") {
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

// The token lets the server tell a request that is sent again from a new one.
async function post(address, content) {
  const headers = { "X-Token": crypto.getRandomValues(new Uint32Array(3)).join("-") };
  const { response, body } = await reach(address, { method: "POST", body: content, headers }, true);
  if (body.type === "application/json") return JSON.parse(await body.text());
  if (response.ok) return { file: body, headers: response.headers };
  return { fault: parse(await body.text()).querySelector("main p")?.textContent ?? "That did not work." };
}

// Drawing

// Draw the page at `address`. While `typing`, the field with the cursor keeps what is in it.
async function show(address = location.href, { typing = false, version = "", isStale = () => false } = {}) {
  const answer = await reach(address, { headers: version ? { "X-Version": version } : {} }, jobs[0]?.name);
  if (!answer || answer.response.status === 204) return;
  const fresh = parse(await answer.body.text()), was = openKey();
  if (isStale()) return;
  if (answer.response.redirected || !fresh.getElementById("messages")) return location.assign(answer.response.url);
  if (was && !fresh.getElementById("editing")) leave();
  history.replaceState(null, "", address);
  morph(byId("page"), fresh.getElementById("page"));
  document.title = fresh.title;
  for (const field of all("#page :is(input, select, textarea):not([data-keeps], [type=file])")) {
    const isInUse = typing && field === document.activeElement && isTyped(field);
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

// Put a fault below its field, or else at the top of the card. Those of fields that are saved now go.
function showFault(name, text = "") {
  for (const place of all("[data-fault]")) if (!unsaved.has(place.dataset.fault)) place.textContent = "";
  for (const field of all("#editing :invalid")) if (!unsaved.has(field.name)) field.setCustomValidity?.("");
  const place = byId(`fault-${name}`) ?? byId("fault-");
  if (place) place.textContent = text;
  byId(`f-${name}`)?.setCustomValidity(text);
}

// Before another card is shown: what could not be saved is said, with its text, so that it is not lost unseen.
function leave() {
  for (const name of unsaved) {
    const field = byId(`f-${name}`);
    if (field?.value) say(`“${field.value}” was not saved. ${field.validationMessage}`, "refused");
  }
  unsaved.clear();
  showFault("");
}

// Put the cursor in a card that has just opened.
function greet() {
  if (!openKey()) return;
  byId("editing").querySelector("form").scrollTop = 0;
  const first = matchMedia("(pointer: fine)").matches ? all(".fields input")[0] : byId("editing-title");
  first.focus();
  first.select?.();
}

function go(address, toTop) {
  flush();
  return later(async () => {
    say();
    leave();
    if (!openKey() && new URL(address, location).searchParams.has("card")) history.pushState(null, "", location);
    await show(address);
    if (toTop) byId("main").scrollTo(0, 0);
    greet();
  });
}

// Follow the answer to an action.
async function follow(said) {
  if (said.go) return location.assign(said.go);
  if (said.fault || said.text) say(said.fault ?? said.text, said.fault ? "refused" : "");
  if (said.key === undefined || said.key === openKey()) return show();
  leave();
  await show(withQuery(location, { card: said.key }));
  greet();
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
  later(async () => {
    const said = await post(onOpenItem(form.dataset.live), new URLSearchParams(values));
    const isStillUnsaved = typed && (said.fault || typed.value !== values[name]);
    if (!isStillUnsaved) unsaved.delete(name);
    showFault(name, said.fault);
    await show(withQuery(location, { card: said.key ?? openKey() }), { typing: true });
  }, `${byId("editing-title").textContent} (${label?.textContent ?? "picture or colour"})`);
}

function saveField(field) {
  const value = field.type === "checkbox" && !field.checked ? "" : field.value;
  save(field.form, { [field.name]: value }, isTyped(field) && field);
}

// Show the page that a form asks for. A search that a later one has overtaken is not drawn.
function search(form) {
  const address = `${form.dataset.query}?${valuesOf(form)}`;
  form.lastAsked = address;
  const isStale = () => form.lastAsked !== address;
  later(() => isStale() || show(address, { typing: true, isStale }), "", "Drawing…");
}

async function press(button) {
  const { do: address, slow, onItem } = button.dataset;
  flush();
  if (slow) {  // it is not queued, so that edits can go on
    button.replaceWith(make("p", { className: "note", role: "status", textContent: slow }));
    const said = await post(address);
    return later(() => follow(said));
  }
  later(async () => {
    if (onItem === undefined) return follow(await post(address, new URLSearchParams(newTitle())));
    unsaved.clear();
    showFault("");
    await follow(await post(onOpenItem(address)));
  }, `“${button.textContent.trim()}”`);
}

async function download(form, button) {
  const said = await post(withQuery(form.dataset.download, { side: button?.value }), valuesOf(form));
  if (said.fault) return follow(said);
  const name = decodeURIComponent(said.headers.get("X-Name"));
  make("a", { href: URL.createObjectURL(said.file), download: name }).click();
  await follow({ text: `${name} is in your downloads.` });
  if (said.headers.has("X-Go")) setTimeout(() => location.assign(said.headers.get("X-Go")), AGAIN_MS);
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
  if (!isTyped(target)) return;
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
  } else if (target.name && !isTyped(target)) {
    if (target.form?.dataset.live) saveField(target);
    if (target.form?.dataset.query) search(target.form);
  }
});

on("submit", (event) => {
  const form = event.target;
  event.preventDefault();
  if (form.dataset.download) later(() => download(form, event.submitter), "", "Making the PDF…");
  if (form.dataset.send) later(async () => follow(await post(form.dataset.send, valuesOf(form))), "the mended line");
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
    else if (jobs.length) later(() => location.assign(target.href));
    else return;
    event.preventDefault();
  }
});

on("pointerdown", ({ target }) => target.id === "cover" && byId("done").click());

on("keydown", (event) => {
  const { key, target } = event, command = event.ctrlKey || event.metaKey;
  const isUndoKey = command && /^[zy]$/i.test(key) && !isTyped(target);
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
  later(async () => {
    if (!startsDeck) return sendFiles(onCard ? onOpenItem(address) : address, files, onCard);
    const said = await post(address, new URLSearchParams(newTitle()));
    if (said.fault) return follow(said);
    history.pushState(null, "", location);
    await show(said.go);
    await sendFiles(document.querySelector(".gallery").dataset.drop, files);
  }, files.map((file) => file.name).join(", "));
}

async function sendFiles(address, files, onCard) {
  const faults = [], taken = [];
  for (const [index, file] of files.entries()) {
    if (files.length > 1) say(`Adding ${file.name} (${index + 1} of ${files.length})…`);
    const said = await sendFile(withQuery(address, { name: file.name, more: taken.length, ...newTitle() }), file);
    if (said.fault) faults.push(said.fault);
    else taken.push(said);
  }
  const fault = faults.join(" "), { key, go: screen } = taken[0] ?? {};
  if (onCard) showFault("picture", fault);
  say(onCard ? "" : fault, "refused");
  if (screen && !fault) location.assign(screen);
  if (!key) return;
  await show(withQuery(location, files.length > 1 ? { card: key, pile: "photos", find: "" } : { card: key }));
  greet();
  const advice = "Crop each and type its name; Enter goes to the next photo.";
  if (taken.length > 1 && !fault) say(`${taken.length} photos are on cards. ${advice}`);
}

// The browser fails to send a huge file or a folder as it fails when offline, so they would be tried without end.
async function sendFile(address, file) {
  const fits = file.size <= Number(byId("messages").dataset.mostBytes);
  const content = fits && await file.arrayBuffer().catch(() => null);
  return content ? post(address, content) : { fault: `${file.name} cannot be sent; it is too large, or a folder.` };
}

// Several files that land on one card are dealt out, as if they had landed beside it.
function dropZone({ target, dataTransfer }) {
  const zones = dataTransfer.items.length > 1 ? "[data-drop]:not([data-single])" : "[data-drop]";
  return target.closest?.(zones) ?? document.querySelector(".gallery");
}

function light(zone) {
  for (const lit of all(".over")) lit.classList.remove("over");
  zone?.classList.add("over");
}

on("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  light(dropZone(event));
});
on("dragleave", (event) => event.relatedTarget || light(null));
on("drop", (event) => {
  const zone = dropZone(event);
  light(null);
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
greet();
setTimeout(watch, WATCH_MS);
