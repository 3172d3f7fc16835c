// What a game's words mean, from the glossary of its rules page.
import { h } from "../dom.js";
import { codesUnder, gamePhrase, t } from "../i18n.js";
import { dialog } from "../notify.js";

/** @type {(game: string, wanted?: string) => void} */
export function showGlossary(game, wanted) {
  const terms = [`${game}.guide.term.`, "glossary.term."].flatMap((prefix) =>
    codesUnder(prefix)
      .filter((term) => !term.endsWith(".means") && term === (wanted ?? term))
      .map((term) => [t(prefix + term), t(`${prefix}${term}.means`)]),
  );
  if (wanted) dialog(terms[0][0], h("p", {}, terms[0][1]));
  else {
    const lines = terms.map(([word, means]) => h("p", {}, h("b", {}, word), h("br"), means));
    // It may scroll, and holds nothing else that the keyboard can reach.
    dialog(gamePhrase(game, "glossary.title"), h("div", { class: "stack", tabindex: 0 }, lines));
  }
}
