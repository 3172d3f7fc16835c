import { copyField } from "../../kit/copy-field.js";
import { h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";

/** @type {(title: string, link: string) => void} */
export function openShareDialog(title, link) {
  const about = h("p", { class: "soft" }, t("history.link_about"));
  dialog(title, copyField(t("history.link"), link), about);
}
