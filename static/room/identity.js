// Watches the room's messages for questions about who I am. What asks them loads only then.

/** @import { Frame, SignInRequest } from "../kit/server.js" */

let [hasAsked, hadRequests] = [false, false];

/** A failure to load is left alone: the game matters more than these. */
export function followIdentity(/** @type {Frame} */ message) {
  if (message.type === "sign_in_requests") showRequests(message.items);
  if (message.type !== "room") return;
  const people = [...message.seats, ...message.spectators].filter((each) => each?.id);
  const me = people.find((each) => each?.id === message.you);
  // Someone who holds cards needs the whole screen.
  const isPlaying =
    message.match?.status === "playing" && message.seats.some((seat) => seat === me);
  if (isPlaying) document.getElementById("returning")?.remove();
  const shared = !isPlaying && me?.name?.match(/^(.+) \(\d+\)$/)?.[1];
  const isUnnamed = people.length > 1 && document.querySelector("[data-unnamed]");
  if (hasAsked || !(shared || isUnnamed)) return;
  hasAsked = true;
  import("../pages/account/introductions.js")
    .then((ask) =>
      shared && !isUnnamed ? ask.askIfReturning(message.code, shared) : ask.askForName(),
    )
    .catch(() => {});
}

/** A new socket is sent the requests afresh, so those of the last one are dropped. */
export function forgetRequests() {
  if (hadRequests) showRequests([]);
}

function showRequests(/** @type {SignInRequest[]} */ requests) {
  hadRequests = requests.length > 0;
  import("../pages/account/approve.js")
    .then((each) => each.showSignInRequests(requests))
    .catch(() => {});
}
