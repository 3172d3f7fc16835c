import { createCut } from "../../kit/cut.js";
import { fill } from "../../kit/dom.js";
import { createFrame } from "../../kit/frame.js";
import { loadStyle } from "../../kit/games.js";
import { loadPhrases, t } from "../../kit/i18n.js";
import { look } from "../../kit/looks/tibeb.js";
import { fact } from "../../kit/seats.js";
import { reloadWhenReachable } from "../../kit/site.js";
import { createBeforePlay } from "./before-play.js";
import { inOrder, trickFan } from "./cards.js";
import { withEnding } from "./ending.js";
import { narrate } from "./narration.js";

export { roundDetails } from "./ending.js";
export { look };
export const tipPhase = "draw";

/** @import { Game, Step, TableState } from "../../kit/types.js" */

/** The lobby, the cut and the call need none of this, so it loads while they go on. */
async function loadPlay() {
  const loads = [loadPhrases("games/conquer/play"), loadStyle("games/conquer/play/play.css")];
  const [{ createPlay }] = await Promise.all([import("./play/play.js"), ...loads]);
  return createPlay;
}

// What a later moment needs is fetched once the table stands, in case the line is down by then.
const PREFETCH_MS = 6000;
const prefetch = () =>
  Promise.allSettled([import("./play/choices.js"), import("./final-hands.js")]);

/** @type {Game["createTable"]} */
export function createTable(root, host) {
  /** @type {TableState | undefined} */
  let state;
  /** @type {ReturnType<Awaited<ReturnType<typeof loadPlay>>> | undefined} */
  let play;
  let [isDestroyed, hasFailed] = [false, false];
  const options = { game: "conquer", look, narrate, clockwise: false, redraw };
  const frame = createFrame(root, host, options);
  const [cut, beforePlay] = [createCut(frame, "cut"), createBeforePlay(frame)];
  fill(frame.middle, beforePlay.element, cut.element);
  // The keyboard meets things in the order of a turn: hand, table, buttons.
  frame.actions.before(frame.middle);
  const prefetching = setTimeout(prefetch, PREFETCH_MS);
  loadPlay().then(
    (createPlay) => {
      if (isDestroyed) return;
      play = createPlay(frame, host, redraw);
      if (state) play.follow(state);
    },
    () => {
      hasFailed = true;
      reloadWhenReachable();
      redraw();
    },
  );

  /** @type {(phase: string, dealt: Step | undefined) => Step} */
  function stepFor(phase, dealt) {
    const ask = (/** @type {string} */ code) => (frame.myTurn ? t(code) : undefined);
    if (phase === "cut")
      return { prompt: ask("cut.prompt"), actions: [cut.action], primary: "cut" };
    if (phase === "call") return { prompt: ask("conquer.prompt.call") };
    if (!hasFailed) return dealt ?? { prompt: t("conquer.prompt.dealing") };
    // A browser does not ask twice for a module that failed to load.
    const again = { id: "again", label: t("conquer.reload"), press: () => location.reload() };
    return { prompt: t("kit.offline"), actions: [again], primary: "again" };
  }

  function redraw() {
    if (isDestroyed || !state) return;
    const { view } = state;
    const openHand = (/** @type {string[]} */ held) =>
      trickFan({ cards: [...held].sort(inOrder("suit", view.wild)) }, view.wild);
    frame.show(state, (seat) => view.opened[seat] && openedMark(), openHand);
    frame.element.classList.toggle("no-hand", !view.hand?.length);
    cut.element.hidden = view.phase !== "cut";
    beforePlay.element.hidden = !["call", "look", "monte"].includes(view.phase);
    if (!cut.element.hidden) cut.show(view.stock_count);
    if (!beforePlay.element.hidden) beforePlay.show(state);
    frame.step(stepFor(view.phase, play?.draw(beforePlay.element.hidden)));
    play?.fit();
  }

  return {
    stage: frame,
    show(next) {
      state = withEnding(next);
      if (play) play.follow(state);
      else redraw();
    },
    destroy() {
      isDestroyed = true;
      clearTimeout(prefetching);
      frame.destroy();
    },
  };
}

const openedMark = () => fact("opened", t("conquer.opened_mark"), t("conquer.opened"));
