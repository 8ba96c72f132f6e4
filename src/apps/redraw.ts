/**
 * Redraws a sheet by changing only what differs. Elements stay, and with them scroll, focus, caret, half-typed text,
 * open `<details>`, an open `toggled` rich-text editor, and a click that began before the redraw.
 *
 * Since elements stay, listen on the window's frame and not in `_onRender`. Siblings that come and go are told apart
 * by their first class, `name`, `data-action`, `data-item-id` or `data-key`.
 */
const IDENTITY = ["name", "data-action", "data-item-id", "data-key"];

let redrawing = false;

/** Chromium fires `change` when a focused input is removed. That is not the user's doing, and must not be saved. */
export const isRedrawing = (): boolean => redrawing;

const isElement = (node: Node): node is Element => node.nodeType === node.ELEMENT_NODE;

function identity(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  if (node.localName === "prose-mirror") return node.getAttribute("name") ?? "";
  return [node.nodeName, node.classList[0], ...IDENTITY.map((name) => node.getAttribute(name))].join();
}

function patchChildren(shown: Element, fresh: Element): void {
  const spare = new Map<string, ChildNode[]>();
  for (const node of shown.childNodes) {
    const key = identity(node);
    if (!spare.get(key)?.push(node)) spare.set(key, [node]);
  }
  const wanted = [...fresh.childNodes].map((node) => {
    const old = spare.get(identity(node))?.shift();
    return old ? patch(old, node) : node;
  });
  for (const node of [...spare.values()].flat()) node.remove();

  let next = shown.firstChild;
  for (const node of wanted) {
    // Moving an element would take the focus from it, so text is moved around it instead.
    while (next && isElement(node) && !isElement(next)) next = next.nextSibling;
    if (node === next) next = node.nextSibling;
    else shown.insertBefore(node, next);
  }
}

/** Returns the node that now stands for `fresh`. */
function patch(shown: ChildNode, fresh: ChildNode): ChildNode {
  if (!isElement(shown) || !isElement(fresh)) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
    return shown;
  }
  if (shown.localName === "prose-mirror") {
    if (shown.classList.contains("active")) return shown;
    shown.replaceWith(fresh);
    return fresh;
  }
  const [control, drawn] = [shown, fresh] as [HTMLInputElement, HTMLInputElement];
  const isControl = shown.matches("input, textarea, select");
  const isUsers = shown.localName === "select" ? !control.name : control.value !== control.defaultValue;
  const { value, checked } = isControl && isUsers && control.type !== "checkbox" ? control : drawn;

  if (shown.localName === "details") fresh.toggleAttribute("open", shown.hasAttribute("open"));
  for (const name of shown.getAttributeNames()) if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  patchChildren(shown, fresh);
  if (isControl && control.value !== value) control.value = value;
  if (shown.localName === "input") control.checked = checked;
  return shown;
}

/** Brings the parts that are on screen up to date. Returns the others, for Foundry to insert. */
export function redrawInPlace(parts: Record<string, HTMLElement>, content: HTMLElement): Record<string, HTMLElement> {
  const unseen: Record<string, HTMLElement> = {};
  redrawing = true;
  try {
    for (const [id, fresh] of Object.entries(parts)) {
      const shown = content.querySelector(`[data-application-part="${id}"]`);
      if (shown) patch(shown, fresh);
      else unseen[id] = fresh;
    }
  } finally {
    redrawing = false;
  }
  return unseen;
}
