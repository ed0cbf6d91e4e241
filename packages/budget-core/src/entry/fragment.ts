import { BudgetError } from '../errors';
import { fitCount } from '../fit';
import { clampInteger } from '../limits';
import { characterStart, decodeText } from '../utf8';
import { type ByteRange, damagedEntry, type Reading } from './reading';

/** A piece of something too large for one page. Successive pieces join to the whole. */
export interface Fragment {
  text: string;
  /** Where `text` begins in the whole, in UTF-8 bytes. */
  byteOffset: number;
  totalBytes: number;
}

export interface FragmentRequest<Page> {
  /** Clamped to the range, and moved back to the start of a character. */
  byteOffset: unknown;
  maxBytes: number;
  /** Builds the page around a fragment. `nextByteOffset` is absent after the last one. */
  render(fragment: Fragment, nextByteOffset: number | undefined): Page;
  sizeOf(page: Page): number;
}

const MAX_CHARACTER_BYTES = 4;

/**
 * Reads the largest fragment of `range` whose page fits. It splits no character and always
 * advances, or else throws `BUDGET_TOO_SMALL`.
 */
export function* readFragment<Page>(
  range: ByteRange,
  { byteOffset, maxBytes, render, sizeOf }: FragmentRequest<Page>,
): Reading<Page> {
  const totalBytes = range.end - range.start;
  const wanted = clampInteger(byteOffset, 0, totalBytes, 0);
  const base = Math.max(0, wanted - MAX_CHARACTER_BYTES);
  const reach = Math.min(totalBytes, wanted + maxBytes + 1);
  const bytes = yield { start: range.start + base, end: range.start + reach };
  if (bytes.length !== reach - base) throw damagedEntry();

  const start = characterStart(bytes, wanted - base);
  const endOf = (length: number): number => Math.max(start, characterStart(bytes, start + length));
  const pageOf = (length: number): Page => {
    const end = endOf(length);
    const fragment = { text: decodeText(bytes, start, end), byteOffset: base + start, totalBytes };
    return render(fragment, base + end < totalBytes ? base + end : undefined);
  };

  const available = Math.min(bytes.length - start, maxBytes);
  const length = fitCount(available, maxBytes, (count) => sizeOf(pageOf(count)));
  const page = pageOf(length);
  if (available > 0 ? endOf(length) === start : sizeOf(page) > maxBytes) {
    throw new BudgetError(
      'BUDGET_TOO_SMALL',
      `A budget of ${maxBytes} bytes leaves no room for data beside the page's own fields.`,
    );
  }
  return page;
}
