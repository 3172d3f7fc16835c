// A game's own words, and the marks on its seats, say what they mean when they are tapped.
import { h } from "./dom.js";
import { codesUnder, loadPhrases, t } from "./i18n.js";
import { escaped, isInWord } from "./names.js";
import { flash } from "./notify.js";

let game = "";
/** @type {Map<string, string>} Each form that a word takes at the table, and its term. */
let terms = new Map();

export function useWordsOf(/** @type {string} */ id) {
  game = id;
  const forms = ["word.", `${id}.word.`].flatMap((prefix) =>
    codesUnder(prefix).flatMap((term) =>
      t(prefix + term)
        .split(",")
        .map((form) => /** @type {const} */ ([form.trim().toLowerCase(), term])),
    ),
  );
  terms = new Map(forms.sort(([a], [b]) => b.length - a.length));
}

/** Marks the words in the plain parts of a sentence. The keyboard finds them in the menu. */
export function explained(/** @type {(string | HTMLElement)[]} */ sentence) {
  const pattern = new RegExp(`(${[...terms.keys()].map(escaped).join("|")})`, "i");
  return sentence.flatMap((text) => {
    if (typeof text !== "string" || !terms.size) return text;
    return text.split(pattern).map((part, at, parts) => {
      const term = at % 2 && !isInWord(parts, at) && terms.get(part.toLowerCase());
      return term ? h("span", { "data-term": term }, part) : part;
    });
  });
}

/** @type {(id: string, term?: string) => Promise<void>} Of one term, or else of all the game's. */
export async function openGlossary(id, term) {
  const words = loadPhrases("kit/glossary", `games/${id}/rules-page`);
  const loaded = await Promise.all([import("./glossary/glossary.js"), words]).catch(() => {});
  if (loaded) loaded[0].showGlossary(id, term);
  else flash(t("kit.offline"));
}

addEventListener(
  "click",
  (event) => {
    const { dataset, title, classList, parentElement } = /** @type {HTMLElement} */ (event.target);
    if (classList.contains("fact") && title && !parentElement?.closest("button")) flash(title);
    if (!dataset.term) return;
    event.stopPropagation();
    openGlossary(game, dataset.term);
  },
  true,
);
