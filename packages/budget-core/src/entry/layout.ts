import { INVALID, rootStart, skipChildren, skipSpace, skipValue } from '../json/scan';
import { Byte, isOpener } from '../json/syntax';
import { contentStart } from '../utf8';

/** `blocks` is several texts joined by newlines, each of which is one item. */
type Format = 'json' | 'jsonl' | 'text' | 'blocks';

/** How an entry's bytes divide into the units that it is paged by. */
export interface Layout {
  format: Format;
  unit: 'items' | 'keys' | 'lines';
  count: number;
  /** Where the search for the first unit begins. */
  start: number;
  /**
   * The sparse index: ordinal, start and end of the last unit and of each one that ends a stride
   * or more after the mark before it. So unmarked units lie in short gaps, and a large unit's
   * place is known without reading it.
   */
  marks: Uint32Array;
}

const STRIDE_BYTES = 8 * 1024;

/** JSON if it parses as JSON, JSON Lines if each of several lines does, and otherwise text. */
export function detectLayout(bytes: Buffer): Layout {
  return jsonLayout(bytes) ?? jsonLinesLayout(bytes) ?? textLayout(bytes);
}

/** Lines, each with its line break. */
export function textLayout(bytes: Buffer): Layout {
  const start = contentStart(bytes);
  const marker = new Marker(start);
  for (let at = start; at < bytes.length; ) at = marker.add(at, lineEnd(bytes, at));
  return marker.finish('text', 'lines');
}

/** One item for each block, given the blocks' lengths in bytes. */
export function blocksLayout(lengths: readonly number[]): Layout {
  const marker = new Marker(0, 0);
  let at = 0;
  for (const length of lengths) at = marker.add(at, at + length) + 1;
  return marker.finish('blocks', 'items');
}

/** One item for each non-blank line, if each is a JSON value. */
export function jsonLinesLayout(bytes: Buffer): Layout | undefined {
  const start = contentStart(bytes);
  const marker = new Marker(start);
  for (let at = skipSpace(bytes, start); at < bytes.length; ) {
    const end = skipValue(bytes, at);
    if (end === INVALID) return undefined;
    const endOfLine = lineEnd(bytes, at);
    at = skipSpace(bytes, marker.add(at, end));
    if (end > endOfLine || at < endOfLine) return undefined;
  }
  return marker.count > 0 ? marker.finish('jsonl', 'items') : undefined;
}

/** The position after the line break that ends the line at `from`. */
export function lineEnd(bytes: Buffer, from: number): number {
  return bytes.indexOf(Byte.Newline, from) + 1 || bytes.length;
}

function jsonLayout(bytes: Buffer): Layout | undefined {
  const root = rootStart(bytes);
  const isContainer = isOpener(bytes[root]);
  const marker = new Marker(isContainer ? root + 1 : root);
  const addUnit = (start: number, valueStart: number): number =>
    marker.add(start, skipValue(bytes, valueStart));

  const end = isContainer ? skipChildren(bytes, root, addUnit) : addUnit(root, root);
  if (end === INVALID || skipSpace(bytes, end) < bytes.length) return undefined;
  return marker.finish('json', bytes[root] === Byte.OpenBrace ? 'keys' : 'items');
}

class Marker {
  count = 0;
  readonly #start: number;
  readonly #strideBytes: number;
  readonly #marks: number[] = [];
  #markedEnd: number;
  #lastStart = 0;
  #lastEnd = 0;

  constructor(start: number, strideBytes: number = STRIDE_BYTES) {
    this.#start = start;
    this.#markedEnd = start;
    this.#strideBytes = strideBytes;
  }

  /** Counts one unit and returns its end. */
  add(start: number, end: number): number {
    this.count++;
    this.#lastStart = start;
    this.#lastEnd = end;
    if (end - this.#markedEnd >= this.#strideBytes) this.#markLast();
    return end;
  }

  finish(format: Format, unit: Layout['unit']): Layout {
    const { count } = this;
    if (count > 0 && this.#marks.at(-3) !== count - 1) this.#markLast();
    return { format, unit, count, start: this.#start, marks: Uint32Array.from(this.#marks) };
  }

  #markLast(): void {
    this.#marks.push(this.count - 1, this.#lastStart, this.#lastEnd);
    this.#markedEnd = this.#lastEnd;
  }
}
