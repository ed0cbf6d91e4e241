import type { ByteRange } from '@x/budget-core';
import { Byte, lineEnd } from '@x/budget-core/internal';
import { excerptOf } from './excerpt';
import { type Context, EXCERPT_BYTES, type Hit } from './hits';
import type { OwnerAt } from './owners';

/** A section or a paragraph of up to this size is shown around a hit that has the room. */
const MAX_BLOCK_BYTES = 1200;

/** Describes places in one text, most cheaply if they come in order. */
export class LineHits {
  readonly #text: Buffer;
  readonly #ownerAt: OwnerAt;
  readonly #marks: ArrayLike<number>;
  #mark = 0;
  #line = 1;
  #lineStart = 0;
  #lineEnd = 0;

  /** `marks` is the text's sparse index, which saves counting every line. */
  constructor(text: Buffer, ownerAt: OwnerAt, marks: ArrayLike<number> = []) {
    this.#text = text;
    this.#ownerAt = ownerAt;
    this.#marks = marks;
  }

  /** A match on its line. With `room` and no `context`, it comes in its section or paragraph. */
  describe(match: ByteRange, context: Context, room: number): Hit {
    const text = this.#text;
    this.#moveTo(match.start);
    const isWhole = this.#lineEnd - this.#lineStart <= room;
    const maxBytes = Math.max(isWhole ? room : Math.min(room, MAX_BLOCK_BYTES / 2), EXCERPT_BYTES);
    const hit = this.quote(match, maxBytes);
    const hasContext = context.before + context.after > 0;
    const block = hasContext ? { start: 0, end: text.length } : this.#blockAround(match, room);
    if (!block) return hit;

    const lineAt = (start: number): string => excerptOf(text, { start, end: start }, maxBytes).text;
    const most = hasContext ? context : { before: Infinity, after: Infinity };
    const before: string[] = [];
    const after: string[] = [];
    for (let start = this.#lineStart; before.length < most.before && start > block.start; ) {
      start = text.subarray(0, start - 1).lastIndexOf(Byte.Newline) + 1;
      before.unshift(lineAt(start));
    }
    let start = match.end < this.#lineEnd ? this.#lineEnd : lineEnd(text, match.end);
    for (; after.length < most.after && start < block.end; start = lineEnd(text, start)) {
      after.push(lineAt(start));
    }
    while (!hasContext && after.at(-1) === '') after.pop();
    return { ...hit, before, after };
  }

  /** A range, with as much of its lines as makes `maxBytes`. */
  quote(range: ByteRange, maxBytes = 0): Hit {
    this.#moveTo(range.start);
    const found = this.#ownerAt(range.start);
    const owner = found && { names: found.names, lines: found.lines };
    return { line: this.#line, owner, ...excerptOf(this.#text, range, maxBytes) };
  }

  #moveTo(position: number): void {
    const text = this.#text;
    const marks = this.#marks;
    if (position < this.#lineStart || this.#lineEnd === 0) {
      [this.#mark, this.#line, this.#lineStart, this.#lineEnd] = [0, 1, 0, lineEnd(text, 0)];
    }
    for (; (marks[this.#mark + 1] ?? Infinity) <= position; this.#mark += 3) {
      this.#line = (marks[this.#mark] as number) + 1;
      this.#lineStart = marks[this.#mark + 1] as number;
      this.#lineEnd = marks[this.#mark + 2] as number;
    }
    while (this.#lineEnd <= position && this.#lineEnd < text.length) {
      this.#line++;
      this.#lineStart = this.#lineEnd;
      this.#lineEnd = lineEnd(text, this.#lineStart);
    }
  }

  /** Its owner if that is short, or else its paragraph. A text with no blank line has no paragraphs. */
  #blockAround(match: ByteRange, room: number): ByteRange | undefined {
    if (room === 0) return undefined;
    const text = this.#text;
    const most = Math.min(room, MAX_BLOCK_BYTES);
    const owner = this.#ownerAt(match.start);
    if (owner && owner.end - owner.start <= most) return owner;

    const floor = Math.max(0, match.start - most);
    const above = text.subarray(floor, match.start).lastIndexOf('\n\n');
    const below = text.subarray(match.end, match.end + most).indexOf('\n\n');
    const start = Math.max(above < 0 ? 0 : floor + above + 2, owner?.start ?? 0);
    const end = Math.min(below < 0 ? text.length : match.end + below, owner?.end ?? Infinity);
    return Math.max(above, below) >= 0 && end - start <= most ? { start, end } : undefined;
  }
}
