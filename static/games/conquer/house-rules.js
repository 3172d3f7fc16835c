// The house rules, as the lobby groups and describes them.
import { t } from "../../kit/i18n.js";

/** @import { Game } from "../../kit/types.js" */

export const ruleGroups = {
  match: ["rounds", "packs"],
  call: ["blind_call", "call_suits", "opposite_suits", "more_calls"],
  tricks: ["lay_off", "one_wild_per_trick", "swap_wild", "long_runs", "own_runs_grow"],
  turn: ["discard_counts", "protected_throws", "base_card"],
};

/** @type {NonNullable<Game["ruleApplies"]>} */
export const ruleApplies = (option, rules) =>
  !(option === "opposite_suits" && rules.blind_call) &&
  !(option === "own_runs_grow" && rules.long_runs);

// The values that are worth a sentence even though they are the traditional ones.
const ALWAYS = ["opposite_suits", "lay_off", "own_runs_grow"];
/** @type {Record<string, unknown>} */
const UNSAID = { packs: 2, call_suits: 1 };

/** @type {Game["describeRules"]} */
export function describeRules(rules) {
  const isSaid = (/** @type {string} */ option) =>
    ALWAYS.includes(option) || (rules[option] && rules[option] !== UNSAID[option]);
  return Object.values(ruleGroups)
    .flat()
    .filter((option) => ruleApplies(option, rules) && isSaid(option))
    .map((option) =>
      option === "rounds"
        ? t("conquer.says.rounds", { count: rules.rounds })
        : t(`conquer.says.${option}.${rules[option]}`),
    );
}
