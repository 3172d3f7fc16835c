// The web links in a line of chat. All else stays text.
import { h } from "../../kit/dom.js";

// With its scheme, or as people type one: after www, or with a path.
const LINK =
  /(?:https?:\/\/|(^|[\s(])(?:www\.|(?:[a-z\d-]{1,63}\.){1,5}[a-z]{2,24}\/))[^\s<>"“”]+/gi;
const PATH_SHOWN = 24;

/** Without the punctuation of the sentence round it. */
function trimmed(/** @type {string} */ found) {
  const ending = found.includes("(") ? /[.,;:!?'’።፣]+$/ : /[.,;:!?'’።፣)]+$/;
  return found.replace(ending, "");
}

/** It shows the host as the browser reads it, so a lookalike letter can't pass for another. */
function anchor(/** @type {string} */ typed) {
  try {
    const address = new URL(/^https?:/i.test(typed) ? typed : `https://${typed}`);
    // In https://bank.example@evil.example, what reads as the site is a user's name.
    if (address.username || address.password) return undefined;
    const rest = (address.pathname + address.search + address.hash).replace(/^\/$/, "");
    const path = rest.length > PATH_SHOWN ? `${rest.slice(0, PATH_SHOWN)}…` : rest;
    const link = {
      href: address,
      target: "_blank",
      rel: "noreferrer",
      dir: "ltr",
      translate: "no",
    };
    return h("a", link, h("b", {}, address.host), path);
  } catch {
    return undefined;
  }
}

export function withLinks(/** @type {string} */ text) {
  const parts = [];
  let end = 0;
  for (const found of text.matchAll(LINK)) {
    const gap = found[1]?.length ?? 0;
    const [start, typed] = [found.index + gap, trimmed(found[0].slice(gap))];
    const link = anchor(typed);
    if (!link) continue;
    parts.push(text.slice(end, start), link);
    end = start + typed.length;
  }
  return [...parts, text.slice(end)];
}
