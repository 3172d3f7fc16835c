// The dialog of We have real cards: the pad of one of my rooms, or of a new one.
import { all, h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { gameButtons } from "./game-buttons.js";

/** @param {(section: HTMLElement) => Promise<void>} begin Makes a room for a game of the page. */
export function openRealCards(begin) {
  const rooms = all(document, ".my-room").map((row) => {
    const link = /** @type {HTMLAnchorElement} */ (row.cloneNode(true));
    link.href += "/pad";
    for (const news of all(link, "small, strong")) news.remove();
    return link;
  });
  dialog(
    t("kit.real_cards"),
    h("p", {}, t("home.pad.about")),
    rooms.length > 0 && [h("h3", {}, t("home.room.title")), ...rooms],
    h("h3", {}, t("home.pad.new")),
    gameButtons(begin),
  );
}
