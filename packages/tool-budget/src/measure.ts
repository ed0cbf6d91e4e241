// The size and the hash of a result's content.
import { createHash } from 'node:crypto';
import { toJson, utf8Bytes } from '@x/budget-core';
import { RawJson, STEP, slicesOf, type Work, writeJson } from '@x/budget-core/internal';
import { hasTooManyLines } from '@x/result-reader/internal';
import type { Content } from './content';
import { bytesUpTo, countJson } from './json/sent-bytes';
import { Trail } from './json/trail';
import { encodePieces } from './pieces';
import { isMcpResult } from './result/output';

/** The size of a result's content, and its hash once that has been needed. */
interface Figures {
  bytes: number;
  hash?: string;
}

export interface Measured {
  /** The content that was given, or its JSON where that had to be written anyway. */
  content: Content;
  figures: Figures;
}

export function* measure(content: Content): Work<Measured> {
  if ('texts' in content) return { content, figures: { bytes: yield* countTexts(content.texts) } };
  const { value } = content;
  // An MCP result is taken apart later, so it has to stay a value.
  const bytes = isMcpResult(value) ? yield* countJson(value) : bytesUpTo(value, STEP);
  if (bytes < Infinity) return { content, figures: { bytes } };
  const json = new RawJson(yield* writeJson(value));
  return { content: { value: json }, figures: { bytes: json.byteLength } };
}

interface Known {
  trail: Trail;
  /** Absent while the content is being measured, so that a request that overlaps finds no old ones. */
  figures?: Figures;
}

/** Every request holds all the old results, and counting and hashing them anew would be most of its cost. */
const knownContents = new WeakMap<object, Known>();

/**
 * {@link measure} for a result that comes again with each request of a chat. Its figures are remembered
 * by its value or, since a string has no identity, by `holder`: the part of the message that has it.
 */
export function* measureOnce(content: Content, holder?: object): Work<Measured> {
  const [key, traced] =
    'texts' in content ? [holder, content.texts] : [content.value, content.value];
  if (typeof key !== 'object' || key === null) return yield* measure(content);
  const { trail, figures }: Known = knownContents.get(key) ?? { trail: new Trail() };
  if (trail.retrace(traced as object) && figures) return { content, figures };
  const known: Known = { trail };
  knownContents.set(key, known);
  const measured = yield* measure(content);
  known.figures = measured.figures;
  return measured;
}

function* countTexts(texts: readonly string[]): Work<number> {
  let bytes = 0;
  for (const text of texts) {
    for (const slice of slicesOf(text)) {
      bytes += utf8Bytes(slice);
      yield;
    }
  }
  return bytes;
}

/** Whether a model can have the content as it is. */
export function isWithin({ content, figures }: Measured, maxBytes: number): boolean {
  return figures.bytes <= maxBytes && !('texts' in content && hasTooManyLines(content.texts));
}

export function* hashOf({ content, figures }: Measured): Work<string> {
  if (figures.hash) return figures.hash;
  const isTexts = 'texts' in content;
  const parts = isTexts ? content.texts.map(encodePieces) : [writeJson(content.value)];
  const hash = createHash('sha256');
  const lengths: number[] = [];
  for (const part of parts) {
    let length = 0;
    for (const piece of yield* part) {
      for (let at = 0; at < piece.length; at += STEP) {
        hash.update(piece.subarray(at, at + STEP));
        yield;
      }
      length += piece.length;
    }
    lengths.push(length);
  }
  figures.hash = hash.update(toJson([isTexts, lengths])).digest('base64');
  return figures.hash;
}
