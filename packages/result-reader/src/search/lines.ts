import { type ByteRange, decodeText } from '@x/budget-core';
import { Byte, characterStart, lineEnd } from '@x/budget-core/internal';
import type { Context, Hit } from './hits';

const EXCERPT_BYTES = 240;

/** Words the matches in one text, which must come in order, as `grep -n` would. */
export class LineHits {
  readonly #text: Buffer;
  readonly #context: number;
  readonly #prefix: string;
  #line = 1;
  #lineStart = 0;
  #lineEnd: number;

  /** `prefix` goes before each line number, for a text that is part of something. */
  constructor(text: Buffer, context: number, prefix = '') {
    this.#text = text;
    this.#context = context;
    this.#prefix = prefix;
    this.#lineEnd = lineEnd(text, 0);
  }

  describe(match: ByteRange, section?: string): Hit {
    const text = this.#text;
    while (this.#lineEnd <= match.start && this.#lineEnd < text.length) {
      this.#line++;
      this.#lineStart = this.#lineEnd;
      this.#lineEnd = lineEnd(text, this.#lineStart);
    }
    const place = `${this.#prefix}${this.#line}${section ? ` (${section})` : ''}`;
    const { text: excerpt, end: excerptEnd } = excerptOf(text, match);
    const hit = { place, text: excerpt, matchEnd: match.end, excerptEnd };
    return this.#context > 0 ? { ...hit, context: this.#linesAround() } : hit;
  }

  #linesAround(): Context {
    const text = this.#text;
    const lineAt = (start: number): string => excerptOf(text, { start, end: start }).text;
    const before: string[] = [];
    const after: string[] = [];
    for (let start = this.#lineStart; before.length < this.#context && start > 0; ) {
      start = text.subarray(0, start - 1).lastIndexOf(Byte.Newline) + 1;
      before.unshift(lineAt(start));
    }
    for (let start = this.#lineEnd; after.length < this.#context && start < text.length; ) {
      after.push(lineAt(start));
      start = lineEnd(text, start);
    }
    return { textName: this.#prefix, line: this.#line, before, after };
  }
}

/** The match on its line, centred if the line is too long to show. */
export function excerptOf(
  text: Buffer,
  match: ByteRange,
  maxBytes = EXCERPT_BYTES,
): { text: string; end: number } {
  const matchEnd = Math.min(match.end, match.start + maxBytes);
  const spare = maxBytes - (matchEnd - match.start);

  const floor = Math.max(0, match.start - spare - 1);
  const lineStart = floor + text.subarray(floor, match.start).lastIndexOf(Byte.Newline) + 1;
  const following = text.subarray(matchEnd, matchEnd + spare + 2);
  const lineBreak = following.indexOf(Byte.Newline);
  const lineStop = matchEnd + (lineBreak < 0 ? following.length : lineBreak);

  // What one side does not need goes to the other.
  const before = Math.min(
    match.start - lineStart,
    Math.max(spare >> 1, spare - (lineStop - matchEnd)),
  );
  const start = characterStart(text, match.start - before);
  const end = characterStart(text, Math.min(lineStop, matchEnd + spare - before));
  const excerpt = decodeText(text, start, end)
    .toWellFormed()
    .replace(/\r?\n|\r/g, '\\n');
  return { text: `${start > lineStart ? '…' : ''}${excerpt}${end < lineStop ? '…' : ''}`, end };
}
