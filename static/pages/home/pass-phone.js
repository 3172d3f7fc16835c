// The dialog of Pass the phone, which asks only for the game. The names are taken in the room.
import { h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { gameButtons } from "./game-buttons.js";

/** @param {(section: HTMLElement) => Promise<void>} begin Makes a room for a game of the page. */
export function openPassPhone(begin) {
  dialog(t("kit.pass_phone"), h("p", {}, t("home.phone")), gameButtons(begin));
}
