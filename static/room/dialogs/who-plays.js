// Before a match, the host is told who is offline and who is waiting, and chooses who plays.
import { enable, fill, h, slowButton } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import {
  act,
  isHost,
  isPlaying,
  names,
  offline,
  session,
  unready,
  waiting,
  watch,
  whoIsGone,
} from "../session.js";
import { control } from "./controls.js";

export function askWhoPlays() {
  const choice = { without_offline: true, with_waiting: true };
  const [without, instead] = /** @type {const} */ (["without_offline", "with_waiting"]).map(
    (key) => {
      const { element, show } = control(t(`start.${key}`), null, (on) => {
        choice[key] = on;
        draw();
      });
      show(true);
      return element;
    },
  );
  const [gone, queued, status] = [h("p"), h("p"), h("p", { class: "soft", role: "status" })];
  const start = () => act({ type: "start", ...choice });
  const go = slowButton(t("lobby.start"), start, { class: "button primary grow" });
  const box = dialog(t("start.title"), gone, without, queued, instead, status);
  box.append(h("div", { class: "foot row" }, go));

  function draw() {
    if (isPlaying() || !isHost()) return box.close();
    const { seats } = session.room;
    const staying = seats.filter((seat) => seat && !(seat.absent && choice.without_offline));
    const bots = staying.filter((seat) => seat?.bot).length;
    const space = seats.length - staying.length + (choice.with_waiting ? bots : 0);
    const [slow, left] = [
      unready().filter((seat) => staying.includes(seat)),
      waiting().slice(space),
    ];
    const isEnough = staying.length + waiting().length >= session.room.min_players;
    gone.hidden = without.hidden = !offline().length;
    queued.hidden = !waiting().length;
    instead.hidden = queued.hidden || !bots;
    fill(gone, whoIsGone());
    fill(queued, t("queue.names", { names: names(waiting()) }));
    if (!isEnough) fill(status, t("lobby.alone"));
    else if (slow.length) fill(status, t("start.not_ready", { names: names(slow) }));
    else fill(status, left.length > 0 && t("start.no_seat", { names: names(left) }));
    enable(go, isEnough && !slow.length);
  }
  watch(box, draw);
}
