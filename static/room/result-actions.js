// The ways on from a result.
import { button, fill, h } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { lazy } from "./lazy.js";
import { act, isHost, mySeat, session, unready, watch } from "./session.js";

/** @typedef {[code: string, then?: () => unknown]} Way */

function rematch() {
  const { room } = session;
  if (!isHost()) act({ type: "ready", rules_revision: room.rules_revision });
  else if (!unready().length && room.seats.filter(Boolean).length > 1) act({ type: "start" });
}

const switchGame = async () =>
  (await lazy(import("./rules-form.js")))?.openRulesForm({ switching: true });

/** @type {(match: import("./session.js").MatchNow) => Way[]} The last is the likeliest. */
function waysOn({ id, isFinal }) {
  if (!isFinal) return [["result.go_on"]];
  if (id !== session.room.match_id) return [["result.to_table"]];
  if (!mySeat()) return [["result.lobby"]];
  /** @type {Way} */
  const again = ["result.rematch", rematch];
  return isHost() ? [["result.switch", switchGame], again] : [again];
}

/** @type {(box: HTMLDialogElement, match: import("./session.js").MatchNow) => HTMLElement} */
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
