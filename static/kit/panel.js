import { closeOnBack } from "./back.js";
import { button, fill, h, icon } from "./dom.js";
import { t } from "./i18n.js";
import { CROSS } from "./notify.js";

/** A place for the log or the chat that leaves the game in view. */
export function createPanel(/** @type {() => void} */ changed) {
  const element = h("section", { class: "drawer scroller", hidden: true });
  /** @type {(() => void) | undefined} */
  let closed;
  /** @type {Element | null} */
  let opener;
  let forget = () => {};

  function close() {
    if (element.hidden) return;
    const hadFocus = element.contains(document.activeElement);
    element.hidden = true;
    forget();
    element.closest(".scene")?.classList.remove("drawn");
    if (hadFocus && opener instanceof HTMLElement) opener.focus();
    fill(element);
    closed?.();
    changed();
  }
  element.addEventListener("keydown", ({ key }) => key === "Escape" && close());

  /** @type {import("./types.js").Stage["panel"]["open"]} */
  function open(title, content, onClose) {
    close();
    [closed, opener] = [onClose, document.activeElement];
    forget = closeOnBack(close);
    const cross = button(icon(CROSS), close, {
      class: "button plain",
      "aria-label": t("kit.close"),
    });
    const head = h("div", { class: "head" }, h("h2", {}, title), cross);
    fill(element, head, h("div", { class: "body scroller" }, content));
    element.setAttribute("aria-label", title);
    element.hidden = false;
    element.closest(".scene")?.classList.add("drawn");
    cross.focus({ preventScroll: true });
    changed();
  }

  return { element, open, close };
}

/** @typedef {ReturnType<typeof createPanel>} Panel */
