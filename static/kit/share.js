import { copyField } from "./copy-field.js";
import { icon, slowButton } from "./dom.js";
import { t } from "./i18n.js";
import { dialog, toast } from "./notify.js";
import { url } from "./site.js";

const ARROW = "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7";

/** @type {(text: string, path: string) => HTMLElement} Sends a line and a link to a chat app. */
export function shareButton(text, path) {
  const link = new URL(url(path), location.href).href;
  async function share() {
    try {
      if (navigator.share) return await navigator.share({ text, url: link });
      await navigator.clipboard.writeText(`${text}\n${link}`);
      toast(t("result.copied"));
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      // Plain HTTP has neither way.
      dialog(t("result.share"), copyField(t("result.share"), `${text} ${link}`));
    }
  }
  return slowButton([icon(ARROW), t("result.share")], share);
}
