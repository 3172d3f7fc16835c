// Runs work that waits on the server, and shows a refusal as a toast.
import { busy } from "./dom.js";
import { refusalReason } from "./i18n.js";
import { toast } from "./notify.js";

/** Does something that waits on the server, and shows its refusal. */
export const toastIfRefused = (/** @type {() => Promise<unknown>} */ work) =>
  work().catch((error) => toast(refusalReason(error)));

/** @type {(control: HTMLElement, work: () => Promise<unknown>) => void} For a template's button. */
export function onPress(control, work) {
  control.addEventListener(control instanceof HTMLFormElement ? "submit" : "click", (event) => {
    event.preventDefault();
    busy(control.querySelector("button") ?? control, () => toastIfRefused(work));
  });
}
