// The host lets someone in a new browser carry on as a member who has gone.

import { toastIfRefused } from "../../kit/actions.js";
import { h, slowButton } from "../../kit/dom.js";
import { avatar } from "../../kit/emblems.js";
import { nameOf, t } from "../../kit/i18n.js";
import { confirm, dialog } from "../../kit/notify.js";
import { api } from "../../kit/site.js";
import { loadAccountKit } from "../../pages/account/strip.js";
import { lazy } from "../lazy.js";
import { act, session } from "../session.js";

/** @import { ShownMember } from "../../kit/server.js" */
/** @import { Player } from "../../kit/types.js" */

/** @type {(heir: Player & {id: string}) => Promise<unknown>} */
export const openPassOn = (heir) =>
  toastIfRefused(async () => {
    const { code, seats, spectators } = session.room;
    /** @type {{items: ShownMember[]}} */
    const { items } = await api(`/api/rooms/${code}/members`);
    if (!(await lazy(loadAccountKit()))) return;
    const here = [...seats.filter((seat) => seat?.connected), ...spectators];
    const gone = items.filter(
      ({ id, has_device }) => !has_device || !here.some((one) => one?.id === id),
    );
    const name = nameOf(heir);

    async function passOn(/** @type {ShownMember} */ member) {
      const names = { name, former: member.name };
      const about = h("p", {}, t("identity.pass_about", names));
      if (!(await confirm(t("identity.pass_question", names), t("identity.pass_yes"), about)))
        return;
      const entry = { former_id: member.id, player_id: heir.id };
      if (await act({ type: "pass_on", ...entry })) box.close();
    }
    const choice = (/** @type {ShownMember} */ member) =>
      slowButton([avatar(member), h("bdi", {}, nameOf(member))], () => passOn(member));
    const box = dialog(
      t("identity.pass_title", { name }),
      h("p", {}, t(gone.length ? "identity.pass_how" : "identity.pass_nobody", { name })),
      h("div", { class: "members" }, gone.map(choice)),
    );
  });
