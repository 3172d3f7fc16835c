import { api } from "../../kit/site.js";

/** @import { Deal, StoredMove } from "../../kit/server.js" */
/** @import { Card, Json } from "../../kit/types.js" */

/**
 * A finished round, with the whole table at every step.
 * @typedef {object} Recording
 * @property {Deal[]} deals
 * @property {StoredMove[]} moves
 * @property {{view: Json, events: Json[], hands: Card[][]}[]} steps
 */

/** @type {Map<string, Recording>} */
const loaded = new Map();

/** @type {(matchId: string, round: number, seat: number) => Promise<Recording>} */
export async function loadRecording(matchId, round, seat) {
  const path = `/api/matches/${matchId}/rounds/${round}?seat=${seat}`;
  /** @type {Recording} */
  const recording = loaded.get(path) ?? withWholeSteps(await api(path));
  loaded.set(path, recording);
  return recording;
}

/** The server sends only what each step changed. */
function withWholeSteps(/** @type {Recording} */ recording) {
  recording.steps.reduce((before, step) =>
    Object.assign(step, {
      view: { ...before.view, ...step.view },
      hands: step.hands ?? before.hands,
    }),
  );
  return recording;
}
