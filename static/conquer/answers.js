/** @import { Json, TableHost } from "../kit/types.js" */

/**
 * The server's answers, each asked for once while it holds, so that a second look costs no wait.
 * @param {TableHost} host
 * @param {() => void} redraw
 */
export function createAnswers(host, redraw) {
  /** @type {Map<string, {coming: Promise<Json | undefined>, answer?: Json, failed?: boolean}>} */
  const asked = new Map();
  let subject = "";

  function ask(/** @type {Json} */ question) {
    const text = JSON.stringify(question);
    let entry = asked.get(text);
    if (!entry && subject) {
      const settle = (/** @type {Json | undefined} */ answer) => {
        Object.assign(entry ?? {}, { answer, failed: !answer });
        if (answer && asked.get(text) === entry) redraw();
        return answer;
      };
      entry = { coming: host.ask(question).then(settle, () => settle(undefined)) };
      asked.set(text, entry);
    }
    return entry;
  }

  return {
    /** The answer if it has come. If not, the table is redrawn when it does. */
    now: (/** @type {Json} */ question) => ask(question)?.answer,
    soon: async (/** @type {Json} */ question) => ask(question)?.coming,
    subject: () => subject,

    /** Names all that the answers depend on. While that is empty, nothing is asked. */
    about(/** @type {string} */ next) {
      for (const [text, { failed }] of asked) if (failed || next !== subject) asked.delete(text);
      subject = next;
    },
  };
}
