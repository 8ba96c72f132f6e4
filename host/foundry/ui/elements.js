// @ts-nocheck
import { reporting } from "./host.js";

/** Builds an element from `tag.class.class`. Strings among the children stay text; `onclick` and the like listen. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), reporting(value));
    else if (name === "html") element.innerHTML = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const icon = (name) => h(`i.fa-solid.fa-${name}`, { "aria-hidden": "true" });

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const iconButton = (name, label, onclick, attributes = {}) =>
  h(
    "button.icon.inline-control",
    { type: "button", "aria-label": label, "data-tooltip-text": label, onclick, ...attributes },
    icon(name),
  );

export const option = (value, label, selected) => h("option", { value, selected }, label);

/** A `.form-group` row whose label names its control. */
export function formGroup(label, control, hint) {
  control.id ||= `field-${foundry.utils.randomID()}`;
  return h(
    "div.form-group",
    {},
    h("label", { for: control.id }, label),
    h("div.form-fields", {}, control),
    hint && h("p.hint", {}, hint),
  );
}

/** The attributes that let an element be dragged onto a sheet or the hotbar. */
export const dragging = (data) => ({
  draggable: "true",
  ondragstart: (event) => event.dataTransfer.setData("text/plain", JSON.stringify(data)),
});

/** Parses without loading images or running anything. */
export function parseHTML(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template;
}
