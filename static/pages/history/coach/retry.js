// Try it again: hosts a game's table for the rest of a finished round, against bots.

import { button, fill, h, icon } from "../../../kit/dom.js";
import { nameOf, points, t } from "../../../kit/i18n.js";
import { CROSS, dialog } from "../../../kit/notify.js";
import { api } from "../../../kit/site.js";
import { retryNotice } from "../loading.js";

/** @import { RetryProgress } from "../../../kit/server.js" */
/** @import { Game, Json, Player, Table } from "../../../kit/types.js" */

/**
 * @typedef {object} Position
 * @property {string} route The round's, in the API.
 * @property {number} seat
 * @property {number} number The move to make again.
 * @property {Player[]} players
 * @property {Json} rules
 * @property {number} score What the seat really scored.
 */

// How long a move stays in view before the next bot's, and before the result.
const MOVE_MS = 1000;

/**
 * Fills `root`, and returns what clears it.
 * @type {(root: HTMLElement, game: Game, position: Position, leave: () => void) => () => void}
 */
export function hostRetry(root, game, position, leave) {
  const { route, seat, number, rules } = position;
  const players = position.players.map((player, at) =>
    at === seat || player.bot
      ? player
      : { ...player, name: t("coach.bot", { name: nameOf(player) }) },
  );
  const box = h("div", { class: "replayed cloth" });
  const close = button(icon(CROSS), leave, {
    class: "button plain",
    "aria-label": t("coach.leave"),
  });
  const title = h("h1", { class: "grow" }, t("coach.practice"));
  fill(root, h("div", { class: "bar" }, close, title, button(t("coach.restart"), begin)), box);
  close.focus();
  /** @type {Table | undefined} */
  let table;
  let [played, timer, attempt] = ["", 0, 0];

  /** @type {(path: string, more?: object) => Promise<any>} */
  const post = (path, more) => api(route + path, { body: { seat, number, played, ...more } });

  function clear() {
    clearTimeout(timer);
    table?.destroy();
    [table, played] = [undefined, ""];
    attempt++;
  }

  async function begin() {
    clear();
    const mine = attempt;
    const follow = (/** @type {RetryProgress} */ progress) => mine === attempt && show(progress);
    fill(box, h("p", {}, t("history.loading")));
    try {
      const start = await post("/retry");
      if (mine !== attempt) return;
      table = game.createTable(box, {
        send: async (move) => follow(await post("/retry", { move })),
        ask: async (question) => (await post("/retry/ask", { question })).answer,
      });
      show(start);
    } catch (error) {
      if (mine === attempt) fill(box, retryNotice(error, begin));
    }
  }

  /** @type {(progress: RetryProgress, index?: number) => void} */
  function show(progress, index = 0) {
    const { scenes, done } = progress;
    const isLast = index === scenes.length - 1;
    played = progress.played;
    table?.show({
      ...scenes[index],
      seat,
      players,
      rules,
      hints: true,
      readOnly: done || !isLast,
      goesOn: true,
    });
    if (!isLast) timer = setTimeout(show, MOVE_MS, progress, index + 1);
    else if (done) timer = setTimeout(showResult, MOVE_MS, scenes[index].view);
  }

  function showResult(/** @type {Json} */ view) {
    const scores = { score: points(view.totals[seat]), real: points(position.score) };
    const closing = (/** @type {() => void} */ go) => () => {
      result.close();
      go();
    };
    const result = dialog(
      t("coach.over"),
      h("p", {}, t("coach.outcome", scores)),
      h(
        "p",
        { class: "row even" },
        button(t("coach.restart"), closing(begin)),
        button(t("coach.leave"), closing(leave), { class: "button primary" }),
      ),
      game.roundDetails(view.last_round, players, rules),
    );
  }

  begin();
  return clear;
}
