// The room's name, its call, and what kind of table it is. The host can change them at any time.
import { h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { act, session } from "../session.js";
import { control } from "./controls.js";

export function openTableForm() {
  const { name, call_url, open_table, lowest_gives_way } = session.room;
  const table = { open_table, lowest_gives_way };
  const field = h("input", { value: name, maxlength: 60, placeholder: t("kind.name.example") });
  const call = h("input", {
    value: call_url,
    inputmode: "url",
    autocapitalize: "none",
    spellcheck: "false",
    placeholder: "https://",
  });
  const [open, lowest] = /** @type {const} */ (["open_table", "lowest_gives_way"]).map((key) => {
    function change(/** @type {boolean} */ on) {
      table[key] = on;
      lowest.hidden = !table.open_table;
    }
    const { element, show } = control(t(`kind.${key}`), null, change, t(`kind.${key}.means`));
    show(table[key]);
    return element;
  });
  lowest.hidden = !open_table;
  async function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    const typed = { name: field.value, call_url: call.value };
    if (await act({ type: "set_table", ...typed, ...table })) box.close();
  }
  const box = dialog(
    t("lobby.table"),
    h(
      "form",
      { class: "stack", onsubmit },
      h("label", { class: "field" }, t("kind.name"), field),
      h("label", { class: "field" }, t("kind.call"), call),
      open,
      lowest,
      h("button", { class: "button primary" }, t("form.save")),
    ),
  );
}
