// "I've played here before": asks one of a room's members to let this browser in as them.

import { onPress } from "../../kit/actions.js";
import { button, byId, fill, h, slowButton } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { refusalReason, t } from "../../kit/i18n.js";
import { api, recall, remember } from "../../kit/site.js";

/** @import { ShownMember } from "../../kit/server.js" */
/** @import { Player } from "../../kit/types.js" */
/** @typedef {{room: string, name: string, code: string, number: number}} Asked */

const POLL_MS = 1500;

/**
 * @param {string} room
 * @param {string | undefined} me
 * @param {(code: string) => unknown} approved Is given the pass that the request has become.
 */
export async function offerMembers(room, me, approved) {
  const panel = byId("members");
  /** @type {Asked | null} */
  let current = null;
  const field = h("input", { required: true, maxlength: 40, autocomplete: "nickname" });
  const nameForm = h(
    "form",
    { class: "stack", method: "dialog" },
    h("label", { class: "field" }, t("identity.type_name"), field),
    h("button", { class: "button primary" }, t("identity.ask_device")),
  );
  onPress(nameForm, () => ask(field.value, { name: field.value }));

  /** It is stored, since a phone may unload this page while the other browser is in front. */
  function keep(/** @type {Asked | null} */ asked) {
    current = asked;
    remember("asked", asked);
  }

  async function list(problem = "") {
    keep(null);
    /** @type {ShownMember[] | null} A private room lists nobody to a browser that it doesn't know. */
    const members = await api(`/api/rooms/${room}/members`).then(
      ({ items }) => items,
      (error) => {
        if (error.code === "room_private") return null;
        problem = refusalReason(error);
        return [];
      },
    );
    const choice = (/** @type {ShownMember} */ member) =>
      slowButton([avatar(/** @type {Player} */ (member)), h("bdi", {}, member.name)], () =>
        ask(member.name, { player_id: member.id }),
      );
    fill(
      panel,
      h("h2", {}, t("identity.who")),
      problem && h("p", { class: "error", role: "alert" }, problem),
      members
        ? h("div", { class: "members" }, members.filter(({ id }) => id !== me).map(choice))
        : nameForm,
    );
  }

  /** @type {(name: string, body: {player_id: string} | {name: string}) => Promise<void>} */
  async function ask(name, body) {
    try {
      const { code, number } = await api(`/api/rooms/${room}/sign-in-requests`, { body });
      wait({ room, name, code, number });
      panel.focus();
    } catch (error) {
      await list(refusalReason(error));
    }
  }

  /** @type {(asked: Asked) => Promise<void>} */
  async function wait(asked) {
    keep(asked);
    fill(
      panel,
      h("p", {}, t("identity.waiting", { name: asked.name })),
      h("p", { class: "number" }, asked.number),
      h("p", { class: "soft" }, t("identity.waiting_how")),
      button(t("kit.cancel"), () => list(), { class: "button plain" }),
    );
    const body = { code: asked.code };
    let status = "waiting";
    while (status === "waiting" && current === asked) {
      await new Promise((done) => setTimeout(done, POLL_MS));
      ({ status } = await api("/api/sign-in-requests/check", { body }).catch(() => ({ status })));
    }
    if (current !== asked) return;
    if (status !== "approved") return list(t(`identity.ended.${status}`));
    await approved(asked.code);
    list();
  }

  const earlier = recall("asked");
  await (earlier?.room === room ? wait(earlier) : list());
}
