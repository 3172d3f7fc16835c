import { all, arrowKeys, h, set, slowButton } from "./dom.js";
import { avatar, EMBLEMS } from "./emblems.js";
import { refusalReason, t } from "./i18n.js";
import { toast } from "./notify.js";

/**
 * A button for each emblem, in the player's colour. `choose` stores one, or rejects with a Refusal.
 * @param {import("./types.js").Player} player
 * @param {(face: number) => unknown} choose
 */
export function emblemPicker(player, choose) {
  const picker = h("div", { class: "emblems", role: "group", "aria-label": t("emblem.choose") });
  const mark = (/** @type {unknown} */ chosen) => {
    for (const [face, one] of all(picker, "button").entries()) {
      set(one, { "aria-pressed": face === chosen });
    }
  };
  for (const face of EMBLEMS.keys()) {
    const press = async () => {
      try {
        await choose(face);
        mark(face);
      } catch (error) {
        toast(refusalReason(error));
      }
    };
    const look = { class: "button plain", "aria-label": t(`emblem.${face}`) };
    picker.append(slowButton(avatar({ ...player, bot: null, face }), press, look));
  }
  mark(player.face);
  return arrowKeys(picker);
}
