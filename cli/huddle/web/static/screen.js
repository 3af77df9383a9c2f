// Keeps a page in step with the league, and sends its forms without leaving it. It knows no rule of any game.
"use strict";

const POLL_MS = 400, PATIENCE_MS = 8000, DOUBLE_TAP_MS = 450, DOUBLE_TAP_PX = 30, NOTICE_MS = 6000, MOST_FOUND = 6;
const byId = (id) => document.getElementById(id);
const make = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

let sending = 0;  // forms on their way
let sends = 0;  // ever sent, so that a slow poll cannot draw an older page over a newer one
let queue = Promise.resolve();
let noticeTimer, lastTap, clockEnds;

// Make `old` look like `fresh`, keeping the focus, what was typed, and what is unfolded.
function morph(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-own") || old.isEqualNode(fresh)) return;
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const spare = new Map();
  for (const child of old.childNodes) spare.set(keyOf(child), [...(spare.get(keyOf(child)) ?? []), child]);
  const pairs = [...fresh.childNodes].map((child) => [spare.get(keyOf(child))?.shift(), child]);
  for (const left of spare.values()) left.forEach((child) => child.remove());
  let at = old.firstChild;
  for (const [kept, child] of pairs) {
    while (kept && at !== kept && at.nodeType === Node.TEXT_NODE) at = at.nextSibling ?? kept;
    if (kept === at) at = at.nextSibling;
    else old.insertBefore(kept ?? child, at);
    if (kept) morph(kept, child);
  }
}

// A choice is known by its value, so that a mark never slips to another card when a list changes.
function keyOf(node) {
  const choice = node.nodeName === "LABEL" ? node.querySelector("input") : node.nodeName === "OPTION" ? node : null;
  return `${node.nodeName} ${node.dataset?.key ?? node.dataset?.name ?? choice?.value ?? node.classList?.[0] ?? ""}`;
}

function parse(text) {
  const fresh = new DOMParser().parseFromString(text, "text/html");
  const blanks = fresh.createTreeWalker(fresh.body, NodeFilter.SHOW_TEXT), found = [];
  while (blanks.nextNode()) if (/^\s*\n\s*$/.test(blanks.currentNode.data)) found.push(blanks.currentNode);
  found.forEach((blank) => blank.remove());
  return fresh;
}

function draw(fresh) {
  if (!fresh.getElementById("page")) return;
  const focused = document.activeElement;
  morph(byId("page"), fresh.getElementById("page"));
  if (focused.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });  // it was moved
  document.title = fresh.title;
  windClock();
}

function tell(...content) {
  clearTimeout(noticeTimer);
  byId("notice").replaceChildren(...content);
  if (byId("notice").querySelector(".saved")) noticeTimer = setTimeout(tell, NOTICE_MS);
}

function trouble(text, ...more) {
  return make("div", { className: "notice refused" }, make("div", {}, make("p", {}, text), ...more));
}

async function ask(address, options = {}) {
  const stop = new AbortController(), timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { ...options, signal: stop.signal });
    const text = await response.text();
    byId("offline").replaceChildren();
    return { response, fresh: text ? parse(text) : null };
  } finally {
    clearTimeout(timer);
  }
}

async function poll() {
  const before = sends, version = byId("page").dataset.version;
  try {
    if (version && !sending && !document.hidden) {
      const { fresh } = await ask(location.href, { headers: { "X-Version": version } });
      if (fresh && before === sends) draw(fresh);
    }
  } catch {
    if (!byId("offline").firstChild) byId("offline").append(trouble("No connection to the league. This page will catch up by itself."));
  }
  setTimeout(poll, POLL_MS);
}

// The same body can be sent again safely: the league knows an answer that it already has.
async function send(form, body) {
  const typing = document.activeElement.matches("input:not([type=radio])") && form.contains(document.activeElement);
  const game = form.closest(".game"), wasTotal = form.closest(".each");
  try {
    const { response, fresh } = await ask(location.href, { method: "POST", body });
    if (response.redirected) return location.assign(response.url);
    const said = fresh.getElementById("notice");
    if (!said?.firstChild && !response.ok) return tell(trouble(fresh.querySelector("main p")?.textContent ?? "That was not saved."));
    if (response.ok) {
      for (const each of document.forms) if (each.dataset.key === body.get("_form")) clear(each);
    }
    draw(fresh);
    tell(...said.childNodes);
    const asked = byId("notice").querySelector(".asked button");
    if (asked) asked.focus();
    else if (response.ok) moveOn(form, typing, game, wasTotal);
  } catch {
    const again = make("button", { onclick: () => submit(form, body) }, "Try again");
    const notice = trouble("Not saved, as far as this page knows: the league did not answer. Trying again cannot count it twice.", again);
    notice.append(make("a", { className: "close", href: "#", ariaLabel: "Close" }, "×"));
    tell(notice);
  }
}

function submit(form, body) {
  if (form.classList.contains("sending")) return;
  form.classList.add("sending");
  sending++, sends++;
  queue = queue.then(() => send(form, body)).finally(() => {
    form.classList.remove("sending");
    sending--, sends++;
  });
}

function clear(form) {
  form.reset();
  form.querySelectorAll(".found").forEach((found) => found.replaceChildren());
  form.parentElement.closest("details")?.removeAttribute("open");
}

// Put the cursor where the next answer goes, unless it has been put somewhere else.
function moveOn(form, typing, game, wasTotal) {
  if (document.activeElement !== document.body && !form.contains(document.activeElement)) return;
  const keyboard = typing || matchMedia("(pointer: fine)").matches;
  const box = wasTotal ? ".each input[inputmode]" : "form:not(details *) input:not([type])";
  const places = form.isConnected ? [form] : keyboard && (typing || game) ? [game, byId("main")] : [];
  const next = places.filter((place) => place?.isConnected).map((place) => place.querySelector(box)).find(Boolean);
  if (next && keyboard) next.focus();
  else if (document.activeElement === document.body) byId("main").focus({ preventScroll: true });
}

function suggest(input) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(input.value).split(/[\s-]+/).filter(Boolean), field = input.parentElement;
  const ranked = [...field.querySelectorAll("option")].map((option) => {
    const text = plain(`${option.value} ${option.text} ${option.dataset.note}`), parts = text.split(/[\s-]+/);
    const rank = plain(option.value) === plain(input.value.trim()) ? 0
      : words.every((word) => parts.some((part) => part.startsWith(word))) ? 1
      : words.every((word) => text.includes(word)) ? 2 : 3;
    return { option, rank };
  }).filter(({ rank }) => words.length && rank < 3).sort((a, b) => a.rank - b.rank);
  field.querySelector(".found").replaceChildren(...ranked.slice(0, MOST_FOUND).map(({ option }) => {
    const button = make("button", { type: "button" }, option.text, make("small", {}, `${option.value} · ${option.dataset.note}`));
    if (option.dataset.color) button.style.setProperty("--team", option.dataset.color);
    button.onclick = () => {
      input.value = option.value;
      button.parentElement.replaceChildren(button);
      const next = field.nextElementSibling;
      if (next.matches("button")) input.form.requestSubmit();
      else next.querySelector(".pad button, input, select")?.focus();
    };
    return button;
  }));
}

function windClock() {
  const left = document.querySelector("[data-left]")?.dataset.left;
  clockEnds = left && Date.now() + left * 1000;
  tick();
}

function tick() {
  const clock = document.querySelector("[data-left]");
  if (!clock || !clockEnds) return;
  const left = Math.max(0, Math.ceil((clockEnds - Date.now()) / 1000));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  if (left) return;
  clockEnds = 0;
  clock.closest(".timer").classList.add("up");
  if (clock.closest(".timer").querySelector("form")) beep();
}

function beep() {
  const sound = new AudioContext(), tone = new OscillatorNode(sound, { frequency: 660 });
  tone.connect(new GainNode(sound, { gain: 0.2 })).connect(sound.destination);
  tone.onended = () => sound.close();
  tone.start();
  tone.stop(0.7);
}

async function explain(address) {
  try {
    const { fresh } = await ask(address);
    byId("why").firstChild.replaceChildren(...fresh.getElementById("main").childNodes);
    if (!byId("why").open) byId("why").showModal();
  } catch {
    location.assign(address);
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target, by = event.submitter;
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  const body = new URLSearchParams(new FormData(form));
  if (by?.name) body.append(by.name, by.value);
  submit(form, body);
});

document.addEventListener("click", (event) => {
  // The page answers so fast that a double tap's second half would land on the next question.
  if (event.detail && event.target.closest("form[method=post] button")) {
    const near = lastTap && Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP_PX;
    if (near && event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS) {
      event.stopPropagation();
      return event.preventDefault();
    }
    lastTap = event;
  }
  const link = event.target.closest("a.why, a.close");
  if (link) event.preventDefault();
  if (link?.matches(".close")) tell();
  else if (link) explain(link.href);
  else if (event.target === byId("why")) byId("why").close();
}, true);

document.addEventListener("input", ({ target }) => target.matches(".search input") && suggest(target));
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") tell();
  const found = event.target.matches?.(".search input") && event.target.parentElement.querySelectorAll(".found button");
  if (!found?.length || !["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  const exact = found[0].lastChild.textContent.toLowerCase().startsWith(`${event.target.value.trim().toLowerCase()} `);
  if (event.key === "Enter" && (exact || found.length === 1)) found[0].click();
  else found[0].focus();
});
document.addEventListener("error", ({ target }) => target.matches?.(".card img") && target.remove(), true);

windClock();
setInterval(tick, 200);
setTimeout(poll, POLL_MS);
