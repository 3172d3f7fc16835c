// Hosts a game's table for one puzzle. The server keeps no try in progress, so its moves are here.

import { t } from "../../kit/i18n.js";
import { api } from "../../kit/site.js";

/** @import { PuzzleInfo, PuzzleProgress, PuzzleScene } from "../../kit/server.js" */
/** @import { Game, TableState } from "../../kit/types.js" */

const SOLVER = 0;
// How long a move stays in view before the next.
const MOVE_MS = 1300;

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {PuzzleInfo} puzzle
 * @param {(progress: PuzzleProgress) => void} ended Called when a try's last scene is on show.
 */
export function hostPuzzle(root, game, { id, rules, start }, ended) {
  const route = `/api/puzzles/${id}`;
  /** @type {string[]} */
  const names = start.view.hand_counts.map((/** @type {number} */ _, /** @type {number} */ seat) =>
    seat === SOLVER ? t("puzzle.you") : t("puzzle.opponent") + (seat > 1 ? ` ${seat}` : ""),
  );
  const players = names.map((name) => ({ name }));
  /** @type {PuzzleProgress["line"]} */
  let line = [];
  let [timer, isGone] = [0, false];

  const table = game.createTable(root, {
    async send(move) {
      const moves = line.filter(({ seat }) => seat === SOLVER).map((made) => made.move);
      const progress = await api(`${route}/try`, { body: { moves: [...moves, move] } });
      play(progress, () => progress.status !== "playing" && ended(progress));
    },
    ask: async (question) => (await api(`${route}/ask`, { body: { line, question } })).answer,
  });

  /** @type {(scene: PuzzleScene, more: Partial<TableState>) => void} */
  const show = (scene, more) =>
    table.show({ ...scene, seat: SOLVER, players, rules, unaided: true, goesOn: true, ...more });

  /** @type {(progress: PuzzleProgress, then: () => unknown, index?: number) => void} */
  function play(progress, then, index = 0) {
    if (isGone) return;
    const isLast = index === progress.scenes.length - 1;
    line = progress.line;
    show(progress.scenes[index], { readOnly: !isLast || progress.status !== "playing" });
    if (isLast) then();
    else timer = setTimeout(play, MOVE_MS, progress, then, index + 1);
  }

  /** The player's groups stay as they are. */
  function restart(readOnly = false) {
    clearTimeout(timer);
    line = [];
    table.stage.log.clear();
    show(start, { readOnly });
  }

  restart();
  return {
    restart,
    /** @type {(progress: PuzzleProgress) => void} */
    playSolution(progress) {
      if (isGone) return;
      restart(true);
      play(progress, () => {});
    },
    destroy() {
      isGone = true;
      table.destroy();
    },
  };
}
