// On my page: what I lose in a reviewed round beside the bots, and my commonest mistake.

import { h } from "../../../kit/dom.js";
import { loadStyle } from "../../../kit/games.js";
import { loadPhrases, points, t } from "../../../kit/i18n.js";

/** @import { CoachRecord } from "../../../kit/server.js" */

/** @type {(record: CoachRecord) => HTMLElement} */
function section({ game, rounds, loss, bots, commonest }) {
  const figures = [
    [t("coach.record.you"), loss],
    ...Object.entries(bots).map(([level, lost]) => [t(`bot.${level}`), lost]),
  ];
  const row = (/** @type {(figure: any[]) => HTMLElement} */ cell) =>
    h("tr", {}, figures.map(cell));
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, t("coach.record", { game: t(`game.${game}`) })),
    h("p", {}, t("coach.record.lost", { count: rounds })),
    h(
      "table",
      { class: "coach-record" },
      h(
        "thead",
        {},
        row(([name]) => h("th", { scope: "col" }, name)),
      ),
      h(
        "tbody",
        {},
        row(([, lost]) => h("td", {}, points(lost))),
      ),
    ),
    h("p", { class: "soft" }, t("coach.record.bots")),
    commonest && [
      h("h3", {}, t("coach.record.commonest", { fault: t(`${game}.fault.${commonest.kind}`) })),
      h("p", {}, t(`${game}.advice.${commonest.kind}`)),
    ],
  );
}

/** @type {(records: CoachRecord[]) => Promise<HTMLElement[]>} */
export async function coachRecords(records) {
  const folders = records.map(({ game }) => `games/${game}/moves`);
  await Promise.all([
    loadPhrases("pages/history/coach", ...folders),
    loadStyle("pages/history/coach/coach.css"),
  ]);
  return records.map(section);
}
