// The deck editor's pages: sends each field as it changes, and redraws from what the server says. It knows no rule
// of a deck. byId, all, make, parse and morph are those of morph.js.
"use strict";

const TYPING_MS = 300, WATCH_MS = 500, AGAIN_MS = 1000;

const waiting = new Map();  // a field that is being typed in, and its timer
const unsaved = new Set();  // the names of fields whose value the server has not taken
const refused = new Map();  // those of them that it will not take, with why
const jobs = [];  // the requests that are under way or next; an edit among them has a `name`
let work = Promise.resolve(), turns = 0, offline = false, pressedOn;
let typedAhead = null;  // while Enter is fetching the next card

class NoAnswer extends Error {}

// The answer with its body, which is lost just as often.
async function reach(address, options) {
  try {
    const response = await fetch(address, options), body = await response.blob();
    setOffline(false);
    return { response, body };
  } catch {
    setOffline(true);
    throw new NoAnswer();
  }
}

function setOffline(now) {
  offline = now;
  const names = [...new Set(jobs.map(({ name }) => name).filter(Boolean))];
  const text = names.length
    ? `Not saved yet: ${names.join(", ")}. Huddle Kit does not answer; leave this page open, and it is sent again by itself.`
    : "Huddle Kit does not answer. Is its window still open?";
  if (byId("offline").textContent !== (offline ? text : "")) byId("offline").textContent = offline ? text : "";
  if (offline) for (const job of jobs) job.dropped = !job.name;  // or what is typed next would go to another card
}

// Requests go one after another, so that each sees what the last one did. An edit is given its name.
function later(run, name = "", doing = name ? "Saving…" : "") {
  const job = { name };
  jobs.push(job), turns++;
  setOffline(offline);
  byId("state").textContent = doing;
  document.body.classList.add("busy");
  const mine = work.then(() => job.dropped || run()).catch((error) => {
    if (!(error instanceof NoAnswer)) throw error;
  }).finally(() => {
    jobs.shift(), turns++;
    setOffline(offline);
    if (jobs.length) return;
    document.body.classList.remove("busy");
    byId("state").textContent = unsaved.size ? "Not saved" : name && byId("undo") ? "Saved" : "";
  });
  work = mine.catch(() => {});
  return mine;
}

async function untilAnswered(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
    }
  }
}

// A message has its own place below the page, and stays until the next one or the next card.
function say(text = "", tone = "") {
  Object.assign(byId("said"), { textContent: text, className: tone });
}

function onItem(address) {
  const url = new URL(address, location), shown = byId("editing")?.dataset;
  if (shown) url.searchParams.set("item", shown.item), url.searchParams.set("seen", shown.seen);
  return url;
}

// The token lets the server tell a request that is sent again from a new one.
async function post(address, body) {
  const headers = { "X-Token": crypto.getRandomValues(new Uint32Array(3)).join("-") };
  const { response, body: answer } = await untilAnswered(() => reach(address, { method: "POST", body, headers }));
  if (answer.type === "application/json") return JSON.parse(await answer.text());
  if (response.ok) return { file: answer, headers: response.headers };
  return { fault: parse(await answer.text()).querySelector("main p")?.textContent ?? "That did not work." };
}

function withCard(key) {
  const url = new URL(location);
  key ? url.searchParams.set("card", key) : url.searchParams.delete("card");
  return url;
}

// Draw the page at `address`. `typing`: the field with the cursor keeps what is in it.
async function show(address = location.href, { typing = false, version, stale = () => false } = {}) {
  const attempt = () => reach(address, { headers: version ? { "X-Version": version } : {} });
  const { response, body } = await (jobs[0]?.name && !version ? untilAnswered(attempt) : attempt());
  if (response.status === 204) return;
  const fresh = parse(await body.text()), page = fresh.getElementById("page");
  if (stale()) return;
  if (response.redirected || !fresh.getElementById("messages")) return location.assign(response.url);
  const was = byId("editing")?.dataset.item;
  if (was && !fresh.getElementById("editing")) leave();
  history.replaceState(null, "", address);
  morph(byId("page"), page);
  for (const field of all("#page :is(input, select, textarea)")) {
    const keeps = unsaved.has(field.name) || field.matches("[data-keeps], #title, [type=file]");
    if (!keeps && !(typing && field === document.activeElement && isTyped(field))) restore(field);
  }
  document.title = fresh.title;
  showFaults();
  if (was && !byId("editing")) (document.querySelector(`[data-tile="${CSS.escape(was)}"]`) ?? byId("main")).focus();
  document.dispatchEvent(new Event("drawn"));
}

function isTyped(field) {
  return field.matches("textarea, input:not([type]), input[type=search]");
}

function restore(field) {
  if (field.matches("select")) field.selectedIndex = Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  else if (field.matches("[type=radio], [type=checkbox]")) field.checked = field.defaultChecked;
  else if (field.value !== field.defaultValue) field.value = field.defaultValue;
}

function showFaults() {
  const places = all("[data-fault]");
  for (const place of places) {
    const loose = [...refused].filter(([name]) => !places.some((other) => other.dataset.fault === name));
    const text = refused.get(place.dataset.fault) ?? (place.dataset.fault ? "" : loose.map(([, why]) => why).join(" "));
    if (place.textContent !== text) place.textContent = text;
    byId(`f-${place.dataset.fault}`)?.setAttribute("aria-invalid", Boolean(text));
  }
}

// Send some fields of a live form. Typed text that is refused stays in its field, with the reason below it.
function save(form, values, typed) {
  const name = Object.keys(values)[0], field = form.elements[name];
  const label = (field?.[0]?.closest("fieldset") ?? field?.closest?.(".field"))?.querySelector("legend, label").textContent;
  unsaved.add(name);
  return later(async () => {
    const said = await post(onItem(form.dataset.live), new URLSearchParams(values));
    for (const other of refused.keys()) if (!unsaved.has(other)) refused.delete(other);
    said.fault ? refused.set(name, said.fault) : refused.delete(name);
    if (!(typed && (said.fault || waiting.has(typed) || typed.value !== values[name]))) unsaved.delete(name);
    await show(said.key ? withCard(said.key) : location.href, { typing: true });
  }, `${byId("editing-title").textContent} (${label ?? "picture or colour"})`);
}

function saveField(field) {
  clearTimeout(waiting.get(field));
  waiting.delete(field);
  const value = field.type === "checkbox" && !field.checked ? "" : field.value;
  save(field.form, { [field.name]: value }, isTyped(field) && field);
}

// Send whatever is still waiting for a pause.
function flush() {
  document.dispatchEvent(new Event("flush"));
  [...waiting.keys()].forEach((field) => field.form?.dataset.live && saveField(field));
}

// Before another card is shown: what could not be saved is said, with its text, so that it is not lost unseen.
function leave() {
  for (const name of unsaved) {
    const field = byId(`f-${name}`);
    if (field?.value) say(`“${field.value}” was not saved. ${refused.get(name) ?? ""}`, "refused");
  }
  unsaved.clear();
  refused.clear();
}

function greet() {
  if (!byId("editing")) return;
  const first = byId("editing").querySelector(".fields input");
  byId("editing").querySelector("form").scrollTop = 0;
  if (matchMedia("(pointer: fine)").matches) first.focus(), first.select();
  else byId("editing-title").focus();
}

function go(address, top) {
  flush();
  return later(async () => {
    say(), leave();
    if (!byId("editing") && new URL(address, location).searchParams.has("card")) history.pushState(null, "", location);
    await show(address);
    if (top) byId("main").scrollTo(0, 0);
    greet();
  });
}

// To the next card, unless something was refused. What is typed meanwhile is meant for that card.
async function moveOn() {
  if (offline) return;
  typedAhead = "";
  try {
    await later(() => {});
    if (unsaved.size || offline) return;
    await go((byId("next") ?? byId("done")).href);
    if (typedAhead && document.activeElement.form?.dataset.live) document.execCommand("insertText", false, typedAhead);
  } finally {
    typedAhead = null;
  }
}

// Follow the answer to an action.
async function follow(said) {
  if (said.go) return location.assign(said.go);
  if (said.fault) say(said.fault, "refused");
  else if (said.text) say(said.text);
  const moves = !said.fault && said.key !== undefined && said.key !== (byId("editing")?.dataset.item ?? "");
  if (moves) leave();
  await show(moves ? withCard(said.key) : location.href);
  if (moves) greet();
}

function press(button) {
  const body = new URLSearchParams(byId("title") ? { title: byId("title").value } : {});
  const address = button.dataset.do, about = button.hasAttribute("data-on-item");
  flush();
  if (button.dataset.slow) {
    button.replaceWith(make("p", { className: "note", role: "status", textContent: button.dataset.slow }));
    return post(address, body).then((said) => later(() => follow({ fault: said.fault })));
  }
  later(async () => {
    if (about) unsaved.clear(), refused.clear();
    await follow(await post(about ? onItem(address) : address, body));
  }, `“${button.textContent.trim()}”`);
}

function search(form) {
  const address = `${form.dataset.query}?${new URLSearchParams(new FormData(form))}`, mine = form.asked = {};
  const stale = () => form.asked !== mine;
  later(() => stale() || show(address, { typing: true, stale }), "", "Drawing…");
}

async function download(form, button) {
  const values = new URLSearchParams(new FormData(form));
  if (button?.name) values.set(button.name, button.value);
  const said = await post(form.dataset.download, values);
  if (said.fault) return follow(said);
  const header = said.headers.get("Content-Disposition");
  const name = decodeURIComponent(header.match(/filename\*=UTF-8''(.*)/)?.[1] ?? header.match(/filename="?([^";]*)/)[1]);
  make("a", { href: URL.createObjectURL(said.file), download: name }).click();
  await follow({ text: `${name} is in your downloads.` });
  if (said.headers.has("X-Go")) setTimeout(() => location.assign(said.headers.get("X-Go")), AGAIN_MS);
}

async function watch() {
  const version = byId("page").dataset.version, before = turns;
  if (!jobs.length && !document.hidden && (version || offline)) {
    const typing = document.activeElement.matches("[type=search]");
    await show(location.href, { version, typing, stale: () => turns !== before }).catch(() => {});
  }
  setTimeout(watch, WATCH_MS);
}

document.addEventListener("input", ({ target }) => {
  if (!isTyped(target)) return;
  clearTimeout(waiting.get(target));
  if (target.form?.dataset.query) waiting.set(target, setTimeout(() => (waiting.delete(target), search(target.form)), TYPING_MS));
  if (!target.form?.dataset.live) return;
  unsaved.add(target.name);
  const half = (target.required && !target.value.trim()) || /^[+−-]$/.test(target.value);
  waiting.set(target, half ? 0 : setTimeout(saveField, TYPING_MS, target));
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.dataset.live && target.name) {
    flush();
    if (!isTyped(target)) saveField(target);
  }
  if (target.dataset.implies) target.form.elements.what.value = target.dataset.implies;
  if (target.form?.dataset.query && !isTyped(target)) search(target.form);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  event.preventDefault();
  if (form.dataset.download) later(() => download(form, event.submitter), "", "Making the PDF…");
  else if (form.dataset.send) later(async () => follow(await post(form.dataset.send, new URLSearchParams(new FormData(form)))), "the mended line");
});

document.addEventListener("click", (event) => {
  const target = event.target.closest("a[href], button");
  if (event.target === document.querySelector(".cover") && pressedOn === event.target) byId("done").click();
  if (!target || event.defaultPrevented) return;
  if (target.dataset.do) {
    if (event.detail < 2 || target.closest(".undo")) press(target);  // a double click adds one card
  } else if (target.name && target.form?.dataset.live) flush(), save(target.form, { [target.name]: target.value });
  else if (target.matches("a") && !event.ctrlKey && !event.metaKey) {
    if (!target.hasAttribute("data-stay") && !waiting.size && !jobs.length) return;
    event.preventDefault();
    flush();
    if (target.hasAttribute("data-stay")) go(target.href, target.hasAttribute("data-top"));
    else later(() => location.assign(target.href));
  }
});

document.addEventListener("pointerdown", ({ target }) => pressedOn = target);

document.addEventListener("keydown", (event) => {
  const { key, target } = event, command = event.ctrlKey || event.metaKey;
  if (typedAhead !== null && !offline && !command && /^(.|Backspace|Enter)$/u.test(key)) {
    event.preventDefault();
    if (key !== "Enter") typedAhead = key === "Backspace" ? typedAhead.slice(0, -1) : typedAhead + key;
  } else if (key === "Escape") byId("done")?.click();
  else if (key === "Enter" && target.matches("input") && target.form?.dataset.live) {
    event.preventDefault();
    if (unsaved.has(target.name)) saveField(target);
    const fields = [...target.form.querySelectorAll(".fields :is(input:not([type]), textarea)")];
    const next = target === fields[0] ? fields[1] : null;
    const namesPhotos = target.matches(".players #f-name") && new URL(location).searchParams.get("pile") === "photos";
    if (namesPhotos || target.name === "text") moveOn();
    else if (next) next.focus(), next.select();
  } else if (command && /^[zy]$/i.test(key) && !isTyped(target)) {
    event.preventDefault();
    byId(key === "z" && !event.shiftKey ? "undo" : "redo")?.click();
  }
});

document.addEventListener("error", ({ target }) => target.matches?.(".shelf img") && target.replaceWith(make("span", { className: "face" })), true);
addEventListener("popstate", () => go(location.href));
addEventListener("beforeunload", (event) => (unsaved.size || (offline && jobs.length)) && event.preventDefault());
greet();
setTimeout(watch, WATCH_MS);

// Files that are chosen or dropped. Each is sent as the body of a request of its own.

const MOST_BYTES = Number(byId("messages").dataset.mostBytes);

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
