// What each event says in the log.
import { cardText } from "../../kit/cards.js";
import { list, nameOf, t } from "../../kit/i18n.js";
import { labelName } from "./cards.js";

/** @import { Json, Line, Narrate } from "../../kit/types.js" */

const QUIET = ["keep", "agree", "draw", "drew"];
const PLAIN = "cut cut_blind call monte take take_base meld lay_off swap discard".split(" ");
const NOTED = "call_blind open refuse redeal reshuffle go_out double no_winner".split(" ");

/** The code of an event's phrase, where its type alone doesn't tell. */
function kindOf(/** @type {Json} */ { type, agree, opens, card, doubles, base }) {
  if (type === "vote") return agree ? "agree" : "refuse";
  if (type === "draw" && card) return "drew";
  if (type === "cut" && !card) return "cut_blind";
  if (type === "call" && card) return "call_blind";
  if (type === "take" && base) return "take_base";
  return opens ? "open" : doubles?.length ? "double" : type;
}

/** "9♠", or for a card that stands for another "5♦=9♠". */
const labelText = (/** @type {string} */ label) =>
  [...new Set(label.split("="))].map(cardText).join("=");

/** @type {Narrate} */
export function narrate(event, { players, view }) {
  const [kind, name] = [kindOf(event), nameOf(players[event.seat])];
  if (![...QUIET, ...PLAIN, ...NOTED].includes(kind)) return null;
  const quiet = QUIET.includes(kind);
  const forgotten = ["discard", "take", "draw"].includes(event.type)
    ? t(`conquer.forgotten.${event.type}`, { name })
    : undefined;
  if (event.forgotten) return forgotten ? { text: forgotten, quiet } : null;

  const words = (/** @type {(label: string) => string} */ named) =>
    t(`conquer.event.${kind}`, {
      name,
      card: event.card ? named(event.card) : "",
      cards: list([event.wild ?? []].flat().map(named)),
      tricks: event.tricks
        ?.map((/** @type {string[]} */ c) => c.map(named).join(" "))
        .join(t("kit.comma")),
      value: event.value,
    });
  /** @type {Line} */
  const line = {
    text: words(labelText),
    spoken: words((label) => labelName(label, view.wild)),
    quiet,
    tone: NOTED.includes(kind) ? "notice" : undefined,
  };
  // Only the top discard may be seen, and a drawn card would tell what was thrown.
  if (kind === "discard" || kind === "drew") {
    line.fades = { when: ({ type }) => type === "discard", to: forgotten };
  }
  if (["open", "go_out", "double"].includes(kind)) {
    const title = t(`conquer.moment.${kind}`, { value: event.value });
    line.moment = { title, seat: event.seat, grand: kind !== "open" };
  }
  return line;
}
