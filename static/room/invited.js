// The invitation's form. It shares the room's page, which therefore loads while the guest types.
import { api } from "../kit/site.js";

/**
 * Done once the guest has given a name, and the form has made way for the room.
 * @param {HTMLFormElement} form
 * @param {string} code
 */
export const signIn = (form, code) =>
  new Promise((resolve) => {
    const button = form.querySelector("button");
    form.onsubmit = async () => {
      if (button?.hasAttribute("aria-busy")) return;
      button?.setAttribute("aria-busy", "true");
      try {
        await api(`/r/${code}`, { body: { name: new FormData(form).get("name") } });
        document.getElementById("invitation")?.remove();
        document.getElementById("status")?.removeAttribute("hidden");
        resolve(undefined);
      } catch (error) {
        button?.removeAttribute("aria-busy");
        const { loadPhrases, refusalReason } = await import("../kit/i18n.js");
        await loadPhrases();
        form.querySelector(".error")?.replaceChildren(refusalReason(error));
      }
    };
    if ("sent" in form.dataset) form.requestSubmit();
  });
