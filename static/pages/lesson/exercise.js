import { t } from "../../kit/i18n.js";
import { api } from "../../kit/site.js";
import { createVetting } from "./vetting.js";

/** @import { LessonProgress } from "../../kit/server.js" */
/** @import { Game, Json } from "../../kit/types.js" */

// How long the learner's move stays in view before the teacher's reply.
const REPLY_MS = 1100;

/**
 * Hosts a game's table for one exercise. The server keeps nothing, so the moves are kept here.
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {string} route
 * @param {LessonProgress} start The server's answer to no moves.
 * @param {(progress: LessonProgress) => void} progressed
 * @returns {() => void} Clears the table.
 */
export function hostExercise(root, game, route, start, progressed) {
  /** @type {Json[]} */
  let moves = [];
  let left = false;
  const players = [{ name: t("learn.you") }, { name: t("learn.teacher") }];
  const tryOut = (/** @type {Json} */ move) => api(route, { body: { moves: [...moves, move] } });
  const table = game.createTable(root, {
    async send(move) {
      const progress = await tryOut(move);
      moves = [...moves, move];
      show(progress);
    },
    vet: createVetting(tryOut, () => table.stage.refresh()),
    ask: async (question) => (await api(`${route}/ask`, { body: { moves, question } })).answer,
  });

  /** @type {(progress: LessonProgress, index?: number) => void} */
  function show(progress, index = 0) {
    if (left) return;
    const { seat, rules, scenes, done } = progress;
    const isLast = index === scenes.length - 1;
    table.show({ ...scenes[index], seat, players, rules, hints: !done, readOnly: done || !isLast });
    if (isLast) progressed(progress);
    else setTimeout(show, REPLY_MS, progress, index + 1);
  }

  show(start);
  return () => {
    left = true;
    table.destroy();
  };
}
