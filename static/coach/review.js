import { api } from "../kit/site.js";

/** @import { Json } from "../kit/types.js" */
/** @typedef {{moves: Json[], fine: Json[]}} Review */

const POLL_MS = 700;

/** @type {Map<string, Review>} */
const finished = new Map();

/**
 * Asks until the review is done, or until `report` answers that nobody is waiting any more.
 * @param {string} route The round's.
 * @param {number} seat
 * @param {(progress: number) => boolean} report
 * @returns {Promise<Review | undefined>}
 */
export async function loadReview(route, seat, report) {
  const path = `${route}/review?seat=${seat}`;
  while (!finished.has(path)) {
    const answer = await api(path);
    if (answer.moves) finished.set(path, answer);
    else if (report(answer.progress)) await new Promise((go) => setTimeout(go, POLL_MS));
    else break;
  }
  return finished.get(path);
}
