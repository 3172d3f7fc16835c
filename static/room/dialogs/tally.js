// The room's tally, kept up to date for as long as it is on the page.
import { toastIfRefused } from "../../kit/actions.js";
import { h } from "../../kit/dom.js";
import { t } from "../../kit/i18n.js";
import { dialog } from "../../kit/notify.js";
import { api } from "../../kit/site.js";
import { lazy } from "../lazy.js";
import { act, isHost, session, watchers } from "../session.js";
import { correctAdjustment, createEntryForm } from "../tally/entry-form.js";
import { createTally, loadTally } from "../tally/tally.js";

/** @import { Command, Entry, ShownMember } from "../../kit/server.js" */

export async function fillWithTally(/** @type {HTMLElement} */ root) {
  await loadTally();
  follow(root);
}

/** For a host who has points to enter before the lobby shows any. */
export async function openTally() {
  await loadTally();
  const root = h("div", { class: "stack" });
  dialog(t("tally.title"), root);
  follow(root).open = true;
  root.querySelector("h2")?.remove();
}

/** Fills `root`, and gives the fold that has the entries. */
function follow(/** @type {HTMLElement} */ root) {
  const { code, you, game } = session.room;
  /** @type {ShownMember[]} */
  let members = [];

  async function enter(/** @type {Command} */ entry) {
    const isEntered = await act(entry);
    if (isEntered) tally.show("season");
    return isEntered;
  }

  async function correct(/** @type {Entry} */ wrong) {
    if (wrong.kind === "adjustment") return correctAdjustment(wrong, members, act);
    const pad = await lazy(import("../../pages/pad/from-tally.js"));
    await toastIfRefused(async () => pad?.correctRound(code, wrong, act));
  }

  const tally = createTally({ code, me: you, game }, correct);
  const form = createEntryForm(enter);
  tally.more.append(form.element);
  // Those who are not here tonight can be given points too.
  tally.more.ontoggle = async () => {
    if (!isHost() || !tally.more.open) return;
    members = (await api(`/api/rooms/${code}/members`).catch(() => ({}))).items ?? members;
    form.offer(members);
  };
  root.append(h("h2", {}, t("tally.title")), tally.element);
  let shown = "";

  function draw() {
    const { room, sheet, tallyNews } = session;
    if (shown && !root.isConnected) watchers.delete(draw);
    // The lobby stays on the page during a match, out of sight.
    if (shown && (!root.isConnected || root.closest("#lobby[hidden]"))) return;
    const people = [...room.seats, ...room.spectators].filter((each) => each !== null);
    form.element.hidden = !isHost();
    tally.element.classList.toggle("writable", isHost());
    form.offer(people);
    const faces = people.filter((each) => each.id).map(({ name, face }) => `${name} ${face}`);
    const now = [room.match_id, JSON.stringify(sheet), tallyNews, faces.sort()].join();
    if (now !== shown) tally.show();
    shown = now;
  }
  watchers.add(draw);
  draw();
  return tally.more;
}
