import { fan } from "../../../kit/cards.js";
import { h } from "../../../kit/dom.js";
import { t } from "../../../kit/i18n.js";
import { dialog } from "../../../kit/notify.js";
import { seenInRound } from "../../../kit/seen-deals.js";
import { Refusal } from "../../../kit/site.js";
import { roundsBefore } from "../evening.js";
import { loadRecording } from "../recording.js";
import { checkRound } from "./check-deal.js";

/** @import { MatchRecord } from "../../../kit/server.js" */

const SIGNS = { passed: "✓", failed: "✗", missed: "–" };

/** @type {(match: MatchRecord, round: number, seat: number) => Promise<void>} */
export async function openVerdict(match, round, seat) {
  const [recording, dealing] = await Promise.all([
    loadRecording(match.id, round, seat),
    import(`../../../games/${match.game}/pack.js`).catch(() => {
      throw new Refusal({ code: "offline", message: "" });
    }),
  ]);
  const { marks, hands } = checkRound(
    recording,
    dealing,
    match.rules,
    seenInRound(match.id, round),
  );
  const worst = ["failed", "missed", "passed"].find((mark) =>
    Object.values(marks).some((each) => each === mark),
  );
  const lines = Object.entries(marks).map(([check, mark]) =>
    h(
      "li",
      { class: mark },
      h("b", { "aria-hidden": true }, SIGNS[mark]),
      t(`verify.${check}.${mark}`),
    ),
  );
  const deals = recording.deals.map(({ seed, seed_hash, cut_at }) =>
    h(
      "dl",
      { class: "secrets" },
      Object.entries({ seed, seed_hash, cut_at }).flatMap(([name, value]) => [
        h("dt", {}, t(`verify.${name}`)),
        h("dd", {}, value),
      ]),
    ),
  );
  dialog(
    t("verify.title", { round: roundsBefore(match) + round }),
    h("p", { class: `verdict ${worst}`, "data-verdict": worst }, t(`verify.verdict.${worst}`)),
    h("ul", { class: "checks stack" }, lines),
    hands.length > 0 && h("p", { class: "row dealt" }, hands.map(fan)),
    h("h3", {}, t("verify.proves_title")),
    h("p", {}, t("verify.proves")),
    h("h3", {}, t("verify.limits_title")),
    h("p", {}, t("verify.limits")),
    h("details", {}, h("summary", {}, t("verify.figures")), deals),
  );
}
