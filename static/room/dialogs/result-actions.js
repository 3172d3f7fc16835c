// The ways on from a result.
import { button, fill, h } from "../../kit/dom.js";
import { loadGame } from "../../kit/games.js";
import { t } from "../../kit/i18n.js";
import { confirm } from "../../kit/notify.js";
import { lazy } from "../lazy.js";
import { nextStep } from "../lobby/next-step.js";
import { whatChanged } from "../lobby/rule-summary.js";
import { act, isAtFixture, isHost, mySeat, session, watch } from "../session.js";

/** @typedef {[code: string, then?: () => unknown]} Way */

/** A guest agrees only to what they have seen: if the rules change again, the server refuses. */
async function rematch() {
  // Nobody is left out unless the host has read that they will be.
  if (isHost()) return nextStep().leavesOut || nextStep().press?.();
  const { room } = session;
  const changes = whatChanged(await loadGame(room.game), room);
  if (changes && !(await confirm(t("start.agree"), t("lobby.ready"), changes))) return;
  await act({ type: "ready", rules_revision: room.rules_revision });
}

const switchGame = async () =>
  (await lazy(import("./rules-form.js")))?.openRulesForm({ switching: true });

/** @type {(match: import("../session.js").MatchNow) => Way[]} The last is the likeliest. */
function waysOn({ id, isFinal }) {
  if (!isFinal) return [["result.go_on"]];
  if (isAtFixture()) return [["result.go_on"]];
  if (id !== session.room.match_id) return [["result.to_table"]];
  if (!mySeat()) return [["result.lobby"]];
  /** @type {Way} */
  const again = ["result.rematch", rematch];
  return isHost() ? [["result.switch", switchGame], again] : [again];
}

/** @type {(box: HTMLDialogElement, match: import("../session.js").MatchNow) => HTMLElement} */
export function resultActions(box, match) {
  const foot = h("div", { class: "foot row even" });
  let shown = "";
  watch(box, () => {
    const ways = waysOn(match);
    const codes = ways.map(([code]) => code).join();
    if (codes === shown) return;
    shown = codes;
    const hadFocus = foot.contains(document.activeElement);
    const buttons = ways.map(([code, then]) =>
      button(t(code), () => {
        box.close();
        then?.();
      }),
    );
    buttons.at(-1)?.classList.add("primary");
    fill(foot, buttons);
    if (hadFocus) box.focus();
  });
  return foot;
}
