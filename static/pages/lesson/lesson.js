// The lesson's page. The address's fragment names the exercise, so Back and a reload both work.
import { all, byId, enable } from "../../kit/dom.js";
import { loadGame } from "../../kit/games.js";
import { loadPhrases, refusalReason, serverPhrase, t } from "../../kit/i18n.js";
import { absorbDoubleTap, announce } from "../../kit/notify.js";
import { api, reloadWhenReachable, retryIfOffline } from "../../kit/site.js";
import { hostExercise } from "./exercise.js";

/** @import { LessonProgress } from "../../kit/server.js" */
/** @import { Game } from "../../kit/types.js" */

const { game: gameId = "" } = byId("main").dataset;
const [brief, task, next] = ["brief", "task", "next"].map(byId);
const steps = all(byId("steps"), "li");
const stops = [...steps.map((step) => step.dataset.id), "done"];
let clearTable = () => {};
let visits = 0;

const current = () => Math.max(0, stops.indexOf(location.hash.slice(1)));

function go(/** @type {number} */ by) {
  absorbDoubleTap();
  const stop = stops[current() + by];
  if (stop) location.hash = stop;
}

/** @type {(text: string, label?: string, press?: () => unknown) => void} */
function say(text, label, press) {
  task.textContent = text;
  brief.scrollTop = 0;
  next.hidden = !label;
  next.textContent = label ?? "";
  next.onclick = press ?? null;
}

function progressed(/** @type {LessonProgress} */ { said: phrase, done }) {
  const text = serverPhrase(phrase);
  if (text === task.textContent) return;
  announce(text);
  byId("exercise").classList.toggle("done", done);
  if (!done) return say(text);
  say(text, t("learn.next"), () => go(1));
  next.focus();
}

async function open(/** @type {Game} */ game) {
  const [at, visit] = [current(), ++visits];
  const isFinished = at === steps.length;
  clearTable();
  clearTable = () => {};
  document.querySelector(".toast")?.remove();
  for (const [index, step] of steps.entries()) {
    step.className = index < at ? "past" : index === at ? "now" : "";
  }
  enable(byId("previous"), at > 0);
  enable(byId("skip"), !isFinished);
  [byId("exercise").hidden, byId("finish").hidden] = [isFinished, !isFinished];
  if (isFinished) return all(byId("finish"), "h2")[0].focus();

  const { id, title = "" } = steps[at].dataset;
  const route = `/api/lessons/${gameId}/${id}`;
  byId("step").textContent = t("learn.step", { number: at + 1, count: steps.length, title });
  byId("exercise").classList.remove("done");
  say("");
  brief.focus();
  try {
    const start = await api(route, { body: { moves: [] } });
    if (visit === visits) clearTable = hostExercise(byId("table"), game, route, start, progressed);
  } catch (error) {
    if (visit !== visits) return;
    say(refusalReason(error), next.dataset.retry, () => open(game));
    announce(refusalReason(error));
    retryIfOffline(error, () => visit === visits && open(game));
  }
}

if (document.getElementById("my-room")) {
  import("./my-room.js").then(({ followRoom }) => followRoom(), reloadWhenReachable);
}

let sent = false;
// The Back button may bring this page back as it was left.
addEventListener("pageshow", () => {
  sent = false;
});
byId("bots").onsubmit = (event) => {
  if (sent) event.preventDefault();
  sent = true;
};

function begin(/** @type {Game} */ game) {
  for (const [id, by] of Object.entries({ previous: -1, skip: 1 })) {
    byId(id).hidden = false;
    byId(id).onclick = () => go(by);
  }
  addEventListener("hashchange", () => open(game));
  open(game);
}

Promise.all([loadGame(gameId), loadPhrases("pages/lesson")]).then(
  ([game]) => begin(game),
  // The phrases may be what failed to load, so these two came with the page.
  () => {
    say(`${task.dataset.failed}`, next.dataset.retry, () => location.reload());
    reloadWhenReachable();
  },
);
