// What the page knows of its room's tournament, and the way to change it.
import { loadStyle } from "../../kit/games.js";
import { loadPhrases, refusalReason } from "../../kit/i18n.js";
import { toast } from "../../kit/notify.js";
import { api } from "../../kit/site.js";
import { loadDialogs } from "../lazy.js";
import { session } from "../session.js";

/** @import { Board } from "../../kit/server.js" */

export const night = {
  /** @type {Board | undefined} */
  board: undefined,
  /** @type {ReturnType<typeof import("./table-line.js").visitTable> | undefined} The latest. */
  visit: undefined,
  /** @type {(isAnnounced?: boolean) => Promise<void>} As of the last bulletin, or else of now. */
  refresh: async () => {},
  /** @type {string | null} The code of my table, by the last bulletin. The board can be older. */
  table: null,
  openBoard() {},
  /** @type {(code: string) => Promise<void>} To a table, to play or to watch. */
  goTo: async () => {},
};

export const loadNight = () =>
  Promise.all([loadPhrases("room/night"), loadStyle("room/night/night.css"), loadDialogs()]);

/** @type {(method: string, path: string, body?: unknown) => Promise<boolean>} Shows a refusal. */
export async function request(method, path, body) {
  try {
    await api(path, { method, body });
    return true;
  } catch (error) {
    toast(refusalReason(error));
    return false;
  }
}

/** @type {typeof request} Of the tournament, which is then read again. */
export async function change(method, path, body) {
  const isDone = await request(method, `/api/tournaments/${night.board?.id}${path}`, body);
  await night.refresh();
  return isDone;
}

export const isOrganiser = () => night.board?.organiser.id === session.room.you;
