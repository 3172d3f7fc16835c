// Opens the socket and takes a seat while the rest of the page is still on its way.
import { reloadWhenReachable } from "../kit/site.js";
import { connect } from "./connection.js";
import { followIdentity, forgetRequests } from "./identity.js";
import { signIn } from "./invited.js";

/** @import { Command, RoomFrame } from "../kit/server.js" */
/** @import { Level } from "../kit/types.js" */

const { code = "", failed = "", modules = "" } = document.getElementById("main")?.dataset ?? {};
/** What they came for: to `sit`, or by the home page's fragment `phone` or `bots=LEVEL,COUNT`. */
let [intent, level, count] = location.hash.slice(1).split(/[=,]/);
let [isSitAsked, wasIn] = [false, false];

/** @returns {Promise<never>} */
function failToLoad() {
  document.getElementById("status")?.replaceChildren(failed);
  reloadWhenReachable();
  return new Promise(() => {});
}

function followLink(/** @type {RoomFrame} */ room) {
  // If it is refused, the lobby shows why: the table is full, or playing.
  const ask = (/** @type {Command} */ message) => send(message).catch(() => {});
  if (intent === "sit" && !isSitAsked) ask({ type: "sit" });
  if (intent === "phone") inTurn((ready) => void ready.openSharing());
  if (intent === "bots" && room.host === room.you && !room.match) {
    const last = Math.min(Number(count), room.seats.length - 1);
    for (let seat = 1; seat <= last; seat++)
      ask({ type: "add_bot", level: /** @type {Level} */ (level), seat });
    ask({ type: "start" });
  }
  intent = "";
  history.replaceState(null, "", location.pathname);
}

/** @type {Promise<unknown>} Everything is handled in order, each step after the last is drawn. */
let queue = Promise.resolve();
// A name that the guest has sent already gets onto the line first.
const shell = Promise.resolve()
  // All at once, since not every browser has `modulepreload`.
  .then(() => Promise.all(modules.split(" ").map((address) => import(address))))
  .then(() => import("./shell.js"))
  // An answer waits its turn too, so that it follows the state that its message caused.
  .then(({ start }) => start((message) => send(message).finally(() => queue), failToLoad))
  .catch(failToLoad);

function inTurn(/** @type {(ready: Awaited<typeof shell>) => unknown} */ step) {
  queue = queue
    .then(() => shell)
    .then(step)
    .catch(reportError);
}

/** @type {ReturnType<typeof connect>} */
let send;
const guest = document.forms.namedItem("guest");

/** @type {Parameters<typeof connect>[1]} */
const listener = {
  query() {
    isSitAsked = intent === "sit";
    return isSitAsked ? ["sit"] : [];
  },
  message(message) {
    wasIn = true;
    // A knocker's socket is refused the seat, so they ask again once they are in.
    if (message.type === "knocking") isSitAsked = false;
    inTurn((ready) => ready.message(message));
    if (message.type === "room" && intent) followLink(message);
    inTurn(() => followIdentity(message));
  },
  status(status) {
    if (status === "reconnecting" || status === "offline") forgetRequests();
    inTurn((ready) => ready.status(status));
  },
  refused(closeCode, reason) {
    const cause = guest && closeCode === 4401 && !wasIn ? "cookies" : reason;
    inTurn((ready) => ready.refused(closeCode, cause));
  },
};

function open() {
  send = connect(code, listener);
}

if (guest) {
  intent = "sits" in guest.dataset ? "sit" : "";
  signIn(guest, code).then(open);
} else {
  open();
}
