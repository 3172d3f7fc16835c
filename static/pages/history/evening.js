// The parts of an evening, on the page of any of its matches.
import { h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { url } from "../../kit/site.js";

/** @import { MatchRecord } from "../../kit/server.js" */

/** An evening's rounds are numbered straight through, as they were at the table. */
export function roundsBefore(/** @type {MatchRecord} */ { id, evening }) {
  const part = evening?.matches.find((each) => each.id === id);
  return part ? part.first_round - 1 : 0;
}

/** The rules as they were agreed, of which a later part was given only the rounds that were left. */
export const agreedRules = (/** @type {MatchRecord} */ match) => ({
  ...match.rules,
  rounds: roundsBefore(match) + match.rules.rounds,
});

export function eveningParts(/** @type {MatchRecord} */ { id: shown, evening }) {
  const parts = (evening?.matches ?? []).filter((part) => part.rounds);
  const links = parts.map(({ id, first_round: first, rounds }) => {
    const label = t(rounds > 1 ? "history.parts" : "history.part", {
      first,
      last: first + rounds - 1,
    });
    const link = {
      class: "button",
      href: url(`/m/${id}`),
      "aria-current": id === shown ? "page" : null,
    };
    return h("a", link, label);
  });
  const about = h("p", { class: "soft" }, t("history.evening_about"));
  return h("nav", { class: "stack parts" }, about, h("p", { class: "row" }, links));
}
