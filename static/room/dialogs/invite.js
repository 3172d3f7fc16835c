import { button, byId, copyFrom, h, slowButton } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog, toast } from "../../kit/notify.js";
import { url } from "../../kit/site.js";
import { withReminders } from "../lazy.js";
import { act, isHost, isPlaying, session } from "../session.js";

/** The room's link, with every way to pass it on that this browser has. */
export function openInvitation() {
  const link = byId("main").dataset.invite ?? "";
  const field = h("input", { readonly: true, value: link, "aria-label": t("invite.link") });
  field.onfocus = () => field.select();

  // Whoever sends the link is about to leave for their chat app.
  const offerReminders = () => withReminders(({ offer }) => offer("friends", ways));
  field.oncopy = offerReminders;

  async function copy() {
    toast(t((await copyFrom(field)) ? "invite.copied" : "invite.copy_by_hand"));
    offerReminders();
  }

  function share() {
    const text = t("invite.text", { game: t(`game.${session.room.game}`) });
    navigator.share({ text, url: link }).catch(({ name }) => {
      if (name !== "AbortError") copy();
    });
    offerReminders();
  }

  function showCode() {
    const { code } = session.room;
    const src = url(`/api/rooms/${code}/qr.svg`);
    dialog(
      t("invite.scan"),
      h("img", { class: "qr", src, alt: t("invite.qr") }),
      h("p", { class: "code" }, code.replace(/(.{4})\B/g, "$1 ")),
    );
  }

  const addBot = async () => (await act({ type: "add_bot", level: "normal" })) && box.close();
  const buttons = [
    "share" in navigator && button(t("invite.share"), share),
    button(t("invite.copy"), copy),
    button(t("invite.qr"), showCode),
  ];
  const ways = h("div", { class: "row even" }, buttons);
  ways.children[0].classList.add("primary");
  const hasSpace = isHost() && !isPlaying() && session.room.seats.includes(null);
  const bot = hasSpace && slowButton(t("lobby.add_bot"), addBot, { class: "button plain" });
  const box = dialog(t("invite.title"), field, ways, bot);
}
