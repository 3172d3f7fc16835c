import { refusalReason } from "../../kit/i18n.js";

/** @import { Json, TableHost } from "../../kit/types.js" */

/**
 * Keeps a step from urging a move until the lesson has said that it would take it.
 * @type {(tryOut: (move: Json) => Promise<unknown>, redraw: () => void) => TableHost["vet"]}
 */
export function createVetting(tryOut, redraw) {
  /** @type {Map<string, string | null>} What to say in place of each move. Null lets it through. */
  const verdicts = new Map();
  return (step, view) => {
    if (!step.move || !step.primary) return step;
    const subject = JSON.stringify([view, step.move]);
    if (!verdicts.has(subject)) {
      verdicts.set(subject, "");
      tryOut(step.move)
        .then(() => null, refusalReason)
        .then((verdict) => verdicts.set(subject, verdict))
        .then(redraw);
    }
    const prompt = verdicts.get(subject);
    return prompt === null ? step : { ...step, prompt, primary: undefined };
  };
}
