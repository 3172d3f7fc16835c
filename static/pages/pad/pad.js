// The score pad's page. It draws what the device has kept at once, and then follows the room.
import { byId, fill } from "../../kit/dom.js";
import { list, loadPhrases, t } from "../../kit/i18n.js";
import { reloadIfOutdated, url } from "../../kit/site.js";
import { connect } from "../../room/connection.js";
import { keepPadPage } from "../installed/register.js";
import { code, forgetKeys, keep, kept, listPad, notifyWatchers, watchers } from "./kept.js";
import { catchUp, line } from "./outbox.js";
import { createScreen } from "./screen.js";

/** @import { RoomFrame } from "../../kit/server.js" */

const roomAddress = url(`/r/${code}`);
let [isHostHere, known, listed] = [true, "", ""];

function follow(/** @type {RoomFrame} */ frame) {
  const { you, hosts, owner, seats, spectators, name, rules_revision } = frame;
  const sitters = seats.flatMap((seat) => (seat?.id ? { ...seat, id: seat.id } : []));
  const here = [...sitters.filter((seat) => seat.connected), ...spectators];
  const room = { you, hosts, owner, seated: sitters.map(({ id }) => id) };
  isHostHere = here.some(({ id }) => hosts.includes(id));
  keep((now) => Object.assign(now, { room }));
  // A room is sent for many reasons, of which only these change the pad.
  const faces = here.map((each) => [each.id, each.name, each.face]);
  const news = JSON.stringify([hosts, name, rules_revision, faces]);
  if (news !== known) catchUp();
  known = news;
}

/** The room's own page has the door, and the reason why it is shut. */
function leave() {
  watchers.clear();
  listPad(null);
  location.replace(roomAddress);
}

function start() {
  forgetKeys();
  const draw = createScreen(byId("lobby"), () => isHostHere);
  watchers.add(() => {
    const { page } = kept();
    [byId("opening").hidden, byId("lobby").hidden] = [Boolean(page), !page];
    if (!page)
      return fill(
        byId("opening"),
        t(line.status === "offline" ? "kit.offline" : "room.status.connecting"),
      );
    draw(page);
    const title = page.name ?? list(page.people.slice(0, 3).map(({ name }) => name));
    if (title !== listed) listPad(title);
    listed = title;
  });
  byId("to-room").setAttribute("href", roomAddress);
  line.send = connect(code, {
    message(frame) {
      if (frame.type === "room") follow(frame);
      if (frame.type === "tally") catchUp();
      if (frame.type === "knocking") leave();
    },
    status(status) {
      if (status === line.status) return;
      line.status = status;
      notifyWatchers();
      if (status !== "open") return;
      catchUp();
      if (!document.querySelector("dialog")) reloadIfOutdated();
    },
    refused: leave,
  });
  notifyWatchers();
  keepPadPage();
}

if (code) loadPhrases(...(byId("main").dataset.phrases ?? "").split(" ")).then(start);
else location.replace(url("/"));
