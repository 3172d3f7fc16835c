// What a room's page asks of someone whom the others may not know by their name.

import { onPress } from "../../kit/actions.js";
import { h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { api, recall, remember, url } from "../../kit/site.js";
import { loadAccountKit, showStrip } from "./strip.js";

/** A number on my name may mean that its first holder is me, in another browser. */
export async function askIfReturning(/** @type {string} */ room, /** @type {string} */ name) {
  if (recall("notReturning") === room) return;
  await loadAccountKit();
  const press = () => location.assign(url(`/me/arrive?room=${room}`));
  const action = { label: t("identity.returning_yes"), press };
  const dismissed = () => remember("notReturning", room);
  showStrip(t("identity.returning", { name }), action, dismissed).id = "returning";
}

/** For someone who began against bots with no name, once a person joins them. */
export async function askForName() {
  await loadAccountKit();
  const action = { label: t("identity.unnamed_choose"), press: chooseName };
  const strip = showStrip(t("identity.unnamed"), action, () => {});

  function chooseName() {
    const field = h("input", { required: true, autofocus: true, autocomplete: "nickname" });
    const form = h(
      "form",
      { class: "stack" },
      h("label", { class: "field" }, t("identity.name"), field),
      h("button", { class: "button primary" }, t("identity.rename")),
    );
    const box = dialog(t("identity.unnamed_choose"), form);
    onPress(form, async () => {
      await api("/api/players/me", { method: "PATCH", body: { name: field.value } });
      strip.remove();
      box.close();
    });
  }
}
