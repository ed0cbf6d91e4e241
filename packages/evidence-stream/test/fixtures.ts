import { anyText, record } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { expect } from 'vitest';

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

export const withCode = (code: string) => expect.objectContaining({ name: 'BudgetError', code });

const name = fc.oneof(anyText(12), fc.constantFrom('', '__proto__', 'constructor', 'toJSON', '7'));
const records = fc
  .tuple(fc.array(record, { minLength: 1, maxLength: 4 }), fc.nat(24))
  .map(([pool, length]) => range(length).map((id) => [id, pool[id % pool.length]]));

export const anySections = fc.uniqueArray(fc.record({ section: name, records }), {
  selector: ({ section }) => section,
  maxLength: 5,
});

export const anyMaxItems = fc.option(fc.integer({ min: 1, max: 30 }), { nil: undefined, freq: 2 });

/** Every record as its section's name and its JSON, in stream order. */
export const flatten = (sections): string[][] =>
  sections.flatMap(({ section, records }) => records.map((r) => [section, JSON.stringify(r)]));

/** Every string that differs from `cursor` by one changed, added or dropped character. */
export function damage(cursor: string): string[] {
  const variants = range(cursor.length + 1).flatMap((at) =>
    ['', ...'AB_=. '].flatMap((character) => [
      cursor.slice(0, at) + character + cursor.slice(at + 1),
      cursor.slice(0, at) + character + cursor.slice(at),
    ]),
  );
  return variants.filter((variant) => variant !== cursor);
}
