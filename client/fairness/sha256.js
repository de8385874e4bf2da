// Browsers withhold `crypto.subtle` on plain http, which is how friends meet on a home network.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter(isPrime);
const INITIAL = PRIMES.slice(0, 8).map((prime) => fractionOfRoot(prime, 2n));
const CONSTANTS = PRIMES.map((prime) => fractionOfRoot(prime, 3n));

/** SHA-256 (FIPS 180-4) of the text's UTF-8, in lower-case hex. @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const words = new DataView(padded.buffer);
  words.setUint32(padded.length - 4, bytes.length * 8);
  let state = INITIAL;
  for (let block = 0; block < padded.length; block += 64)
    state = compress(state, schedule(words, block));
  return state.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/** @param {DataView} words @param {number} block */
function schedule(words, block) {
  const w = Array.from({ length: 16 }, (_, i) => words.getInt32(block + 4 * i));
  for (let i = 16; i < 64; i++) {
    const s0 = rotate(w[i - 15], 7) ^ rotate(w[i - 15], 18) ^ (w[i - 15] >>> 3);
    const s1 = rotate(w[i - 2], 17) ^ rotate(w[i - 2], 19) ^ (w[i - 2] >>> 10);
    w.push((w[i - 16] + s0 + w[i - 7] + s1) | 0);
  }
  return w;
}

/** @param {number[]} state @param {number[]} w */
function compress(state, w) {
  let v = state;
  for (let i = 0; i < 64; i++) {
    const [a, b, c, d, e, f, g, h] = v;
    const s0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    const s1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const first = h + s1 + ((e & f) ^ (~e & g)) + CONSTANTS[i] + w[i];
    const second = s0 + ((a & b) ^ (a & c) ^ (b & c));
    v = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return state.map((word, i) => (word + v[i]) | 0);
}

/** @param {number} word @param {number} bits */
function rotate(word, bits) {
  return (word >>> bits) | (word << (32 - bits));
}

/** @param {number} number */
function isPrime(number) {
  for (let factor = 2; factor * factor <= number; factor++) if (number % factor === 0) return false;
  return true;
}

/** The first 32 bits after the point. In integers, as browsers may round `Math.cbrt` differently.
 * @param {number} prime @param {bigint} degree */
function fractionOfRoot(prime, degree) {
  const scaled = BigInt(prime) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 36n; bit; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(root & 0xffffffffn);
}
