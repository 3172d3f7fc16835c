import { markScrollers } from "./scrolling.js";

/** @typedef {Node | string | number | false | null | undefined} Child */

markScrollers();

// While an input method composes a letter, keys belong to it and no listener hears them.
// Safari ends the composition before its last key, which only the code 229 then marks.
addEventListener(
  "keydown",
  (event) => {
    if (!event.isComposing && event.keyCode !== 229) return;
    event.stopImmediatePropagation();
    if (event.key === "Escape") event.preventDefault();
  },
  true,
);

/**
 * Makes an element. Strings become text, never markup. `onclick` and the like are listeners.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  // A `bdi` holds someone's name, which a browser's translator must leave alone.
  if (tag === "bdi") element.setAttribute("translate", "no");
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * Sets attributes. Null removes one, and so does false unless it is an ARIA state.
 * @param {Element} element
 * @param {Record<string, unknown>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (value == null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * Replaces an element's children, skipping false, null and undefined.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child != null && child !== false);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * Makes `parent` hold one element per item, keeping those whose key stays, and their focus.
 * @template {{key: string}} Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => HTMLElement} create
 * @param {(element: HTMLElement, item: Item) => void} [update]
 */
export function sync(parent, items, create, update) {
  const focused = document.activeElement;
  const old = new Map(all(parent, ":scope > *").map((child) => [child.dataset.key, child]));
  const wanted = items.map((item) => {
    const element = old.get(item.key) ?? create(item);
    element.dataset.key = item.key;
    update?.(element, item);
    return element;
  });
  for (const child of all(parent, ":scope > *")) if (!wanted.includes(child)) child.remove();
  wanted.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index]);
  });
  if (focused instanceof HTMLElement && parent.contains(focused)) focused.focus();
}

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const all = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** An element that the page's template is known to have. */
export const byId = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A button that `enable` can switch off without taking the keyboard's focus from it.
 * @param {Child | Child[]} label
 * @param {() => unknown} press
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, press, attributes = {}) {
  const element = h("button", { type: "button", class: "button", ...attributes }, label);
  element.addEventListener("click", () => {
    if (element.getAttribute("aria-disabled") !== "true") press();
  });
  return element;
}

/** Has a control look busy at once and ignore further presses, until its work is done. */
export async function busy(/** @type {Element} */ control, /** @type {() => unknown} */ work) {
  if (control.hasAttribute("aria-busy")) return;
  set(control, { "aria-busy": true });
  try {
    await work();
  } finally {
    set(control, { "aria-busy": null });
  }
}

/** @type {typeof button} A button whose work may wait on the network. */
export function slowButton(label, work, attributes) {
  /** @type {HTMLButtonElement} */
  const element = button(label, () => busy(element, work), attributes);
  return element;
}

/** @type {(element: Element, on: boolean) => void} */
export const enable = (element, on) => set(element, { "aria-disabled": !on });

/**
 * Makes a group of buttons one stop for Tab, with the arrow keys moving inside it.
 * @param {HTMLElement} group
 */
export function arrowKeys(group) {
  const stopAt = (/** @type {unknown} */ chosen) => {
    const buttons = all(group, "button");
    const stop =
      buttons.find((one) => one === chosen) ??
      buttons.find((one) => one.getAttribute("tabindex") === "0") ??
      buttons[0];
    for (const one of buttons) one.tabIndex = one === stop ? 0 : -1;
  };
  const refresh = () => stopAt(document.activeElement);
  new MutationObserver(refresh).observe(group, { childList: true, subtree: true });
  group.addEventListener("focusin", refresh);
  group.addEventListener("keydown", (event) => {
    const buttons = all(group, "button");
    const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    const next = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1 };
    const to = { ...next, Home: 0, End: -1 }[event.key];
    if (to === undefined || at < 0 || event.shiftKey || event.altKey || event.ctrlKey) return;
    event.preventDefault();
    buttons.at(to % buttons.length)?.focus();
  });
  return group;
}

/** Copies a field's text. If it can't, the text is left selected and the answer is false. */
export async function copyFrom(/** @type {HTMLInputElement} */ field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, but the older way still works.
    field.select();
    return document.execCommand("copy");
  }
}

/**
 * An icon from the stroke of a path on a 24 × 24 grid.
 * @param {string} path
 */
export function icon(path) {
  const holder = h("span", { class: "icon", "aria-hidden": true });
  holder.innerHTML = `<svg viewBox="0 0 24 24"><path d="${path}"/></svg>`;
  return holder;
}
