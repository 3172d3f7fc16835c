// SHA-256, as FIPS 180-4 defines it. Browsers have `crypto.subtle` only over HTTPS.

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

/** The first 32 bits after the point. */
const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @type {(word: number, by: number) => number} */
const turn = (word, by) => (word >>> by) | (word << (32 - by));

/** The digest, as eight big-endian words. */
export function sha256(/** @type {number[]} */ bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set([...bytes, 0x80]);
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, bytes.length * 8);
  let state = START;
  for (let at = 0; at < padded.length; at += 64) {
    const words = Array.from({ length: 16 }, (_, index) => message.getInt32(at + 4 * index));
    state = compress(state, words);
  }
  return state.map((word) => word >>> 0);
}

/** @type {(state: number[], words: number[]) => number[]} */
function compress(state, words) {
  for (let n = 16; n < 64; n++) {
    const [far, near] = [words[n - 15], words[n - 2]];
    const first = turn(far, 7) ^ turn(far, 18) ^ (far >>> 3);
    const second = turn(near, 17) ^ turn(near, 19) ^ (near >>> 10);
    words[n] = (words[n - 16] + first + words[n - 7] + second) | 0;
  }
  const mixed = words.reduce(([a, b, c, d, e, f, g, h], word, n) => {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const low = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + choice + ROUNDS[n] + word;
    const high = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + majority;
    return [(low + high) | 0, a, b, c, (d + low) | 0, e, f, g];
  }, state);
  return state.map((word, index) => (word + mixed[index]) | 0);
}
