// At an open table, the points that people bring from the evening's earlier matches.
import { api } from "../../kit/site.js";
import { players, session } from "../session.js";

/** @import { Json } from "../../kit/types.js" */

/** @type {{asked: string, id: string, lines: Json[]}} */
const earlier = { asked: "", id: "", lines: [] };

/** @type {(view: Json, redraw: () => void) => Json} The view, with the evening's totals. */
export function withCarriedPoints(view, redraw) {
  const { match_id: id, match } = session.room;
  const before = match.first_round - 1;
  if (!before) return view;
  const asked = `${id} ${session.tallyNews}`;
  if (earlier.asked !== asked) {
    earlier.asked = asked;
    const learn = (/** @type {Json} */ { evening }) => {
      if (earlier.asked === asked) Object.assign(earlier, { id, lines: evening.lines });
      redraw();
    };
    api(`/api/matches/${id}`).then(learn, () => {});
  }
  const totals = players().map((player, seat) => {
    const isTheirs = (/** @type {Json} */ line) =>
      player.id ? line.id === player.id : line.bot === player.bot && line.name === player.name;
    /** @type {number[]} */
    const scores = (earlier.id === id && earlier.lines.find(isTheirs)?.scores) || [];
    return scores.slice(0, before).reduce((sum, score) => sum + score, view.totals[seat]);
  });
  return { ...view, totals };
}
