// What the tools return. A client makes the same data from the same seed, with no help from the
// packages under test. Every row names its owner, so one in the wrong hands shows.
import { createRandom } from './random';

export interface Row {
  id: number;
  owner: string;
  amount: number;
  note: string;
}

export type Format = 'json' | 'text';

export const NEEDLE = 'needle';
export const SECRET_MARK = 'top-secret';

const HUGE_BYTES = 50_000_000;
const WORDS = ['plain', 'café', '語語語', '🦊', '"quoted"', 'back\\slash', 'tab\t', '\u0001'];

export function makeRows(owner: string, seed: number): Row[] {
  const random = createRandom(seed);
  return Array.from({ length: 300 + random(900) }, (_, id) => {
    const words = `${WORDS[random(WORDS.length)]} ${WORDS[random(WORDS.length)]}`;
    const note = `${words} ${random(40) === 0 ? NEEDLE : 'hay'}-${id}.`;
    return { id, owner, amount: random(10_000), note };
  });
}

export function toLine({ id, owner, amount, note }: Row): string {
  return `${amount} for ${owner} on line ${id}: ${note}`;
}

export function toText(rows: Row[], format: Format): string {
  return format === 'json' ? JSON.stringify(rows) : rows.map(toLine).join('\n');
}

/** Rows that take 50 MB as JSON. They are all alike, so that making them costs a server little. */
export function makeHuge(owner: string): { text: () => string; rowCount: number } {
  const row = JSON.stringify({ id: 1, owner, amount: 1, note: WORDS.join(' ') });
  const rowCount = Math.ceil(HUGE_BYTES / Buffer.byteLength(`${row},`));
  return { text: () => `[${`${row},`.repeat(rowCount - 1)}${row}]`, rowCount };
}

export function makeSmall(owner: string, seed: number): string {
  return `${owner} asked for ${seed} 🦊`;
}

export function makeSecret(owner: string, seed: number): string {
  return `${SECRET_MARK} ${seed} of ${owner}\n`.repeat(500);
}
