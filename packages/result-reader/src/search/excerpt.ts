import { type ByteRange, decodeText } from '@x/budget-core';
import { Byte, characterStart } from '@x/budget-core/internal';
import { foldEachLine } from '../document/fold';
import type { Hit } from './hits';

/** Only a regex can match more than this, and the rest of such a match is left out. */
const MAX_MATCH_BYTES = 4000;
const RUN = /[\w+/-]{64}/;
const IS_BASE64 = Array.from({ length: 128 }, (_, code) =>
  /[\w+/=-]/.test(String.fromCharCode(code)),
);

/** The whole match on its lines, centred if they are too long to show. */
export function excerptOf(
  text: Buffer,
  match: ByteRange,
  maxBytes: number,
): Pick<Hit, 'text' | 'matchAt' | 'matchEnd' | 'excerptEnd'> {
  const matchEnd = characterStart(text, Math.min(match.end, match.start + MAX_MATCH_BYTES));
  const spare = Math.max(0, maxBytes - (matchEnd - match.start));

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
  const show = (from: number, to: number): string =>
    decodeText(text, from, to)
      .toWellFormed()
      .replace(/\r(?!\n)/g, '\\n');
  /** The text from an edge of the match to one of the excerpt. A mark stands for base64 that begins there. */
  const side = (inner: number, outer: number, step: 1 | -1): string => {
    const between = (far: number): string => (step > 0 ? show(inner, far) : show(far, inner));
    const isCut = step > 0 ? outer < lineStop : outer > lineStart;
    const mark = (shown: string): string => (!isCut ? shown : step > 0 ? `${shown}…` : `…${shown}`);
    const plain = between(outer);
    const isBesideRun = RUN.test(plain) && (match.start === match.end || /[^\w+/-]/.test(plain));
    if (!isBesideRun) return mark(plain);
    let far = outer;
    while (IS_BASE64[text[step > 0 ? far : far - 1] ?? 0]) far += step;
    const folded = foldEachLine(between(far));
    return mark(folded.length < plain.length ? folded : plain);
  };
  const lead = side(match.start, start, -1);
  const rest = side(matchEnd, end, 1);
  // A later match inside such base64 is not shown by this excerpt.
  const excerptEnd = rest.startsWith(show(matchEnd, end)) ? end : matchEnd;
  const excerpt = lead + show(match.start, matchEnd) + rest;
  return { text: excerpt, matchAt: lead.length, matchEnd: match.end, excerptEnd };
}
