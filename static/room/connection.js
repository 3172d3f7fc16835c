import { Refusal, recall, remember, url } from "../kit/site.js";

/** @import { AckFrame, Command, ErrorFrame, Frame } from "../kit/server.js" */
/** @typedef {"connecting" | "open" | "reconnecting" | "offline" | "unsaved"} Status */

// In milliseconds: the silence before a ping, and how long any answer may take.
const QUIET = 10_000;
const PATIENCE = 8000;
// A page that has just woken has good reason to doubt its socket.
const WAKING_PATIENCE = 3000;
const [FIRST_PAUSE, LONGEST_PAUSE] = [400, 8000];
// Apple's network stack is reported to drop some compressed connections. After two that break this
// early, the device does without compression for a week: it may only have been a bad line.
const [EARLY, PLAIN_FOR] = [10_000, 7 * 24 * 3600 * 1000];
// The close codes of a broken stream, which the server never chooses.
const BROKEN = [1002, 1005, 1006, 1007];
// A move has its `seq`, and a question changes nothing. A key makes any other safe to send again.
const KEYLESS = ["move", "ask"];
const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * The room's socket, kept alive. A message is sent again, unchanged, until it is answered.
 * @param {string} code
 * @param {{message(message: Exclude<Frame, AckFrame | ErrorFrame>): void, status(status: Status): void,
 *   query?(): string[],
 *   refused(closeCode: number, reason: string): void, signal?: AbortSignal}} on `signal` hangs up.
 */
export function connect(code, on) {
  /** @type {Map<AckFrame["id"], {text(): string, sends: number, settle(answer: Partial<AckFrame> | ErrorFrame): void}>} */
  const unanswered = new Map();
  /** @type {WebSocket | undefined} */
  let socket;
  let [lastId, failures, timer, doubting, ended] = [0, 0, 0, false, false];
  let earlyBreaks = 0;

  /** The one timer: for the next ping, the answer to it, or the next attempt. */
  function after(/** @type {number} */ delay, /** @type {() => void} */ then) {
    clearTimeout(timer);
    timer = setTimeout(then, delay);
  }

  function open() {
    const address = new URL(url(`/ws/${code}`), location.href);
    const plain = Date.now() < recall("plainUntil") ? ["compress=0"] : [];
    address.search = [...plain, ...(on.query?.() ?? [])].join("&");
    socket = new WebSocket(address.href.replace("http", "ws"));
    doubt(PATIENCE + 2000 * Math.min(failures, 10));
    let [greeted, compressedAt] = [false, 0];
    socket.onopen = () => {
      if (socket?.extensions) compressedAt = Date.now();
      look();
      for (const id of unanswered.keys()) transmit(id);
    };
    socket.onmessage = ({ data }) => {
      failures = 0;
      doubting = false;
      after(QUIET, () => ping(PATIENCE));
      if (!greeted) on.status("open");
      greeted = true;
      receive(JSON.parse(data));
    };
    socket.onclose = ({ code, reason }) => {
      if (compressedAt) {
        const isEarly = BROKEN.includes(code) && Date.now() < compressedAt + EARLY;
        earlyBreaks = isEarly ? earlyBreaks + 1 : 0;
        if (earlyBreaks > 1) remember("plainUntil", Date.now() + PLAIN_FOR);
      }
      if (code < 4400 || code > 4499) return retry();
      ended = true;
      abandon();
      on.refused(code, reason);
    };
  }

  /** A dead socket may never report its close, so it is not waited for. */
  function abandon() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }

  function retry() {
    abandon();
    on.status(navigator.onLine ? "reconnecting" : "offline");
    const pause = Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** failures++);
    after(pause * (0.5 + Math.random() / 2), open);
  }

  function doubt(/** @type {number} */ patience) {
    doubting = true;
    after(patience, retry);
  }

  function ping(/** @type {number} */ patience) {
    socket?.send('{"type":"ping","id":0}');
    doubt(patience);
  }

  /** The server reminds only those who are not looking. */
  function look() {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(`{"type":"look","id":0,"looking":${!document.hidden}}`);
  }

  function transmit(/** @type {AckFrame["id"]} */ id) {
    const message = unanswered.get(id);
    if (!message || socket?.readyState !== WebSocket.OPEN) return;
    message.sends++;
    socket.send(message.text());
    if (!doubting) doubt(PATIENCE);
  }

  function receive(/** @type {Frame} */ message) {
    if (message.type !== "ack" && message.type !== "error") return on.message(message);
    const asked = unanswered.get(message.id);
    if (!asked) return;
    const refusal = message.type === "error" && message.code;
    if (refusal === "unavailable") {
      on.status("unsaved");
      const asking = socket;
      setTimeout(() => socket === asking && transmit(message.id), 700 + 600 * Math.random());
      return;
    }
    on.status("open");
    unanswered.delete(message.id);
    asked.settle(asked.sends > 1 && refusal === "stale" ? {} : message);
  }

  function wake() {
    if (ended || document.hidden) return;
    if (socket?.readyState === WebSocket.OPEN) return ping(WAKING_PATIENCE);
    if (socket && !failures) return;
    abandon();
    open();
  }
  for (const type of ["online", "offline", "pageshow"]) addEventListener(type, wake);
  for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, wake);
  document.addEventListener("visibilitychange", look);

  on.signal?.addEventListener("abort", () => {
    ended = true;
    abandon();
    for (const { settle } of unanswered.values()) settle({});
  });

  on.status("connecting");
  open();

  /**
   * Gives the ack, or rejects with a Refusal. `afresh` has fields to work out at each sending.
   * @type {(message: Command, afresh?: () => object) => Promise<Partial<AckFrame>>}
   */
  return (message, afresh) =>
    new Promise((resolve, reject) => {
      const id = ++lastId;
      const settle = (/** @type {Partial<AckFrame> | ErrorFrame} */ answer) =>
        answer.type === "error" ? reject(new Refusal(answer)) : resolve(answer);
      const key = KEYLESS.includes(message.type) ? undefined : newKey();
      const fixed = structuredClone({ ...message, id, key });
      const text = () => JSON.stringify({ ...fixed, ...afresh?.() });
      unanswered.set(id, { text, sends: 0, settle });
      transmit(id);
    });
}
