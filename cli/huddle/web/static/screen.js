// Keeps a page in step with the league, and sends its forms without leaving it. It knows no rule of any game.
"use strict";

const POLL_MS = 400, RETRY_MS = 1000, PATIENCE_MS = 10000, NOTICE_MS = 8000, MOST_FOUND = 6;
const REST_MS = 800;  // a button that has just come, moved or been uncovered takes no tap for so long
const pause = (ms) => new Promise((go) => setTimeout(go, ms));

const OUTBOX = `outbox ${location.pathname.split("/")[1]}`;
const outbox = JSON.parse(sessionStorage.getItem(OUTBOX) ?? "[]");  // answers that the league has not confirmed
const restsUntil = new WeakMap();
const begun = new Set();  // forms that are half filled in
const told = new Set(all("[data-told]").map((each) => each.dataset.told));
let answers = 0;  // ever sent or confirmed, so that a slow poll cannot draw an older page over a newer one
let sending, noticeTimer, clockEnds, sound;

// Drawing

const buttons = () => all("form[method=post] button:not([type=button])");
const isLocked = (button) => restsUntil.get(button) > Date.now() || outbox.some(({ key }) => key === button.form.dataset.key);

function markButtons() {
  for (const button of buttons()) button.setAttribute("aria-disabled", isLocked(button));
}

function rest(some) {
  for (const button of some) restsUntil.set(button, Date.now() + REST_MS);
  markButtons();
  setTimeout(markButtons, REST_MS + 10);
}

// Change the screen. Whatever is then under a thumb that was not there before, rests.
function rearrange(change) {
  const place = (button) => {
    const { x, y, bottom } = button.getBoundingClientRect(), hidden = bottom > byId("main").getBoundingClientRect().bottom;
    return [button.form.dataset.key, button.value, Math.round(x), Math.round(y), hidden].join();
  };
  const before = new Map(buttons().map((button) => [button, place(button)]));
  change();
  rest(buttons().filter((button) => before.get(button) !== place(button)));
}

function tell(...content) {
  clearTimeout(noticeTimer);
  rearrange(() => byId("notice").replaceChildren(...content));
  if (byId("notice").querySelector(".saved")) noticeTimer = setTimeout(tell, NOTICE_MS);
}

const trouble = (text, tone, ...more) => make("div", { className: `notice ${tone}` }, make("div", {}, make("p", {}, text)), ...more);
const warn = (text) => tell(trouble(text, "warned", make("a", { className: "close", href: "#", ariaLabel: "Close" }, "×")));

// The standing notice: what is not saved yet, or that the league is out of reach. It ends by itself.
function showConnection(lost) {
  const unsaved = outbox.map(({ what }) => what).join("; ");
  const text = !lost ? "" : unsaved ? `Not saved yet: ${unsaved}. It is being sent again.` : "No connection to the league. Trying again.";
  if (text !== byId("offline").textContent) rearrange(() => byId("offline").replaceChildren(...(text ? [trouble(text, "refused")] : [])));
}

// Gives what the viewer should be told of the change.
function draw(fresh) {
  const stepNow = () => document.querySelector(".head").dataset.step, step = stepNow();
  rearrange(() => {
    morph(byId("page"), fresh.getElementById("page"));
    if (step !== stepNow()) byId("main").scrollTop = 0;
  });
  if (step !== stepNow() && matchMedia("(pointer: fine)").matches) focusNext();
  document.title = fresh.title;
  windClock();
  const undone = all("[data-told]").filter(({ dataset }) => !told.has(dataset.told) && told.add(dataset.told));
  const passed = [...begun].filter((form) => !form.isConnected && begun.delete(form));
  return [
    ...undone.map((each) => `Taken back: ${each.textContent}`),
    ...passed.map((form) => `The table has moved on, so what you began under “${form.dataset.what}” was not recorded.`),
  ];
}

// Put the cursor where the next answer goes, unless it has been put somewhere else.
function focusNext(form) {
  const typed = "form:not(details *) input:not([type])", here = document.activeElement;
  if (here.matches("input, select, textarea") && here.form !== form) return;
  (form?.isConnected && form.querySelector(typed) || byId("main").querySelector(typed) || byId("main")).focus({ preventScroll: true });
}

// Asking and sending

async function ask(address, options = {}) {
  const stop = new AbortController(), timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  try {
    const response = await fetch(address, { ...options, signal: stop.signal });
    const text = await response.text();
    return { response, fresh: text ? parse(text) : null };
  } finally {
    clearTimeout(timer);
  }
}

// A page that is an error asks too, less often, so that it comes back once its link is good again.
async function poll() {
  const before = answers, version = byId("page").dataset.version;
  if (version && !outbox.length && !document.hidden) {
    const reply = await ask(location.href, { headers: { "X-Version": version } }).catch(() => null);
    if (before === answers) {
      showConnection(!reply);
      const news = reply?.fresh?.getElementById("page") ? draw(reply.fresh) : [];
      if (news.length) warn(news.join(" "));
    }
  }
  setTimeout(poll, version === "error" ? 5 * POLL_MS : POLL_MS);
}

function submit(form, button) {
  const body = new URLSearchParams(new FormData(form)), typed = form.querySelector("input:not([type])")?.value;
  if (button.name) body.append(button.name, button.value);
  body.set("_token", crypto.getRandomValues(new Uint32Array(3)).join("-"));
  const what = [form.dataset.what, typed, button.name && button.textContent].filter(Boolean).join(" ");
  const typing = form.contains(document.activeElement) && document.activeElement.matches("input:not([type])");
  outbox.push({ address: form.getAttribute("action") ?? location.href, body: `${body}`, key: form.dataset.key, what, typing, tapped: Date.now() });
  begun.delete(form);
  keepOutbox();
  if (byId("why").open) byId("why").close();
  send();
}

function keepOutbox() {
  answers++;
  sessionStorage.setItem(OUTBOX, JSON.stringify(outbox));
  markButtons();
}

// Answers go in order, each until the league replies. Its token makes one that arrives twice count once.
async function send() {
  if (sending) return;
  sending = true;
  while (outbox.length) {
    const answer = outbox[0], slow = setTimeout(showConnection, RETRY_MS, true);
    const body = new URLSearchParams(answer.body);
    body.set("_waited", Math.floor((Date.now() - answer.tapped) / 1000) || 0);  // this clock need not agree with the league's
    const reply = await ask(answer.address, { method: "POST", body }).catch(() => null);
    clearTimeout(slow);
    if (reply) outbox.shift();
    keepOutbox();
    showConnection(!reply);
    if (reply) showReply(answer, reply);
    else await pause(RETRY_MS);
  }
  sending = false;
}

function showReply(answer, { response, fresh }) {
  if (response.redirected) return location.assign(response.url);
  const said = fresh?.getElementById("notice"), form = [...document.forms].find(({ dataset }) => dataset.key === new URLSearchParams(answer.body).get("_form"));
  if (!response.ok && !said?.firstElementChild) return warn(`Not saved: ${answer.what}. ${fresh?.querySelector("main p")?.textContent ?? ""}`);
  if (response.status === 409) said.querySelector("p").prepend(`${answer.what}: `);
  if (response.ok && form) {
    form.reset();
    all(".found", form).forEach((found) => found.replaceChildren());
    form.closest("details")?.removeAttribute("open");
    rest(all("button", form));
  }
  const isHere = new URL(answer.address, location).href.replace(/\?$/, "") === location.href.split("#")[0];
  const news = isHere ? draw(fresh) : [];
  if (!isHere) all("[data-told]", fresh).forEach(({ dataset }) => told.add(dataset.told));
  tell(...said.children);
  if (news.length && !said.children.length && !byId("notice").firstChild) warn(news.join(" "));
  if (!response.ok) byId("notice").querySelector(".asked button")?.focus();
  else if (answer.typing || matchMedia("(pointer: fine)").matches) focusNext(form);
}

// A number's reasons, or a roll to change, open over the page.
async function openDialog(address) {
  const reply = await ask(address).catch(() => null);
  if (!reply) return showConnection(true);
  all("form", reply.fresh).forEach((form) => form.setAttribute("action", address));
  rearrange(() => {
    byId("why").firstChild.replaceChildren(...reply.fresh.getElementById("main").childNodes);
    if (!byId("why").open) byId("why").showModal();
  });
}

// Finding a card

// 0 for the card that is meant exactly, as `mia-qb`, `miaqb` or `9` for P09; 3 for one that does not fit.
function rankOf(option, typed) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const bare = (text) => plain(text).replace(/[\s-]/g, "").replace(/^[tp]?0*(?=\d+$)/, "");
  if (bare(option.value) === bare(typed)) return 0;
  const text = plain(`${option.value} ${bare(option.value)} ${option.text} ${option.dataset.note}`);
  const words = plain(typed).split(/[\s-]+/).filter(Boolean), parts = text.split(/[\s-]+/);
  if (words.every((word) => parts.some((part) => part.startsWith(word)))) return 1;
  return words.every((word) => text.includes(word)) ? 2 : 3;
}

function suggest(input) {
  const field = input.parentElement, options = input.value.trim() ? all("option", field) : [];
  const ranked = options.map((option) => ({ option, rank: rankOf(option, input.value) })).filter(({ rank }) => rank < 3);
  const found = ranked.sort((a, b) => a.rank - b.rank).slice(0, MOST_FOUND).map(({ option, rank }) => {
    const about = [option.value, option.dataset.note].filter(Boolean).join(" · ");
    const button = make("button", { type: "button", className: rank ? "" : "exact" }, option.text, make("small", {}, about));
    if (option.dataset.color) button.style.setProperty("--team", option.dataset.color);
    button.onclick = () => {
      const next = field.nextElementSibling;
      input.value = option.value;
      rearrange(() => button.parentElement.replaceChildren(button));
      if (next.matches("button")) submit(input.form, next);
      else next.querySelector(".pad button, input, select")?.focus();
    };
    return button;
  });
  rearrange(() => field.querySelector(".found").replaceChildren(...found));
}

// The auction's timer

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
  if (!sound) return;
  const tone = new OscillatorNode(sound, { frequency: 660 });
  tone.connect(new GainNode(sound, { gain: 0.2 })).connect(sound.destination);
  tone.start();
  tone.stop(sound.currentTime + 0.7);
}

// Enter in a field comes here too, as a click on its form's first button.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button"), link = event.target.closest("a.why, a.change, a.close");
  if (document.querySelector(".timer form")) (sound ??= new AudioContext()).resume();  // WebKit allows it only in a tap
  if (link) {
    event.preventDefault();
    if (link.matches(".close")) tell();
    else openDialog(link.href);
  } else if (buttons().includes(button) && "key" in button.form.dataset) {
    event.preventDefault();
    const typed = !event.detail && document.activeElement.matches("input:not([type])");
    const waiting = typed ? outbox.some(({ key }) => key === button.form.dataset.key) : isLocked(button);
    if (!waiting && button.form.reportValidity()) submit(button.form, button);
  } else if (event.target === byId("why")) byId("why").close();
}, true);

document.addEventListener("input", ({ target }) => {
  if (target.form?.dataset.what) begun.add(target.form);
  if (target.matches(".search input")) suggest(target);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") tell();
  const found = event.target.matches?.(".search input") && all(".found button", event.target.parentElement);
  if (!found?.length || !["Enter", "ArrowDown"].includes(event.key)) return;
  event.preventDefault();
  if (event.key === "Enter" && (found[0].matches(".exact") || found.length === 1)) found[0].click();
  else found[0].focus();
});
document.addEventListener("close", () => rest(buttons()), true);
document.addEventListener("error", ({ target }) => target.matches?.(".card img") && target.remove(), true);

rest(buttons());
windClock();
setInterval(tick, 200);
setTimeout(poll, POLL_MS);
send();
