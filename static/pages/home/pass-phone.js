// The dialog of Pass the phone, which asks only for the game. The names are taken in the room.
import { all, h, slowButton } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";

/** @param {(section: HTMLElement) => Promise<void>} begin Makes a room for a game of the page. */
export function openPassPhone(begin) {
  const games = all(document, ".games > *").map((section) => {
    const { game } = section.dataset;
    const look = { class: "button level cloth dyed", "data-game": game };
    return slowButton(t(`game.${game}`), () => begin(section), look);
  });
  dialog(t("kit.pass_phone"), h("p", {}, t("home.phone")), games);
}
