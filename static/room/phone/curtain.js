// Between turns on a shared phone: says whom to pass it to, and lets that player ask for their hand.
// The server sends no hand until then, and takes it away again when their turn is over.
import { closeOnBack } from "../../kit/back.js";
import { all, button, byId, fill, h, icon, slowButton } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { loadStyle } from "../../kit/games.js";
import { loadPhrases, nameOf, t } from "../../kit/i18n.js";
import { absorbDoubleTap } from "../../kit/notify.js";
import {
  act,
  isPlaying,
  nextOnPhone,
  phoneSeats,
  seatShown,
  session,
  sitters,
  watchers,
} from "../session.js";

const SHUT_EYE = "M3 9q9 10 18 0M6 12l-2 3m8-1v4m6-6 2 3";
// The curtain's button comes where the last move's was, and a late tap on that must not lift it.
const FALL_MS = 500;

const curtain = h("section", { class: "curtain cloth dyed", hidden: true });
/** @type {HTMLElement | undefined} */
let hide;
let redrawPage = () => {};
/** @type {(() => void) | undefined} Set while a hand is on show. */
let forgetBack;

const isHung = () => isPlaying() && Boolean(session.stage) && phoneSeats().length > 0;

function lift(/** @type {number} */ seat) {
  absorbDoubleTap();
  session.lifted = seat;
  return act({ type: "lift", seat });
}

function lower() {
  if (session.lifted === undefined || !isHung()) return;
  absorbDoubleTap();
  session.lifted = undefined;
  redrawPage();
  act({ type: "lift" });
}

/** What the last player opened or was told may name their cards. A round's result is everyone's. */
function clearTraces() {
  for (const box of document.querySelectorAll("dialog")) if (!box.matches(".result")) box.close();
  for (const line of all(document, ".toast, .voice > p")) line.remove();
}

function drawCurtain() {
  const [seats, next, asked] = [phoneSeats(), nextOnPhone(), session.state?.view.waiting_on ?? []];
  if (next === undefined) return;
  const [people, isAsked] = [sitters(), asked.includes(next)];
  // While one is waited for, the others have no reason to take the phone unless they have been away.
  const others = seats.filter((seat) => seat !== next && (!isAsked || people[seat].away));
  const subject = JSON.stringify([isAsked, [next, ...others].map((seat) => [seat, people[seat]])]);
  if (subject === curtain.dataset.shown) return;
  curtain.dataset.shown = subject;
  const name = nameOf(people[next]);
  const said = t(isAsked ? "phone.pass_to" : "phone.next", { name });
  const offer = (/** @type {number} */ seat) => {
    const label = t("phone.i_am", { name: nameOf(people[seat]) });
    const look = { class: isAsked && seat === next ? "button primary" : "button" };
    return slowButton(h("span", { "data-abridged": true }, label), () => lift(seat), look);
  };
  fill(
    curtain,
    h("h2", { tabindex: -1 }, avatar(people[next], next), h("span", {}, said)),
    h("div", { class: "lifts" }, [next, ...others].map(offer)),
  );
  // Not the button, which a key that was meant for the last move would press.
  if (document.activeElement === document.body) all(curtain, "h2")[0].focus();
}

function draw() {
  const isUp = isHung() && seatShown() !== null;
  curtain.hidden = !isHung() || isUp;
  byId("play").classList.toggle("covered", !curtain.hidden && session.state?.seat !== null);
  if (hide) hide.hidden = !isUp;
  if (isUp) forgetBack ??= closeOnBack(lower);
  else if (forgetBack) {
    forgetBack();
    forgetBack = curtain.dataset.shown = undefined;
    clearTraces();
    curtain.classList.add("falling");
    setTimeout(() => curtain.classList.remove("falling"), FALL_MS);
  }
  if (!curtain.hidden) drawCurtain();
}

export async function hangCurtain(/** @type {() => void} */ redraw) {
  await Promise.all([loadPhrases("room/phone"), loadStyle("room/phone/phone.css")]);
  if (hide) return;
  redrawPage = redraw;
  hide = button([icon(SHUT_EYE), t("phone.hide")], lower, { id: "hide", class: "button plain" });
  document.querySelector(".bar")?.prepend(hide);
  byId("play").append(curtain);
  watchers.add(draw);
  draw();
  // Whoever next looks at the screen may be somebody else.
  addEventListener("pagehide", lower);
  document.addEventListener("visibilitychange", () => document.hidden && lower());
}
