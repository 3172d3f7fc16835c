import { cardText } from "../kit/cards.js";
import { t } from "../kit/words.js";
import { cardOf } from "./cards.js";
import { verdict } from "./story.js";

/**
 * What the player can do now, or undefined while they wait.
 * @param {import("../kit/types.js").TableState} state
 * @param {{frame: import("../kit/frame.js").Frame, turn: import("./turn.js").Turn,
 *   staging: import("./staging.js").Staging}} parts
 */
export function prompt({ view, seat, players }, { frame, turn, staging }) {
  const say = (/** @type {string} */ code, params = {}) => t(`conquer.prompt.${code}`, params);
  if (view.phase === "ended") return verdict(view.last_round.details, players);
  if (frame.pending || turn.playing) return say("sending");
  if (!frame.myTurn) return undefined;
  if (view.phase === "cut") return t("cut.prompt");
  if (!turn.isIn("draw", "discard")) return say(view.phase);

  const [wayOut, key, count] = [turn.wayOut(), turn.single(), turn.picked.length];
  const { total, needed } = staging.staged();
  if (count > 1) return say("group", { count });
  if (key) {
    const card = cardText(cardOf(key));
    const fits = turn.places(key).length > 0;
    if (cardOf(key) === view.barred) return say(fits ? "barred_fits" : "barred", { card });
    return say(fits ? "fits" : "throw", { card });
  }
  if (wayOut) return say(`${wayOut.double ? "double" : "out"}.${view.phase}`);
  if (view.phase === "draw") {
    if (!turn.mayTake()) return say("draw");
    const card = cardText(view.discard);
    return say(view.opened[seat ?? 0] ? "take" : "open_and_take", { card, total });
  }
  if (turn.mayLay()) return say(needed ? "open" : "lay", { total });
  return total ? say("short", { total, needed }) : say("pick");
}
