import { all, slowButton } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";

/** @type {(begin: (section: HTMLElement) => Promise<void>) => HTMLElement[]} One for each game of the page. */
export const gameButtons = (begin) =>
  all(document, ".games > *").map((section) => {
    const { game } = section.dataset;
    const look = { class: "button level cloth dyed", "data-game": game };
    return slowButton(t(`game.${game}`), () => begin(section), look);
  });
