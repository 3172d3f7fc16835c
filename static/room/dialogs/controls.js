// The labelled controls that settings are made of.
import { h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { url } from "../../kit/site.js";

/** @import { Child } from "../../kit/dom.js" */
/** @import { RoomFrame } from "../../kit/server.js" */

/** @typedef {[value: unknown, text: string][] | null} Choices */

let made = 0;

/**
 * A control, and a way to show a value in it. With no `choices` it is a checkbox.
 * @param {string} label
 * @param {Choices} choices
 * @param {(value: any) => unknown} change
 * @param {Child[]} about What it means.
 */
export function control(label, choices, change, ...about) {
  const box = h("input", { type: "checkbox", onchange: () => change(box.checked) });
  const options = choices?.map(([, text]) => h("option", {}, text));
  const select = h("select", {}, options);
  select.onchange = () => change(choices?.[select.selectedIndex][0]);
  const input = choices ? select : box;
  const note = about.length > 0 && h("p", { class: "soft", id: `about-${made++}` }, about);
  if (note) input.setAttribute("aria-describedby", note.id);
  const row = h("label", { class: "setting" }, h("span", {}, label), input);
  return {
    element: note ? h("div", { class: "option" }, row, note) : row,
    show(/** @type {unknown} */ value) {
      if (choices) select.selectedIndex = choices.findIndex(([choice]) => choice === value);
      else box.checked = Boolean(value);
    },
  };
}

/** @type {(path: string, text: Child | Child[]) => HTMLElement} A link that leaves the table open. */
export const newTabLink = (path, text) =>
  h("a", { class: "button", href: url(path), target: "_blank" }, text);

/** @type {(title: string, ...content: HTMLElement[]) => HTMLElement} */
export const group = (title, ...content) =>
  h("fieldset", { class: "rule-group" }, h("legend", {}, title), content);

/** @type {(title: string, ...content: Child[]) => HTMLDetailsElement} What few need. */
export const fold = (title, ...content) => h("details", {}, h("summary", {}, title), content);

/** @type {(speed: string, change: (speed: RoomFrame["bot_speed"]) => unknown) => HTMLElement} */
export function botSpeed(speed, change) {
  /** @type {Choices} */
  const speeds = ["slow", "normal", "fast"].map((value) => [value, t(`form.speed.${value}`)]);
  const { element, show } = control(t("form.bot_speed"), speeds, change);
  show(speed);
  return element;
}
