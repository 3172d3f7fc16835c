// The puzzles' page. Its fragment is a date or a puzzle's id, and with none it shows today's.

import { toastIfRefused } from "../../kit/actions.js";
import { formatDate } from "../../kit/dates.js";
import { all, button, byId, fill, slowButton } from "../../kit/dom.js";
import { loadGame } from "../../kit/games.js";
import { loadPhrases, refusalReason, serverPhrase, t } from "../../kit/i18n.js";
import { absorbDoubleTap, announce, confirm } from "../../kit/notify.js";
import { shareButton } from "../../kit/share.js";
import { api } from "../../kit/site.js";
import { hostPuzzle } from "./board.js";
import { friendsButton, lineToShare, summary } from "./result.js";

/** @import { Child } from "../../kit/dom.js" */
/** @import { PuzzleInfo, PuzzleResult } from "../../kit/server.js" */
/** @import { Game } from "../../kit/types.js" */

const PRIMARY = { class: "button primary" };
const [main, task, choices] = ["main", "task", "choices"].map(byId);
const { game: gameId = "", name = "" } = main.dataset;
/** @type {ReturnType<typeof hostPuzzle> | undefined} */
let board;
/** @type {PuzzleInfo | undefined} The one that Next has just fetched. */
let fetched;
let visits = 0;

function today() {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const written = (/** @type {string} */ date) => formatDate(`${date}T12:00`);

/** @type {(text: string, tone?: string, ...buttons: Child[]) => void} */
function say(text, tone = "", ...buttons) {
  task.textContent = text;
  byId("brief").scrollTop = 0;
  main.dataset.tone = tone;
  fill(choices, buttons);
  announce(text);
  absorbDoubleTap();
  (all(choices, ".primary")[0] ?? byId("brief")).focus({ preventScroll: true });
}

/** @type {() => Promise<PuzzleInfo>} */
async function load() {
  const wanted = location.hash.slice(1) || today();
  if (fetched?.id === wanted) return fetched;
  const isDate = /^\d{4}-\d\d-\d\d$/.test(wanted);
  const path = isDate ? `daily?game=${gameId}&date=${wanted}` : encodeURIComponent(wanted);
  return api(`/api/puzzles/${path}`);
}

async function next() {
  fetched = await api(`/api/puzzles/next?game=${gameId}`);
  location.hash = `${fetched?.id}`;
}

/** @type {(game: Game, puzzle: PuzzleInfo, before: PuzzleResult) => void} */
function present(game, puzzle, before) {
  const { id, date, level } = puzzle;
  const about = { date: date ? written(date) : "", level: level ?? 0 };
  byId("heading").textContent = t(`puzzle.${date ? "daily" : level ? "extra" : "own"}`, about);
  const own = hostPuzzle(byId("table"), game, puzzle, ({ why, result }) => {
    if (result) why ? fail(serverPhrase(why), result) : finish(result);
  });
  board = own;

  function begin() {
    own.restart();
    say(serverPhrase(puzzle.task));
  }

  /** @type {(why: string, result: PuzzleResult) => void} */
  function fail(why, result) {
    const solve = slowButton(t("puzzle.solution"), () => toastIfRefused(() => giveUp(result)));
    const again = button(t("puzzle.again"), begin, PRIMARY);
    say(why, "bad", solve, friendsButton(result.friends), again);
  }

  async function giveUp(/** @type {PuzzleResult} */ { outcome }) {
    const ask = () => confirm(t("puzzle.give_up"), t("puzzle.solution"), t("puzzle.give_up_about"));
    if (outcome === "failed" && !(await ask())) return;
    const progress = await api(`/api/puzzles/${id}/solution`, { method: "POST" });
    if (board !== own) return;
    own.playSolution(progress);
    finish(progress.result, t("puzzle.showing"));
  }

  /** @type {(result: PuzzleResult, text?: string) => void} */
  function finish(result, text = summary(result, Boolean(date))) {
    const isSolved = result.outcome === "solved";
    const title = t("puzzle.shared", { game: name, date: about.date });
    say(
      text,
      isSolved ? "good" : "",
      isSolved && date
        ? shareButton(lineToShare(title, result), `/puzzles/${gameId}#${date}`)
        : button(t("puzzle.again"), begin),
      friendsButton(result.friends),
      slowButton(t("puzzle.next"), () => toastIfRefused(next), PRIMARY),
    );
  }

  if (!before.outcome || before.outcome === "failed") return say(serverPhrase(puzzle.task));
  own.restart(true);
  finish(before);
}

async function open(/** @type {Game} */ game) {
  const visit = ++visits;
  board?.destroy();
  board = undefined;
  say(t("puzzle.loading"));
  try {
    const puzzle = await load();
    if (puzzle.game !== gameId) return location.replace(puzzle.game + location.hash);
    const before = await api(`/api/puzzles/${puzzle.id}/result`);
    if (visit === visits) present(game, puzzle, before);
  } catch (error) {
    if (visit !== visits) return;
    const home = location.hash && button(t("puzzle.today"), () => location.assign("#"));
    const again = button(t("puzzle.again"), () => open(game), PRIMARY);
    say(refusalReason(error), "bad", home, again);
  }
}

Promise.all([loadGame(gameId), loadPhrases("pages/puzzle")]).then(
  ([game]) => {
    addEventListener("hashchange", () => open(game));
    open(game);
  },
  // The phrases may be what failed to load, so these two came with the page.
  () => {
    const again = button(`${task.dataset.again}`, () => location.reload(), PRIMARY);
    say(`${task.dataset.failed}`, "bad", again);
  },
);
