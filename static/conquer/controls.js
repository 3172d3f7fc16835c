// The buttons, and the drags that do the same.
import { all, arrowKeys, button, enable, fill, h, icon, slowButton } from "../kit/dom.js";
import { t } from "../kit/i18n.js";
import { draggable } from "../kit/motion.js";
import { announce, toast } from "../kit/notify.js";
import { remember } from "../kit/site.js";

/** @import { Json, TableState } from "../kit/types.js" */

const SORT = "M4 7h5M4 12h10M4 17h16";
const WAND = "M4 20 15 9M18 3v4M16 5h4M19 12v3M17.5 13.5h3M10 3v3M8.5 4.5h3";

/** @param {import("./table.js").Parts} parts */
export function createControls({ frame, order, staging, turn, rearrange, settle }) {
  // Three picked from a group of four are meant as a new group.
  const isGrouped = (/** @type {string[]} */ keys) =>
    order.groupOf(keys) || (keys.length === 1 && !order.loose().includes(keys[0]));

  function group() {
    const { picked } = turn;
    rearrange(() => (isGrouped(picked) ? order.ungroup(picked) : order.group(picked)));
  }

  function sort(/** @type {string} */ by) {
    remember("conquerSort", by);
    rearrange(() => order.sort(by));
    announce(t(`conquer.sort.${by}.done`));
  }

  async function arrange() {
    const answer = await frame.ask({ what: "arrange" });
    if (!answer) return;
    if (!answer.tricks.length) return toast(t("conquer.nothing_to_arrange"));
    rearrange(() => {
      order.reset();
      order.stage(answer.tricks.map((/** @type {Json} */ { cards }) => cards));
    });
    announce(t("conquer.arranged", { count: answer.tricks.length, total: answer.total }));
  }

  /** @type {(path: string, code: string, press: () => unknown) => HTMLElement} */
  const tool = (path, code, press) =>
    slowButton([icon(path), t(`conquer.${code}`)], press, {
      "aria-label": t(`conquer.${code}.label`),
    });
  const sorts = ["suit", "rank"].map((by) => tool(SORT, `sort.${by}`, () => sort(by)));
  const arranger = tool(WAND, "arrange", arrange);
  const tools = arrowKeys(h("div", { class: "tools" }, sorts, arranger));
  /** @type {Record<string, HTMLElement>} */
  const buttons = {
    hint: slowButton(t("table.hint"), () => turn.hint().then(settle)),
    group: button("", group),
    meld: button("", turn.lay),
    go_out: button("", turn.goOut),
    discard: button(t("conquer.throw"), () => turn.throw(turn.picked[0])),
  };
  for (const [type, element] of Object.entries(buttons)) element.dataset.move = type;
  fill(frame.actions, Object.values(buttons));

  /** @type {(keys: string[], target: HTMLElement, x: number) => void} */
  function dropInHand(keys, target, x) {
    const { key = "" } = target.dataset;
    const beside = key.startsWith("tag") ? all(frame.hand, `[data-key=${key}] + *`)[0] : target;
    const row = order.rowOf(beside.dataset.key ?? "");
    if (keys.includes(key)) return;
    // A card that is covered shows only its left part, so that is the part to halve.
    const { left, width } = target.getBoundingClientRect();
    const others = row.filter((other) => !keys.includes(other));
    const at = others.indexOf(key);
    const before = at < 0 ? undefined : others[at + Number(x > left + width * 0.4)];
    rearrange(() => order.move(keys, row, before));
  }

  draggable(frame.element, {
    cards: ".hand button.card, .my-turn .heap > .card",
    targets: ".hand, .hand > *, .trick, [data-move]:not([data-move=hint], [data-move=go_out])",
    drop(dragged, target, { x }) {
      const { key = "" } = dragged.dataset;
      const { move, trick } = target.dataset;
      const heap = dragged.parentElement?.dataset.move;
      const keys = turn.picked.includes(key) ? turn.picked : [key];
      if (heap) {
        const get = heap === "draw" ? turn.draw : turn.take;
        if (frame.hand.contains(target) && turn.isIn("draw")) get();
      } else if (frame.hand.contains(target)) dropInHand(keys, target, x);
      else if (move === "group") rearrange(() => order.group(keys));
      else if (move === "meld" && !target.matches("[aria-disabled=true]")) turn.lay();
      else if (trick || move === "take" || move === "discard") {
        if (turn.isIn("draw")) toast(t("conquer.draw_first"));
        else if (trick) turn.add(key, Number(trick));
        else turn.throw(key);
      }
    },
  });
  frame.element.addEventListener("keydown", ({ key }) => key === "Escape" && rearrange(() => {}));
  // By the time that a finger lifts or a drag ends, the answer is on its way.
  frame.hand.addEventListener("pointerdown", ({ target }) => {
    const { key, card } = /** @type {HTMLElement} */ (target).dataset;
    if (card && !turn.picked.length) turn.places(key);
  });

  /** @type {(type: string, on: boolean, code: string, note?: string | false) => void} */
  function drawButton(type, on, code, note) {
    const [element, label] = [buttons[type], t(`conquer.${code}`)];
    // Replacing the words under a finger would lose its tap.
    if (element.textContent !== (note ? `${label} ${note}` : label)) {
      fill(element, label, note ? [" ", h("small", {}, note)] : []);
    }
    enable(element, on);
  }

  return {
    tools,
    show(/** @type {TableState} */ { view, hints }) {
      const { total, needed } = staging.staged();
      const [wayOut, key, { picked }] = [turn.wayOut(), turn.single(), turn];
      const mayGoOut = Boolean(wayOut) && turn.isIn("draw", "discard");
      const isPicked = turn.hasTrickPicked();
      const counts = total > 0 && (needed > 0 || !isPicked);
      const worth = counts && t(needed ? "conquer.toward" : "conquer.total", { total, needed });
      const takes = view.phase === "draw" && turn.mayLay();
      arranger.hidden = buttons.hint.hidden = !hints;
      enable(buttons.hint, turn.isIn("call", "look", "monte", "draw", "discard"));
      drawButton("group", picked.length > 0, isGrouped(picked) ? "ungroup" : "group");
      drawButton("meld", turn.mayLay() || isPicked, takes ? "lay_and_take" : "lay", worth);
      drawButton("go_out", mayGoOut, "go_out", wayOut?.double && t("conquer.double"));
      enable(buttons.discard, Boolean(key) && key?.slice(0, 2) !== view.barred);
      buttons.meld.style.setProperty("--toward", `${needed && (100 * total) / needed}%`);
      const first = picked.length > 1 ? "group" : key ? "discard" : mayGoOut ? "go_out" : "meld";
      const hinted = turn.hinted?.type;
      for (const element of all(frame.element, "[data-move]")) {
        const { move } = element.dataset;
        element.classList.toggle("primary", move === first || (move === "go_out" && mayGoOut));
        element.classList.toggle("hinted", move === hinted);
        element.classList.toggle("pending", move === frame.pending?.type);
      }
    },
  };
}
