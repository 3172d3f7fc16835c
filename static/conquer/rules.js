import { t } from "../kit/words.js";

/** @type {import("../kit/types.js").Game["ruleWords"]} */
export const ruleWords = (rules) =>
  [
    "rounds",
    `opposite_suits.${rules.opposite_suits}`,
    `lay_off.${rules.lay_off}`,
    `own_runs_grow.${rules.own_runs_grow}`,
  ].map((rule) => t(`conquer.says.${rule}`, { count: rules.rounds }));
