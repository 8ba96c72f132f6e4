// What can be wrong with a window. These functions run in the page, on one element, and give a line for each fault.

/** Whatever is off the screen, lies outside its box or is cut off. An ellipsis says that there is more, so it is fine. */
export function misfits(root) {
  const SLACK = 1.5;
  const faults = new Set();
  const nameOf = (element) => element.className || element.localName;

  function follow(rect, from, label) {
    let [floats, scrolls] = [false, false];
    for (let holder = from; holder !== root.parentElement; holder = holder.parentElement) {
      const style = getComputedStyle(holder);
      const isShaped = !["none", "inset(0px)"].includes(style.clipPath);
      if (style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none" || isShaped) return;
      if (["inline", "contents"].includes(style.display)) continue;
      const box = holder.getBoundingClientRect();
      const clips = style.overflowX !== "visible";
      if ((clips || !floats) && (rect.right > box.right + SLACK || rect.left < box.left - SLACK))
        return faults.add(`"${label}" is wider than ${nameOf(holder)}`);
      scrolls ||= ["auto", "scroll"].includes(style.overflowY);
      // A line's box is taller than its letters, so only its middle has to show.
      if (clips && !scrolls && (rect.top + rect.bottom) / 2 > box.bottom)
        return faults.add(`"${label}" is cut off by ${nameOf(holder)}`);
      floats ||= style.position === "absolute";
    }
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || !parentElement.checkVisibility()) continue;
    range.selectNode(texts.currentNode);
    const rect = range.getBoundingClientRect();
    if (rect.width > 0) follow(rect, parentElement, data.trim().slice(0, 40));
  }
  for (const control of root.querySelectorAll("button, input, select, textarea")) {
    if (!control.checkVisibility()) continue;
    const label = control.ariaLabel || control.name || control.textContent.trim();
    if (getComputedStyle(control).position !== "absolute")
      follow(control.getBoundingClientRect(), control.parentElement, label);
    if (control.matches("input") && /^[+−-]?\d+$/.test(control.value) && control.scrollWidth > control.clientWidth + 1)
      faults.add(`${control.value} does not fit in "${label}"`);
  }
  const { left, top, right, bottom } = root.getBoundingClientRect();
  if (root.matches(".application") && (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight))
    faults.add("It is partly off the screen");
  return [...faults];
}

/** Whatever takes a click but that Tab never reaches, or where Foundry's own key bindings would take the keys. */
export function beyondTheKeyboard(root) {
  const pressed = "button, summary, input, select, textarea, [data-action], [data-press], [tabindex='0']";
  const keepsKeys = "input, select, textarea, form button, [data-keyboard-focus=true]";
  const ours = ".channeling :not(.window-header *, .message-header *)";
  // A counter's number is typed, and Enter takes the chosen row of a grid.
  const hasAnotherWay = "button, .ch-counter, [role=grid]";
  return [...root.querySelectorAll(pressed)]
    .filter((control) => control.checkVisibility() && !control.disabled && control.matches(ours))
    .filter((control) => !control.parentElement.closest(hasAnotherWay))
    .filter((control) => control.tabIndex < 0 || !control.matches(keepsKeys))
    .map((control) => `No keyboard for ${control.cloneNode().outerHTML.slice(0, 140)}`);
}

/**
 * Marks with `data-unseen` each kind of element that the page has not shown before, and says whether there was any. axe
 * is slow, and the hundredth row of a list or the same frame around another tab would teach it nothing.
 */
export function markUnseen(root) {
  const seen = (globalThis.seenKinds ??= new Set());
  const TELLING = ["class", "role", "name", "type", "data-action", "data-press", "aria-pressed", "disabled"];
  const kindOf = (one) => [one.localName, ...TELLING.map((name) => one.getAttribute(name))].join().replace(/\d+/g, "");
  for (const marked of document.querySelectorAll("[data-unseen]")) delete marked.dataset.unseen;
  for (const element of root.querySelectorAll(".channeling :not(.window-header, .window-header *)")) {
    if (!element.checkVisibility()) continue;
    const hue = element.closest("[style*='--ch-hue']")?.style.getPropertyValue("--ch-hue");
    // A holder is judged through what it holds, unless it has a role to live up to.
    if (element.childElementCount > 3 && !element.matches("[role], ul, ol, dl, select")) continue;
    const kind = [kindOf(element.parentElement), kindOf(element), element.childElementCount ? "" : hue].join();
    if (!seen.has(kind)) element.dataset.unseen = "";
    seen.add(kind);
  }
  return root.querySelector("[data-unseen]") !== null;
}

/** Resolves once it has its fonts, has been laid out with them, and is still. */
export async function settled(root) {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  await Promise.allSettled(root.getAnimations({ subtree: true }).map(({ finished }) => finished));
}
