// Base64 and minified scripts cost many tokens and tell a reader nothing, so a mark stands for each
// such run. That is called folding.
import { decodeText, utf8Bytes } from '@x/budget-core';
import { Byte, INVALID, skipString } from '@x/budget-core/internal';
import { labels } from '../wording';

/** Keys, signatures and page tokens are shorter than this, and a model may need those whole. */
export const MIN_FOLDED_CHARS = 2048;
const DATA_URI = ';base64,';
const MIN_DATA_URI_CHARS = 128;
/** This much of a minified line stays, which often names it. */
const SCRIPT_OPENING_CHARS = 80;

const BASE64 = new RegExp(
  `(?<=${DATA_URI})[\\w+/-]{${MIN_DATA_URI_CHARS}}[\\w+/-]*=*|(?<![\\w+/-])[\\w+/-]{${MIN_FOLDED_CHARS}}[\\w+/-]*=*`,
  'g',
);
/** Mail and PEM break it into lines of 60 to 76 characters. */
const WRAPPED_BASE64 = /^(?:[A-Za-z\d+/]{60,76}\r?\n){32,4096}(?:[A-Za-z\d+/]{0,76}=+$)?/gm;
const IN_LINK = /https?:\/\/[^\s"'<>(),]*$/;
const LONG_LINE = new RegExp(`^.{${MIN_FOLDED_CHARS}}.*`, 'gm');

/** How files of each type begin. */
const SIGNATURES = Object.entries({
  'PNG image': '\x89PNG',
  'JPEG image': '\xff\xd8\xff',
  'GIF image': 'GIF8',
  'SVG image': '<svg',
  PDF: '%PDF',
  'ZIP archive': 'PK\x03\x04',
  'gzip data': '\x1f\x8b',
});

/** A text with a mark for each run. */
export function foldText(text: string): string {
  return isTooShort(text) ? text : foldEachLine(foldWrapped(text));
}

/** Folds the runs that lie within a line, so every line keeps its number. */
export function foldEachLine(text: string): string {
  // A model may have to open a link, however long its token is.
  const fold = (run: string, at: number): string =>
    IN_LINK.test(text.slice(Math.max(0, at - MIN_FOLDED_CHARS), at)) ? run : foldBase64(run);
  return text.replace(BASE64, fold).replace(LONG_LINE, (line) => {
    if (!isMinified(line)) return line;
    const opening = line.slice(0, SCRIPT_OPENING_CHARS).toWellFormed();
    return opening + labels.folded('minified code', utf8Bytes(line) - utf8Bytes(opening));
  });
}

/** Folds only the base64 that takes many lines. */
export function foldWrapped(text: string): string {
  return text.replace(WRAPPED_BASE64, (run) => {
    const mark = foldBase64(run);
    return mark !== run && run.endsWith('\n') ? `${mark}\n` : mark;
  });
}

/** The same for the strings in JSON. Those without a run keep their spelling. */
export function foldJson(json: string): string {
  if (isTooShort(json)) return json;
  const bytes = Buffer.from(json);
  let folded = '';
  let copied = 0;
  for (let start = bytes.indexOf(Byte.Quote); start >= 0; ) {
    const end = skipString(bytes, start);
    if (end === INVALID) break;
    const text: string =
      end - start > MIN_DATA_URI_CHARS ? JSON.parse(decodeText(bytes, start, end)) : '';
    const shown = foldText(text);
    if (shown !== text) {
      folded += decodeText(bytes, copied, start) + JSON.stringify(shown);
      copied = end;
    }
    start = bytes.indexOf(Byte.Quote, end);
  }
  return copied === 0 ? json : folded + decodeText(bytes, copied);
}

/** Whether a sample from the middle of a text or of JSON, as long as a run, may be a piece of one. */
export function mayBeInRun(sample: Buffer): boolean {
  const text = decodeText(sample).replace(/\\[rn]|\\(?=\/)/g, '');
  return (/^[\w+/\\-]+$/.test(text) && isMixed(text)) || isMinified(text);
}

/** Whether {@link foldEachLine} may change a text. It takes a fraction of the time. */
export function mayHaveRuns(text: Buffer): boolean {
  for (let at = 0; at + MIN_FOLDED_CHARS <= text.length; ) {
    const lineBreak = text.lastIndexOf(Byte.Newline, at + MIN_FOLDED_CHARS - 1);
    if (lineBreak < at) return true;
    at = lineBreak + 1;
  }
  return text.includes(DATA_URI);
}

/** A JSON string, folded, if it is mostly a run or begins with one. Of any other, only two samples are read. */
export function foldLiteral(literal: Buffer): string | undefined {
  if (literal.length < MIN_DATA_URI_CHARS) return undefined;
  const middle = (literal.length - MIN_FOLDED_CHARS) >> 1;
  const mayFold =
    (middle > 0 && mayBeInRun(literal.subarray(middle, middle + MIN_FOLDED_CHARS))) ||
    literal.subarray(0, MIN_FOLDED_CHARS).includes(DATA_URI);
  const json = mayFold ? decodeText(literal) : '';
  const folded = foldJson(json);
  return folded === json ? undefined : folded;
}

function isTooShort(text: string): boolean {
  return text.length < MIN_FOLDED_CHARS && !text.includes(DATA_URI);
}

function foldBase64(run: string): string {
  const opening = Buffer.from(run.slice(0, 16), 'base64').toString('latin1');
  const type = /^RIFF.{4}WEBP/s.test(opening)
    ? 'WebP image'
    : SIGNATURES.find(([, signature]) => opening.startsWith(signature))?.[0];
  if (!type && !isMixed(run)) return run;
  return labels.folded(type ? `${type} in base64` : 'base64', run.length);
}

/** A gene, a long number or a list of hashes has the letters of base64, but not capitals, small letters and digits together. */
function isMixed(run: string): boolean {
  return /[G-Z]/.test(run) && /[g-z]/.test(run) && /\d/.test(run);
}

/** Code whose blocks and statements follow each other with no space. JSON and markup are not. */
function isMinified(line: string): boolean {
  const count = (pattern: RegExp): number => line.match(pattern)?.length ?? 0;
  const joints = count(/\)\{\S|=>\S|;(?:var|let|const|return|if|for|function)\b|\}[.#@][a-z]/g);
  return joints * 300 > line.length && count(/":|<\//g) < joints && count(/ /g) * 12 < line.length;
}
