// My name and emblem, my other devices, and leaving for good.

import { onPress } from "../../kit/actions.js";
import { copyField } from "../../kit/copy-field.js";
import { byId, fill, h } from "../../kit/dom.js";
import { emblemPicker } from "../../kit/emblem-picker.js";
import { t } from "../../kit/i18n.js";
import { confirm, dialog, toast } from "../../kit/notify.js";
import { api, recall, remember, url } from "../../kit/site.js";

const ME = "/api/players/me";
const address = location.host + url("/me/arrive");

async function rename() {
  const field = /** @type {HTMLInputElement} */ (byId("name"));
  const { name } = await api(ME, { method: "PATCH", body: { name: field.value } });
  field.value = name;
  fill(byId("me"), name);
  toast(t("identity.renamed", { name }));
}

async function transfer() {
  const link = await api(`${ME}/transfer`, { method: "POST" });
  dialog(
    t("identity.transfer"),
    h("p", {}, t("identity.transfer_how")),
    h("img", { class: "pass", src: link.qr, alt: t("identity.qr") }),
    copyField(t("history.link"), link.url),
    h("p", { class: "soft" }, t("identity.transfer_typed", { address, code: link.code })),
    h("p", { class: "soft" }, t("identity.transfer_warning")),
  );
}

async function recover() {
  const { dataset } = byId("recovering");
  const ask = () => confirm(t("identity.recovery_replace"), t("identity.recovery_again"));
  if ("hasCode" in dataset && !(await ask())) return;
  const { code } = await api(`${ME}/recovery`, { method: "POST" });
  dataset.hasCode = "";
  fill(byId("recover"), t("identity.recovery_again"));
  dialog(
    t("identity.recovery"),
    h("p", { class: "secret" }, code),
    copyField(t("identity.recovery"), code),
    h("p", {}, t("identity.recovery_how", { address })),
    h("p", { class: "soft" }, t("identity.recovery_warning")),
  );
}

async function signOutOthers() {
  if (!(await confirm(t("identity.sign_out_question"), t("identity.sign_out_yes")))) return;
  await api(`${ME}/other-devices`, { method: "DELETE" });
  toast(t("identity.signed_out"));
}

async function deleteMe() {
  const about = h("p", {}, t("identity.delete_about"));
  if (!(await confirm(t("identity.delete_question"), t("identity.delete_yes"), about))) return;
  await api(ME, { method: "DELETE" });
  for (const { code } of recall("pads") ?? []) remember(`pad.${code}`, null);
  remember("pads", null);
  location.replace(url("/"));
}

export function setUpAccountSettings() {
  const me = { id: null, name: "", bot: null, face: JSON.parse(`${byId("faces").dataset.face}`) };
  byId("faces").append(emblemPicker(me, (face) => api(ME, { method: "PATCH", body: { face } })));
  onPress(byId("rename"), rename);
  onPress(byId("transfer"), transfer);
  onPress(byId("recover"), recover);
  onPress(byId("sign-out"), signOutOthers);
  onPress(byId("delete"), deleteMe);
}
