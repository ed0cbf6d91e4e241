/** Returns an integer from 0 to `bound - 1`. */
export type Random = (bound: number) => number;

/** A Weyl sequence through a 32-bit mixer, so that neighbouring seeds give unrelated numbers. */
export function createRandom(seed: number): Random {
  let state = seed;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) % bound;
  };
}

export function pick<T>(random: Random, choices: readonly T[]): T | undefined {
  return choices.length > 0 ? choices[random(choices.length)] : undefined;
}
