// Dates, as the page's language writes them.

const { lang } = document.documentElement;
// English is written many ways, and the browser knows its reader's.
const locale = navigator.language.startsWith(`${lang}-`) ? navigator.language : lang;
// A browser that lacks the language would name the months in another, so it gets only digits.
const isKnown = Intl.DateTimeFormat.supportedLocalesOf(lang).length > 0;

/** @type {Intl.DateTimeFormatOptions} */
const DATE = { dateStyle: isKnown ? "medium" : "short" };
/** @type {Intl.DateTimeFormatOptions} */
const DATE_TIME = { ...DATE, timeStyle: "short", hourCycle: isKnown ? undefined : "h23" };

export const formatDate = (/** @type {string} */ time) =>
  new Date(time).toLocaleDateString(locale, DATE);

export const formatDateTime = (/** @type {string} */ time) =>
  new Date(time).toLocaleString(locale, DATE_TIME);
