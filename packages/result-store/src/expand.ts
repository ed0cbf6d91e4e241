import {
  BudgetError,
  decodeText,
  fitCount,
  jsonBytes,
  locateUnit,
  type Reading,
  readFragment,
  readUnits,
  type StoredEntry,
} from '@x/budget-core';
import {
  clampInteger,
  clampViewBytes,
  readNumber,
  readOptions,
  type WithNumerics,
} from '@x/budget-core/internal';
import { RESULT_STORE_DEFAULT_EXPAND_LIMIT, RESULT_STORE_MAX_EXPAND_LIMIT } from './limits';
import type { ExpandedResult, ExpandOptions } from './types';

export function readExpandOptions(options: WithNumerics<ExpandOptions> | undefined): ExpandOptions {
  const { offset, limit, maxBytes, byteOffset } = readOptions(options);
  return {
    offset: readNumber('offset', offset),
    limit: readNumber('limit', limit),
    maxBytes: readNumber('maxBytes', maxBytes),
    byteOffset: readNumber('byteOffset', byteOffset),
  };
}

/** Reads one window of a stored list. A store in memory and one on a backend both run this. */
export function* readWindow(
  ref: string,
  { kind, layout }: StoredEntry,
  options: ExpandOptions,
): Reading<ExpandedResult> {
  if (layout.format !== 'json' || layout.unit !== 'items') {
    throw new BudgetError('INVALID_ARGUMENT', 'This ref is not a list. Use the reading tools.');
  }
  const total = layout.count;
  const offset = clampInteger(options.offset, 0, total, 0);
  const limit = clampInteger(
    options.limit,
    1,
    RESULT_STORE_MAX_EXPAND_LIMIT,
    RESULT_STORE_DEFAULT_EXPAND_LIMIT,
  );
  const maxBytes = clampViewBytes(options.maxBytes);
  const isHardBound = options.maxBytes !== undefined;

  const emptyPage = (shown: number, nextOffset: number): ExpandedResult => {
    const page: ExpandedResult = { ref, kind, offset, shown, total, items: [] };
    if (isHardBound && nextOffset < total) page.next = { offset: nextOffset, limit, maxBytes };
    return page;
  };
  const pageOf = (items: unknown[]): ExpandedResult =>
    Object.assign(emptyPage(items.length, offset + items.length), { items });
  if (offset === total) return emptyPage(0, total);

  const byteOffset = isHardBound ? clampInteger(options.byteOffset, 0, Infinity, 0) : 0;
  if (byteOffset === 0) {
    const { bytes, ranges } = yield* readUnits(layout, offset, limit, maxBytes);
    const start = ranges[0]?.start ?? 0;
    const endOf = (count: number): number => ranges[count - 1]?.end ?? start;
    const fitting = fitCount(
      ranges.length,
      maxBytes,
      (count) => jsonBytes(emptyPage(count, offset + count)) + endOf(count) - start,
    );
    const items: unknown[] = JSON.parse(`[${decodeText(bytes, start, endOf(fitting))}]`);
    // JSON that was saved as text can grow when it is parsed and written again, as 1e20 does.
    const shown = isHardBound
      ? fitCount(fitting, maxBytes, (count) => jsonBytes(pageOf(items.slice(0, count))))
      : fitting;
    if (shown > 0) return pageOf(items.slice(0, shown));
  }

  const item = yield* locateUnit(layout, offset);
  if (!isHardBound) return pageOf([JSON.parse(decodeText(yield item))]);
  return yield* readFragment<ExpandedResult>(item, {
    byteOffset,
    maxBytes,
    sizeOf: jsonBytes,
    render: (fragment, nextByteOffset) => {
      const page = { ...emptyPage(0, offset + 1), fragment };
      if (nextByteOffset === undefined) return page;
      return { ...page, next: { offset, limit, maxBytes, byteOffset: nextByteOffset } };
    },
  });
}
