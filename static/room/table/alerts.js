// Sound, vibration and the tab's title. Each is on until the player turns it off.

import { t } from "../../kit/i18n.js";
import { recall } from "../../kit/site.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;
/** @type {WakeLockSentinel | undefined} */
let held;
let quiet = 0;
let [touched, alerted, awake, title] = [false, false, false, ""];

// Browsers allow neither sound nor vibration before the first tap.
addEventListener("click", ({ isTrusted }) => {
  touched ||= isTrusted;
  // Safari stays mute until a tap itself has started a sound, so this one is too soft to hear.
  if (isTrusted && !audio) note(210, 0, 0.07, 0.001);
});

/** @type {(pitch: number, delay: number, length: number, volume: number) => void} */
function note(pitch, delay, length, volume) {
  if (!touched || recall("silent")) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  const start = audio.currentTime + delay;
  const [tone, loudness] = [audio.createOscillator(), audio.createGain()];
  // The pitch bends up a little, like a talking drum's.
  tone.frequency.setValueAtTime(pitch * 0.9, start);
  tone.frequency.exponentialRampToValueAtTime(pitch, start + 0.05);
  loudness.gain.setValueAtTime(volume, start);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
  // A running context drains the battery even in silence.
  clearTimeout(quiet);
  quiet = setTimeout(() => audio?.suspend(), 1000 * (delay + length) + 300);
}

export const cardSound = () => document.hidden || note(210, 0, 0.07, 0.08);

/** Tells the player when their turn has come. True if it has just now. */
export function alertTurn(/** @type {boolean} */ myTurn) {
  if (myTurn === alerted) return false;
  alerted = myTurn;
  if (!myTurn) {
    document.title = title;
    return false;
  }
  title = document.title;
  if (!recall("plainTitle")) document.title = t("room.your_turn", { title });
  note(440, 0.1, 0.25, 0.12);
  note(587, 0.24, 0.4, 0.12);
  if (touched && !recall("noVibration")) navigator.vibrate?.(60);
  return true;
}

/** Louder than a turn's, for someone who has put their phone down. */
export function alertNudge() {
  for (const delay of [0, 0.2, 0.4]) note(587, delay, 0.18, 0.2);
  if (touched && !recall("noVibration")) navigator.vibrate?.([150, 80, 150]);
}

/** Keeps the screen on. Browsers offer this over HTTPS only, and take it back from a hidden page. */
export function stayAwake(/** @type {boolean} */ on) {
  awake = on;
  wakeLock?.then((lock) => lock?.release());
  held = undefined;
  wakeLock = on ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  wakeLock?.then((lock) => {
    held = lock;
  });
}
document.addEventListener("visibilitychange", () => document.hidden || stayAwake(awake));
// WebKit grants the lock only during a tap.
addEventListener("click", () => awake && held?.released !== false && stayAwake(true));
