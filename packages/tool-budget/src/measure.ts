import { createHash } from 'node:crypto';
import { toJson } from '@x/budget-core';
import { STEP, type Work } from '@x/budget-core/internal';
import { hasTooManyLines } from '@x/result-reader/internal';
import type { Content } from './content';
import { countJson, writeJson } from './json/in-steps';
import { LongJson } from './json/long-json';
import { hasTrail, trailOf } from './json/trail';
import { isHeavy } from './json/weight';
import { countTexts, isMcpResult } from './output';
import { encodePieces, type Pieces } from './pieces';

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

/** Every request holds all the old results, and writing their JSON anew would be most of its cost. */
const knownValues = new WeakMap<object, { trail: unknown[]; figures: Figures }>();

export function* measure(content: Content): Work<Measured> {
  if ('texts' in content) return { content, figures: { bytes: yield* countTexts(content.texts) } };
  const { value } = content;
  if (typeof value !== 'object' || value === null) return yield* measureValue(value);
  const known = knownValues.get(value);
  if (known && hasTrail(value, known.trail)) return { content, figures: known.figures };
  const trail = trailOf(value);
  const measured = yield* measureValue(value);
  if (trail) knownValues.set(value, { trail, figures: measured.figures });
  return measured;
}

function* measureValue(value: unknown): Work<Measured> {
  if (!isHeavy(value, STEP) || isMcpResult(value)) {
    return { content: { value }, figures: { bytes: yield* countJson(value) } };
  }
  const json = new LongJson(yield* writeJson(value));
  return { content: { value: json }, figures: { bytes: json.byteLength } };
}

/** Whether a model can have the content as it is. */
export function isWithin({ content, figures }: Measured, maxBytes: number): boolean {
  return figures.bytes <= maxBytes && !('texts' in content && hasTooManyLines(content.texts));
}

export function* hashOf({ content, figures }: Measured): Work<string> {
  if (figures.hash) return figures.hash;
  const isTexts = 'texts' in content;
  const parts: Array<Work<Pieces>> = isTexts
    ? content.texts.map(encodePieces)
    : [writeJson(content.value)];
  const hash = createHash('sha256');
  const lengths: number[] = [];
  for (const part of parts) {
    let length = 0;
    for (const piece of yield* part) {
      hash.update(piece);
      length += piece.length;
      yield;
    }
    lengths.push(length);
  }
  figures.hash = hash.update(toJson([isTexts, lengths])).digest('base64');
  return figures.hash;
}
