// The page that stands in for any other while the server is out of reach. It leaves by itself.
import { reloadIfOutdated } from "../../kit/site.js";

const retry = () => document.hidden || reloadIfOutdated(true);

if (!location.pathname.endsWith("/offline")) {
  setInterval(retry, 5000);
  addEventListener("online", retry);
}
