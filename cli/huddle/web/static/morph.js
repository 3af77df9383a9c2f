// Finding, making and updating parts of a page in place. It needs idiomorph.js.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const make = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
const parse = (text) => new DOMParser().parseFromString(text, "text/html");

// Make `old` look like `fresh`, keeping the focus, what was typed, and what is unfolded.
function morph(old, fresh) {
  // An id ties a node to its like, so that what is typed or marked never slips to another form or card.
  for (const node of [old, fresh].flatMap((tree) => all("[data-key], select option, .chips input", tree))) {
    node.id ||= `${node.parentElement.closest("[id]").id} ${node.name ?? ""} ${node.dataset.key ?? node.value}`;
  }
  const beforeNodeMorphed = (node, like) => {
    if (node.hasAttribute?.("data-own") || node.isEqualNode(like)) return false;
    if (!node.matches?.("input, textarea, option")) return true;
    for (const { name } of [...node.attributes]) if (!like.hasAttribute(name)) node.removeAttribute(name);
    for (const { name, value } of like.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    node.textContent = like.textContent;
    return false;
  };
  Idiomorph.morph(old, fresh, { callbacks: { beforeNodeMorphed, beforeAttributeUpdated: (name) => name !== "open" } });
}
