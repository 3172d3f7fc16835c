const UNITS = /** @type {const} */ ([
  ["days", 86_400, 48 * 3600],
  ["hours", 3600, 100 * 60],
  ["minutes", 60, 100],
]);

/**
 * The unit that a time left reads best in, and how many of it.
 * @type {(ms: number) => {unit: string, count: number}}
 */
export function roughly(ms) {
  const seconds = Math.ceil(ms / 1000);
  const [unit, size] = UNITS.find(([, , from]) => seconds >= from) ?? ["seconds", 1];
  return { unit, count: Math.round(seconds / size) };
}

/**
 * A clock's length, in the largest unit that it is a whole number of. A short one is in seconds.
 * @type {(seconds: number) => {unit: string, count: number}}
 */
export function exactly(seconds) {
  const whole = seconds >= 120 && UNITS.find(([, size]) => seconds % size === 0);
  const [unit, size] = whole || ["seconds", 1];
  return { unit, count: seconds / size };
}
