import { refusalReason } from "./i18n.js";

/** @import { Json, Step, TableHost } from "./types.js" */

/**
 * Keeps a step from urging a move until the host has said that it would take it.
 * @type {(host: TableHost, redraw: () => void) => (step: Step, view: Json) => Step}
 */
export function createVetting(host, redraw) {
  /** @type {Map<string, string | null>} What to say in place of each move. Null lets it through. */
  const verdicts = new Map();
  return (step, view) => {
    if (!host.vet || !step.move || !step.primary) return step;
    const subject = JSON.stringify([view, step.move]);
    if (!verdicts.has(subject)) {
      verdicts.set(subject, "");
      host
        .vet(step.move)
        .then(() => null, refusalReason)
        .then((verdict) => verdicts.set(subject, verdict))
        .then(redraw);
    }
    const prompt = verdicts.get(subject);
    return prompt === null ? step : { ...step, prompt, primary: undefined };
  };
}
