// The deck editor's pages: sends each field as it changes, and redraws from what the server says. It knows no rule
// of a deck. byId, make, morph, parse, tell and trouble are those of screen.js.
"use strict";

const TYPING_MS = 300, WATCH_MS = 500;
const waiting = new Map();  // a field that is being typed in, and its timer
const unsaved = new Set();  // the names of fields whose value the server has not taken
const refused = new Map();  // those of them that it will not take, with why
let work = Promise.resolve(), working = 0, turns = 0, pressedOn;
let typedAhead = null;  // while Enter is fetching the next card

class NoAnswer extends Error {}

function reach(address, options) {
  return fetch(address, options).catch(() => Promise.reject(new NoAnswer()));
}

// Requests go one after another, so that each sees what the last one did.
function later(job, doing = "Saving…") {
  working++, turns++;
  byId("state").textContent = doing;
  document.body.classList.add("busy");
  work = work.then(job).catch((error) => {
    if (!(error instanceof NoAnswer)) throw error;
    say("The editor did not answer, so that was not saved. Is its window still open?", "refused");
  }).finally(() => {
    turns++;
    if (--working) return;
    document.body.classList.remove("busy");
    byId("state").textContent = unsaved.size ? "Not saved" : doing === "Saving…" && byId("undo") ? "Saved" : "";
  });
  const mine = work;
  work = work.catch(() => {});
  return mine;
}

function say(text, tone = "saved") {
  const notice = trouble(text);
  notice.className = `notice ${tone}`;
  notice.append(make("a", { className: "close", href: "#", ariaLabel: "Close" }, "×"));
  tell(notice);
}

function onItem(address) {
  const url = new URL(address, location), shown = byId("editing")?.dataset;
  if (shown) url.searchParams.set("item", shown.item), url.searchParams.set("seen", shown.seen);
  return url;
}

async function post(address, body) {
  const response = await reach(address, { method: "POST", body });
  if (response.headers.get("Content-Type") === "application/json") return response.json();
  if (response.ok) return { file: await response.blob(), name: response.headers.get("Content-Disposition") };
  return { fault: parse(await response.text()).querySelector("main p")?.textContent ?? "That did not work." };
}

function withCard(key) {
  const url = new URL(location);
  key ? url.searchParams.set("card", key) : url.searchParams.delete("card");
  return url;
}

// Draw the page at `address`. `typing`: the field with the cursor keeps what is in it.
async function show(address = location.href, { typing = false, version, stale = () => false } = {}) {
  const response = await reach(address, { headers: version ? { "X-Version": version } : {} });
  if (response.status === 204) return;
  const fresh = parse(await response.text()), page = fresh.getElementById("page");
  if (stale()) return;
  if (response.redirected || page?.dataset.deckVersion === undefined) return location.assign(response.url);
  const was = byId("editing")?.dataset.item;
  if (was && !fresh.getElementById("editing")) leave();
  history.replaceState(null, "", address);
  morph(byId("page"), page);
  document.title = fresh.title;
  for (const field of byId("page").querySelectorAll("input, select, textarea")) {
    const keeps = unsaved.has(field.name) || field.matches("[data-keeps], #title, [type=file]");
    if (!keeps && !(typing && field === document.activeElement && isTyped(field))) restore(field);
  }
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
  const places = [...document.querySelectorAll("[data-fault]")];
  for (const place of places) {
    const loose = [...refused].filter(([name]) => !places.some((other) => other.dataset.fault === name));
    const text = refused.get(place.dataset.fault) ?? (place.dataset.fault ? "" : loose.map(([, why]) => why).join(" "));
    if (place.textContent !== text) place.textContent = text;
    byId(`f-${place.dataset.fault}`)?.setAttribute("aria-invalid", Boolean(text));
  }
}

// Send some fields of a live form. Typed text that is refused stays in its field, with the reason below it.
function save(form, values, typed) {
  const name = Object.keys(values)[0];
  unsaved.add(name);
  return later(async () => {
    const said = await post(onItem(form.dataset.live), new URLSearchParams(values));
    for (const other of refused.keys()) if (!unsaved.has(other)) refused.delete(other);
    said.fault ? refused.set(name, said.fault) : refused.delete(name);
    if (!(typed && (said.fault || waiting.has(typed) || typed.value !== values[name]))) unsaved.delete(name);
    await show(said.key ? withCard(said.key) : location.href, { typing: true });
  });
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
    if (field?.value) say(`“${field.value}” was not saved. ${refused.get(name) ?? ""}`, "warned");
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
    leave();
    if (!byId("editing") && new URL(address, location).searchParams.has("card")) history.pushState(null, "", location);
    await show(address);
    if (top) scrollTo(0, 0);
    greet();
  }, "");
}

// To the next card, unless something was refused. What is typed meanwhile is meant for that card.
async function moveOn() {
  typedAhead = "";
  try {
    await later(() => {});
    if (unsaved.size) return;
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
    button.replaceWith(make("p", { className: "note", role: "status" }, button.dataset.slow));
    return post(address, body).then((said) => later(() => follow({ fault: said.fault }), ""));
  }
  later(async () => {
    if (about) unsaved.clear(), refused.clear();
    await follow(await post(about ? onItem(address) : address, body));
  });
}

function search(form) {
  const address = `${form.dataset.query}?${new URLSearchParams(new FormData(form))}`, mine = form.asked = {};
  const stale = () => form.asked !== mine;
  later(() => stale() || show(address, { typing: true, stale }), "Drawing…");
}

async function download(form) {
  const said = await post(form.dataset.download, new URLSearchParams(new FormData(form)));
  if (said.fault) return follow(said);
  const name = decodeURIComponent(said.name.match(/filename\*=UTF-8''(.*)/)?.[1] ?? said.name.match(/filename="?([^";]*)/)[1]);
  make("a", { href: URL.createObjectURL(said.file), download: name }).click();
  await follow({ text: `${name} is in your downloads.` });
}

async function watch() {
  const version = byId("page").dataset.deckVersion, before = turns;
  try {
    if (version && !working && !document.hidden) {
      const typing = document.activeElement.matches("[type=search], [data-on-change]");
      await show(location.href, { version, typing, stale: () => turns !== before });
      byId("offline").replaceChildren();
    }
  } catch {
    if (!byId("offline").firstChild) byId("offline").append(trouble("No connection to the editor. This page will catch up by itself."));
  }
  setTimeout(watch, WATCH_MS);
}

document.addEventListener("input", ({ target }) => {
  if (!isTyped(target) || target.hasAttribute("data-on-change")) return;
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
    if (!isTyped(target) || target.hasAttribute("data-on-change")) saveField(target);
  }
  if (target.dataset.implies) target.form.elements.what.value = target.dataset.implies;
  if (target.form?.dataset.query && !isTyped(target)) search(target.form);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  event.preventDefault();
  if (form.dataset.download) flush(), later(() => download(form), "Making the PDF…");
  else if (form.dataset.send) later(async () => follow(await post(form.dataset.send, new URLSearchParams(new FormData(form)))));
});

document.addEventListener("click", (event) => {
  const target = event.target.closest("a[href], button");
  if (event.target === document.querySelector(".cover") && pressedOn === event.target) byId("done").click();
  if (!target || event.defaultPrevented) return;
  if (target.dataset.do) {
    if (event.detail < 2 || target.closest(".undo")) press(target);  // a double click adds one card
  } else if (target.name && target.form?.dataset.live) flush(), save(target.form, { [target.name]: target.value });
  else if (target.matches("a") && !event.ctrlKey && !event.metaKey) {
    if (!target.hasAttribute("data-stay") && !waiting.size && !working) return;
    event.preventDefault();
    flush();
    if (target.hasAttribute("data-stay")) go(target.href, target.hasAttribute("data-top"));
    else later(() => location.assign(target.href), "");
  }
});

document.addEventListener("pointerdown", ({ target }) => pressedOn = target);

document.addEventListener("keydown", (event) => {
  const { key, target } = event, command = event.ctrlKey || event.metaKey;
  if (typedAhead !== null && !command && /^(.|Backspace|Enter)$/u.test(key)) {
    event.preventDefault();
    if (key !== "Enter") typedAhead = key === "Backspace" ? typedAhead.slice(0, -1) : typedAhead + key;
  } else if (key === "Escape") byId("done")?.click();
  else if (key === "Enter" && target.matches("input") && target.form?.dataset.live) {
    event.preventDefault();
    if (unsaved.has(target.name) || target.hasAttribute("data-on-change")) saveField(target);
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
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
greet();
setTimeout(watch, WATCH_MS);
