// Dates, as the page's language writes them.
import { t } from "./i18n.js";

const { lang } = document.documentElement;
// English is written many ways, and the browser knows its reader's.
const locale = navigator.language.startsWith(`${lang}-`) ? navigator.language : lang;
// Chromium lacks Yoruba, and would write its dates in the language of the phone.
const isKnown = Intl.DateTimeFormat.supportedLocalesOf(lang).length > 0;

/** @type {(date: Date) => string} The year is text, so that it gets no thousands separator. */
const inDigits = (date) =>
  t("kit.date", { day: date.getDate(), month: date.getMonth() + 1, year: `${date.getFullYear()}` });

export function formatDate(/** @type {string} */ time) {
  const date = new Date(time);
  return isKnown ? date.toLocaleDateString(locale, { dateStyle: "medium" }) : inDigits(date);
}

export function formatDateTime(/** @type {string} */ time) {
  const date = new Date(time);
  if (isKnown) return date.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  return t("kit.date_time", { date: inDigits(date), time: date.toTimeString().slice(0, 5) });
}
