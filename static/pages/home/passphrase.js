// Asks for the passphrase of a site that has one. The device keeps it once it has been right.
import { busy, fill, h } from "../../kit/dom.js";
import { refusalReason, t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { remember } from "../../kit/site.js";

/**
 * Gives what `attempt` gave for the right passphrase, or undefined if the person gives up.
 * @template Made
 * @param {(passphrase: string) => Promise<Made>} attempt
 * @returns {Promise<Made | undefined>}
 */
export function askForPassphrase(attempt) {
  const field = h("input", {
    required: true,
    autofocus: true,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const fault = h("p", { class: "error", role: "alert", hidden: true });
  const go = h("button", { class: "button primary" }, t("home.passphrase.go"));
  const label = h("label", { class: "field" }, t("home.passphrase.label"), field);
  const form = h("form", { class: "stack" }, label, fault, go);
  const box = dialog(t("home.passphrase.title"), h("p", {}, t("home.passphrase.why")), form);
  return new Promise((resolve) => {
    async function submit() {
      const typed = field.value;
      try {
        resolve(await attempt(typed));
        remember("passphrase", typed);
        box.close();
      } catch (error) {
        fill(fault, refusalReason(error));
        fault.hidden = false;
        field.focus();
      }
    }
    form.onsubmit = (event) => {
      event.preventDefault();
      busy(go, submit);
    };
    box.addEventListener("close", () => resolve(undefined));
  });
}
