// Corrects a round with real cards from the room's tally, which lists those of earlier matches too.
import { loadStyle } from "../../kit/games.js";
import { loadPhrases, t } from "../../kit/i18n.js";
import { api } from "../../kit/site.js";
import { openCorrection } from "./scoring.js";

/** @import { Command, Entry, PadPage } from "../../kit/server.js" */

/** @type {(code: string, wrong: Entry, enter: (message: Command) => unknown) => Promise<void>} */
export async function correctRound(code, wrong, enter) {
  /** @type {[PadPage, unknown, unknown]} */
  const [{ scoring }] = await Promise.all([
    api(`/api/rooms/${code}/pad`),
    loadPhrases("pages/pad"),
    loadStyle("pages/pad/pad.css"),
  ]);
  openCorrection(t("tally.correct"), scoring[wrong.game ?? ""][wrong.scores.length], wrong, {
    correct: (scored) => enter({ type: "score_round", ...scored, corrects: wrong.id }),
    strike: () => enter({ type: "strike", entry_id: wrong.id }),
  });
}
