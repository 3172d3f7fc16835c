// What a game's words mean, from the glossary of its rules page.
import { h } from "../dom.js";
import { codesUnder, t } from "../i18n.js";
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
    dialog(t("glossary.title"), lines);
  }
}
