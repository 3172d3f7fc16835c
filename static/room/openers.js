// What several screens open, and none loads until it is asked for.
import { h } from "../kit/dom.js";
import { lazy } from "./lazy.js";

/** The element fills itself, so that a slow line holds up nothing around it. */
export function roomTally() {
  const root = h("div", { class: "stack" });
  lazy(import("./dialogs/tally.js"))
    .then((tally) => tally?.fillWithTally(root))
    .catch(() => root.remove());
  return root;
}

export const openInvitation = async () =>
  (await lazy(import("./dialogs/invite.js")))?.openInvitation();

export const openPeople = async () => (await lazy(import("./dialogs/people.js")))?.openPeople();

export const openSeveralTables = async () =>
  (await lazy(import("./night/organiser.js")))?.openNewTournament();

export const openRules = async () => (await lazy(import("./dialogs/rule-list.js")))?.openRules();

export const openTableForm = async () =>
  (await lazy(import("./dialogs/table-form.js")))?.openTableForm();
