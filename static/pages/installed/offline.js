// The page that stands in for any other while the server is out of reach. It leaves by itself.
import { recall, reloadIfOutdated, url } from "../../kit/site.js";

const retry = () => document.hidden || reloadIfOutdated(true);

const pads = /** @type {HTMLElement} */ (document.getElementById("pads"));
for (const { code, title } of recall("pads") ?? []) {
  const link = { className: "button", dir: "auto", href: url(`/r/${code}/pad`) };
  pads.appendChild(Object.assign(document.createElement("a"), link)).append(title);
  pads.hidden = false;
}

if (!location.pathname.endsWith("/offline")) {
  setInterval(retry, 5000);
  addEventListener("online", retry);
}
