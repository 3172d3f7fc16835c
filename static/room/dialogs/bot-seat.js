// What the host can do about a bot between matches.
import { h, slowButton } from "../../kit/dom.js";
import { nameOf, t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { act, session } from "../session.js";

/** @import { Command } from "../../kit/server.js" */

export function openBotSeat(/** @type {number} */ seat) {
  const bot = session.room.seats[seat];
  const send = (/** @type {Command} */ message) => async () => (await act(message)) && box.close();
  const levels = /** @type {const} */ (["easy", "normal", "hard"]).map((level) =>
    slowButton(t(`bot.${level}`), send({ type: "add_bot", level, seat }), {
      "aria-pressed": level === bot?.bot,
    }),
  );
  const name = nameOf(bot);
  const box = dialog(
    name,
    h("div", { class: "row even", role: "group", "aria-label": t("lobby.level") }, levels),
    slowButton(t("lobby.remove_bot", { name }), send({ type: "remove_bot", seat })),
  );
}
