// A game's house rules in words, from what the server declares of them.
import { hasPhrase, t } from "./i18n.js";

/** @import { HouseRule, HouseRules, Json } from "./types.js" */

/** @type {(rules: Json, option: string) => any} An option may be a path, as "penalties.peek". */
export const valueIn = (rules, option) =>
  option.split(".").reduce((inner, name) => inner?.[name], rules);

/** @type {(rules: Json, wanted: Json) => boolean} */
export const holds = (rules, wanted) =>
  Object.entries(wanted).every(([option, value]) => valueIn(rules, option) === value);

/** @type {(rule: HouseRule, rules: Json) => boolean} Whether it matters under these rules. */
export const applies = ({ when }, rules) => !when.length || when.some((one) => holds(rules, one));

/** @type {(house: HouseRules, rules: Json, usual: Json) => HouseRule[]} */
export const differences = ({ declared }, rules, usual) =>
  declared.filter(
    (rule) => applies(rule, rules) && valueIn(rules, rule.option) !== valueIn(usual, rule.option),
  );

/** @type {(house: HouseRules, rule: HouseRule, value: unknown) => string} */
export function valueInWords({ id }, { option, values }, value) {
  if (!values) return t(value ? "summary.on" : "summary.off");
  const code = `${id}.rule.${option}.${value}`;
  return hasPhrase(code) ? t(code) : `${value}`;
}

/** @type {(house: HouseRules, rule: HouseRule, rules: Json) => string} Its label and its value. */
export const ruleInWords = (house, rule, rules) =>
  t("summary.change", {
    rule: t(`${house.id}.rule.${rule.option}`),
    value: valueInWords(house, rule, valueIn(rules, rule.option)),
  });

/** @type {(house: HouseRules, rules: Json) => string[]} A switch that is on explains itself. */
export const describeRules = (house, rules) =>
  house.declared
    .filter((rule) => applies(rule, rules) && (rule.values || valueIn(rules, rule.option)))
    .map((rule) =>
      rule.values ? ruleInWords(house, rule, rules) : t(`${house.id}.about.${rule.option}`),
    );
