// What a room's page shows of reminders: the offer, and the dialog of choices.

import { toastIfRefused } from "../../kit/actions.js";
import { button, fill, h, slowButton } from "../../kit/dom.js";
import { loadStyle } from "../../kit/games.js";
import { loadPhrases, refusalReason, t } from "../../kit/i18n.js";
import { dialog, toast } from "../../kit/notify.js";
import { api, Refusal, recall, remember } from "../../kit/site.js";
import { closeStaleReminders, registerWorker } from "../../pages/installed/register.js";
import { control } from "../dialogs/controls.js";
import { session, watchers } from "../session.js";
import { obstacle, readStored, renew, turnOff, turnOn } from "./subscription.js";

/** @import { Stored } from "./subscription.js" */

const DECLINED_FOR_MS = 30 * 24 * 3600 * 1000;
const PRIMARY = { class: "button primary" };
let hasOffered = false;

/** @returns {Promise<Stored>} */
async function load() {
  const looks = [loadPhrases("room/reminders"), loadStyle("room/reminders/reminders.css")];
  const [stored] = await Promise.all([readStored(), ...looks.map((each) => each?.catch(offline))]);
  return /** @type {Stored} */ (stored);
}

function offline() {
  throw new Refusal({ code: "offline", message: "" });
}

/** Turns reminders on, and gives what to say if that has not worked. */
async function tryToTurnOn(/** @type {Stored} */ stored) {
  try {
    if (await turnOn(stored, session.room.you)) return "";
    return t(`reminders.cant.${obstacle(stored) ?? "unanswered"}`);
  } catch (error) {
    const isServers = error instanceof Refusal && error.code !== "unknown_push_service";
    return isServers ? refusalReason(error) : t("reminders.cant.service");
  }
}

/** Before iOS 17.2 the installed app does not get Safari's cookie, and so meets a stranger. */
function wayIn() {
  const show = () =>
    toastIfRefused(async () => {
      const { code } = await api("/api/players/me/transfer", { method: "POST" });
      fill(box, h("p", {}, t("reminders.app_code_how")), h("b", { class: "app-code" }, code));
    });
  const box = h("div", { class: "stack" }, slowButton(t("reminders.app_code"), show));
  return box;
}

/**
 * Offers reminders once, to someone who is about to wait.
 * @param {"friends" | "turn" | "night"} awaited
 * @param {Element} [after] Where it goes. Otherwise it floats.
 */
export async function offer(awaited, after) {
  if (hasOffered || Date.now() < recall("pushDeclined") + DECLINED_FOR_MS) return;
  hasOffered = true;
  const stored = await load();
  const why = obstacle(stored);
  if (why === "server" || (stored.endpoint && !why)) return;
  const decline = () => {
    remember("pushDeclined", Date.now());
    card.remove();
  };
  const explain = (/** @type {string} */ reason) =>
    fill(card, h("p", {}, reason), why === "iphone" && wayIn(), button(t("kit.close"), decline));
  const accept = async () => {
    const failure = await tryToTurnOn(stored);
    if (failure) return explain(failure);
    card.remove();
    toast(t("reminders.turned_on"));
  };
  /** @type {HTMLElement} */
  const card = h(
    "div",
    { class: `reminder-offer panel stack${after ? "" : " floating"}`, role: "status" },
    h("p", {}, t(`reminders.offer.${awaited}`)),
    h(
      "div",
      { class: "row even" },
      button(t("reminders.not_now"), decline),
      slowButton(t("reminders.accept"), accept, PRIMARY),
    ),
  );
  if (why) explain(t(`reminders.cant.${why}`));
  // Installing takes seconds, which pass while the offer is read and not after the tap.
  else registerWorker();
  if (after) after.after(card);
  else document.body.append(card);
  card.scrollIntoView({ block: "nearest" });
}

/** @type {(path: string, chosen: Record<string, boolean>) => HTMLElement[]} */
function choiceRows(path, chosen) {
  // One at a time, so that a slow line can't store two quick taps in the wrong order.
  let saving = Promise.resolve();
  return ["friends", "turn", "time"].map((name) => {
    const save = async (/** @type {boolean} */ wanted) => {
      const body = { ...chosen, [name]: wanted };
      await toastIfRefused(async () =>
        Object.assign(chosen, await api(path, { method: "PUT", body })),
      );
      if (chosen[name] !== wanted) show(chosen[name]);
    };
    const { element, show } = control(t(`reminders.choice.${name}`), null, (wanted) => {
      saving = saving.then(() => save(wanted));
    });
    show(chosen[name]);
    return element;
  });
}

/** @type {(stored: Stored) => HTMLElement} Whether this device gets reminders, and its switch. */
function deviceSwitch(stored) {
  const status = h("p", { role: "status" });
  const isOn = () => Boolean(stored.endpoint) && Notification.permission === "granted";
  const toggle = slowButton("", async () => {
    if (!isOn()) return draw(await tryToTurnOn(stored));
    await toastIfRefused(() => turnOff(stored));
    remember("pushDeclined", Date.now());
    draw();
  });
  function draw(failure = "") {
    const why = obstacle(stored);
    const state = why ? `cant.${why}` : isOn() ? "on" : "off";
    status.textContent = failure || t(`reminders.${state}`);
    toggle.hidden = Boolean(why);
    toggle.textContent = t(state === "on" ? "reminders.turn_off" : "reminders.accept");
    toggle.classList.toggle("primary", state === "off");
  }
  draw();
  return h("div", { class: "stack" }, status, obstacle(stored) === "iphone" && wayIn(), toggle);
}

export const openReminders = () =>
  toastIfRefused(async () => {
    const path = `/api/rooms/${session.room.code}/reminders`;
    const [stored, chosen] = await Promise.all([load(), api(path)]);
    document.querySelector(".reminder-offer")?.remove();
    const heading = h("h3", {}, t("reminders.choices"));
    const choices = stored.key && h("div", {}, heading, choiceRows(path, chosen));
    dialog(t("room.reminders"), deviceSwitch(stored), choices);
  });

/** For a device that gets reminders, as it enters a room. */
export async function keepUp() {
  const clear = () => closeStaleReminders(document.hidden ? undefined : session.room.code);
  document.addEventListener("visibilitychange", clear);
  // A page that is out of sight still hears that the turn was played elsewhere.
  let wasAwaited = false;
  watchers.add(() => {
    const { state } = session;
    const isAwaited = Boolean(state?.view.waiting_on.includes(state.seat));
    if (wasAwaited && !isAwaited) clear();
    wasAwaited = isAwaited;
  });
  clear();
  await renew(session.room.you);
}
