// The tricks on the table, each player's together behind their face.
import { keyed } from "../../../kit/cards.js";
import { all, arrowKeys, button, h, set, sync } from "../../../kit/dom.js";
import { nameOf, t } from "../../../kit/i18n.js";
import { toast } from "../../../kit/notify.js";
import { avatar } from "../../../kit/seats.js";
import { explained } from "../../../kit/words.js";
import { cardOf, labelNames, trickFan } from "../cards.js";

/** @import { Json, TableState } from "../../../kit/types.js" */
/** @typedef {{key: string, trick: Json, index: number, leads: boolean}} Item */

// In pixels. Cards that would be narrower than WHOLE are cropped to their corners instead.
const [MOST, WHOLE, MOST_CROPPED, LEAST] = [76, 38, 44, 32];

export function createTricks(/** @type {import("./turn.js").Turn} */ turn) {
  /** @type {TableState} */
  let state;
  let fitted = { subject: "", fits: true };
  const box = h("div", { class: "tricks", role: "group", "aria-label": t("conquer.tricks") });
  const bare = h("p", { class: "bare" }, explained([t("conquer.no_tricks")]));
  const element = h("div", { class: "laid scroller" }, arrowKeys(box), bare);

  /** @type {(trick: Json) => string} */
  function describe({ owner, kind, cards }) {
    const name = nameOf(state.players[owner]);
    return t(`conquer.trick.${kind}`, { name, cards: labelNames(cards, state.view.wild) });
  }

  /** @type {(item: Item) => HTMLElement} */
  function create({ trick, index, leads }) {
    const cards = trickFan(trick, state.view.wild, true);
    const keys = keyed(trick.cards.map(cardOf));
    all(cards, ".card").forEach((card, at) => {
      card.dataset.key = `${index} ${keys[at].key}`;
    });
    const press = () => {
      const key = turn.single();
      if (key) turn.add(key, index);
      else toast(describe(trick));
    };
    const face = avatar(state.players[trick.owner], trick.owner);
    const hem = h("span", { class: "hem", "data-dye": face.dataset.dye });
    const body = h("span", { class: "body" }, cards, hem);
    return button([leads && face, body], press, { class: "trick", "data-trick": index });
  }

  /** Takes the largest cards at which every trick shows. False if some must be scrolled to. */
  function fit() {
    const subject = `${element.clientWidth} ${element.clientHeight} ${all(box, ".trick").map((e) => e.dataset.key)}`;
    if (subject === fitted.subject) return fitted.fits;
    /** @type {(size: number, isCropped: boolean) => boolean} */
    const fitsAt = (size, isCropped) => {
      box.classList.toggle("cropped", isCropped);
      box.style.setProperty("--card", `${size}px`);
      const isNarrow = all(box, ".trick").every((each) => each.offsetWidth <= box.clientWidth);
      return isNarrow && box.offsetHeight <= element.clientHeight;
    };
    /** @type {(most: number, least: number, isCropped: boolean) => boolean} */
    const search = (most, least, isCropped) => {
      if (!fitsAt(least, isCropped)) return false;
      let [low, high] = [least, most];
      while (low < high) {
        const size = Math.ceil((low + high) / 2);
        if (fitsAt(size, isCropped)) low = size;
        else high = size - 1;
      }
      return fitsAt(low, isCropped);
    };
    const most = Math.min(MOST, Math.floor(element.clientWidth / 6.5));
    fitted = { subject, fits: search(most, WHOLE, false) || search(MOST_CROPPED, LEAST, true) };
    return fitted.fits;
  }

  return {
    element,
    fit: () => element.hidden || box.hidden || fit(),

    show(/** @type {TableState} */ next) {
      state = next;
      const { view, players } = state;
      bare.hidden = view.tricks.length > 0;
      box.hidden = !bare.hidden;
      const places = turn.suggested() ?? turn.places(turn.single());
      /** @type {Json[]} */
      const tricks = view.tricks;
      const owners = [...new Set(tricks.map(({ owner }) => owner))];
      const items = owners.flatMap((owner) =>
        tricks
          .filter((trick) => trick.owner === owner)
          .map((trick, at) => {
            const { name, face, colour } = players[owner];
            const index = tricks.indexOf(trick);
            const key = [index, owner, name, face, colour, trick.cards].join(" ");
            return { key, trick, index, leads: !at };
          }),
      );
      sync(box, items, create, (each, { trick, index }) => {
        const types = places.filter((move) => move.trick === index).map(({ type }) => type);
        const offer = types.includes("swap") ? "swap" : types.length > 0 && "add";
        const label = describe(trick);
        set(each, {
          "aria-label": offer
            ? t(offer === "add" ? "conquer.add_to" : "conquer.swap_here", { trick: label })
            : label,
          "data-offer": offer && (offer === "swap" ? t("conquer.swap") : "+"),
        });
      });
    },
  };
}
