// A newcomer's three tips: one as each of their next turns begins, once they have made a move.
import { gamePhrase } from "../../kit/i18n.js";
import { recall, remember } from "../../kit/site.js";
import { mySeat, phoneSeats, session } from "../session.js";

/** @import { StateFrame } from "../../kit/server.js" */
/** @import { Game } from "../../kit/types.js" */

const TIPS = 3;

export function createTips() {
  let [hasMoved, wasDue] = [false, false];
  return {
    /** @type {(id: string, game: Game, state: StateFrame) => void} */
    follow(id, { tipPhase }, { view, seat, events, stand_in }) {
      if (!mySeat()?.new) return;
      const mine = [seat, ...phoneSeats()];
      hasMoved ||= !stand_in && events.some((event) => mine.includes(event.seat));
      const isDue = view.phase === tipPhase && view.waiting_on.includes(seat) && !mySeat()?.away;
      const number = (recall(`tips.${id}`) ?? 0) + 1;
      // A slow game is opened afresh for each turn, with the last one made long ago.
      if (isDue && !wasDue && (hasMoved || session.room.slow) && number <= TIPS) {
        session.stage?.log.add({ text: gamePhrase(id, `tip.${number}`), tone: "notice" });
        remember(`tips.${id}`, number);
      }
      wasDue = isDue;
    },
  };
}
