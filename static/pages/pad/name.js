// Mends a name with no device.
import { button, byId, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";

export const nameField = (/** @type {Record<string, unknown>} */ attributes) =>
  h("input", {
    maxlength: byId("main").dataset.nameLength,
    autocomplete: "off",
    autocapitalize: "words",
    ...attributes,
  });

/** Empty if it holds nothing that can be seen. */
export function nameIn(/** @type {HTMLInputElement} */ { value }) {
  const name = value.normalize().replace(/\s+/g, " ").trim();
  return /[\p{L}\p{N}\p{S}\p{P}]/u.test(name) ? name : "";
}

export const isSameName = (/** @type {string | null} */ one, /** @type {string} */ other) =>
  one?.toLowerCase() === other.toLowerCase();

/** @type {(name: string, on: {rename(name: string): unknown, remove?: () => unknown}) => void} */
export function openName(name, { rename, remove }) {
  const field = nameField({ value: name, required: true, "aria-label": t("pad.new_name") });
  function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    const typed = nameIn(field);
    if (!typed) return field.select();
    box.close();
    if (typed !== name) rename(typed);
  }
  function removeAndClose() {
    box.close();
    remove?.();
  }
  const choices = [
    remove && button(t("people.remove"), removeAndClose),
    h("button", { class: "button primary" }, t("form.save")),
  ];
  const form = h(
    "form",
    { class: "stack", onsubmit },
    field,
    h("p", { class: "row even" }, choices),
  );
  const box = dialog(t("pad.edit_name", { name }), form);
}
