/**
 * Redraws a sheet by changing only what differs. Elements stay, and with them scroll, focus, caret, half-typed text,
 * open `<details>`, an open `toggled` rich-text editor, and a click that began before the redraw.
 *
 * Since elements stay, listen on the window's frame and not in `_onRender`. Siblings that come and go are told apart
 * by their `id`, `name`, `data-action`, `data-item-id` or `data-key`.
 */
import { Idiomorph } from "idiomorph";

const IDENTITY = ["name", "data-action", "data-item-id", "data-key"];
const STATEFUL = ["details", "input", "select"];

let redrawing = false;

/** Chromium fires `change` when a focused input is removed. That is not the user's doing, and must not be saved. */
export const isRedrawing = (): boolean => redrawing;

const identityOf = (element: Element): (string | null)[] => IDENTITY.map((name) => element.getAttribute(name));

/** Idiomorph knows an element only by its id. Without one, a new row would turn each button below it into the next. */
function giveIds(parent: Element, within = parent.id, counts = new Map<string, number>()): void {
  for (let element = parent.firstElementChild; element; element = element.nextElementSibling) {
    const identity = identityOf(element);
    if (STATEFUL.includes(element.localName) || identity.some((value) => value !== null)) {
      const key = [within, element.localName, ...identity].join();
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      element.id ||= key + String(count);
    }
    giveIds(element, element.id || within, counts);
  }
}

// By name and not by `instanceof`, since a detached window has classes of its own.
const is = <Tag extends keyof HTMLElementTagNameMap>(node: Node, ...tags: Tag[]): node is HTMLElementTagNameMap[Tag] =>
  tags.some((tag) => node.nodeName === tag.toUpperCase());

const isHalfTyped = (node: Node): node is HTMLInputElement | HTMLTextAreaElement =>
  is(node, "input", "textarea") && !["checkbox", "radio"].includes(node.type) && node.value !== node.defaultValue;

/** Whether a control holds something that its markup does not say. */
function isTouched(control: Element): boolean {
  if (is(control, "option")) return control.selected !== control.defaultSelected;
  return isHalfTyped(control) || (is(control, "input") && control.checked !== control.defaultChecked);
}

function morph(part: Element, drawn: Element): void {
  const touched = [...part.querySelectorAll("input, option, textarea")].filter(isTouched);
  const editors = new Map<Element, Node>();
  const halfTyped = new Set<Node>();
  const callbacks = {
    beforeNodeMorphed(shown: Node, fresh: Node): boolean {
      // The browser compares far faster than a morph walks.
      if (shown.isEqualNode(fresh) && !touched.some((control) => shown.contains(control))) return false;
      // The editor builds its own children, so it is kept or replaced whole.
      if (shown.nodeName === "PROSE-MIRROR") {
        editors.set(shown as Element, fresh);
        return false;
      }
      if (is(shown, "details") && is(fresh, "details")) fresh.open = shown.open;
      // A dropdown with no name is not stored, so the choice in it is the user's.
      if (is(shown, "select") && is(fresh, "select") && !shown.name) fresh.value = shown.value;
      if (isHalfTyped(shown) && is(fresh, "input", "textarea")) {
        halfTyped.add(shown);
        shown.defaultValue = fresh.defaultValue;
      }
      return true;
    },
    beforeAttributeUpdated: (name: string, element: Element): boolean => name !== "value" || !halfTyped.has(element),
  };
  void Idiomorph.morph(part, drawn, { callbacks });
  for (const [shown, fresh] of editors) if (!shown.classList.contains("active")) shown.replaceWith(fresh);
}

/** Brings the parts that are on screen up to date. Returns the others, for Foundry to insert. */
export function redrawInPlace(parts: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
  const unseen: Record<string, HTMLElement> = {};
  redrawing = true;
  try {
    for (const [id, fresh] of Object.entries(parts)) {
      fresh.id ||= [content.closest("[id]")?.id, id].join("-");
      giveIds(fresh);
      const shown = content.querySelector(`[data-application-part="${id}"]`);
      if (shown) morph(shown, fresh);
      else unseen[id] = fresh;
    }
  } finally {
    redrawing = false;
  }
  return unseen;
}
