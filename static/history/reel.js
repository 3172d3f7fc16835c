import { api } from "../kit/site.js";

/** @import { Card, Json } from "../kit/types.js" */

/**
 * A finished round, with the whole table at every step.
 * @typedef {object} Reel
 * @property {Json[]} deals
 * @property {Json[]} moves
 * @property {{view: Json, events: Json[], hands: Card[][]}[]} steps
 */

/** @type {Map<string, Reel>} */
const loaded = new Map();

/** @type {(matchId: string, round: number, seat: number) => Promise<Reel>} */
export async function loadReel(matchId, round, seat) {
  const path = `/api/matches/${matchId}/rounds/${round}?seat=${seat}`;
  /** @type {Reel} */
  const reel = loaded.get(path) ?? filledIn(await api(path));
  loaded.set(path, reel);
  return reel;
}

/** The server sends only what each step changed. */
function filledIn(/** @type {Reel} */ reel) {
  reel.steps.reduce((before, step) =>
    Object.assign(step, {
      view: { ...before.view, ...step.view },
      hands: step.hands ?? before.hands,
    }),
  );
  return reel;
}
