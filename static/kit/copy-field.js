import { button, copyFrom, h } from "./dom.js";
import { t } from "./i18n.js";
import { toast } from "./notify.js";

/** @type {(label: string, text: string) => HTMLElement} Text in a field, with a Copy button. */
export function copyField(label, text) {
  const field = h("input", { class: "grow", readonly: true, value: text, "aria-label": label });
  const copy = async () =>
    toast(t((await copyFrom(field)) ? "history.copied" : "history.copy_by_hand"));
  return h("div", { class: "row" }, field, button(t("history.copy"), copy));
}
