import { type Entry, jsonBytes } from '@x/budget-core';
import { type Document, understand } from '../document/document';
import { foldLiteral } from '../document/fold';
import { findMainText, isLongText } from '../document/main-text';
import type { Parse } from '../document/parsing';
import { isBlocks, storedJson } from '../formats/stored';
import { MAX_ECHOED_CHARS } from '../limits';
import { formatPath, type Step } from '../path';
import type { Shape } from './data/shape';
import { survey } from './data/survey';

/** A document that a view shows, and the way to it. */
export interface Layer {
  steps: Step[];
  document: Document<Entry>;
  /** Absent for text. */
  data: { json: Entry; shape: Shape } | undefined;
}

/** The result, and up to three texts that each lie in a string of the one before. */
const MAX_LAYERS = 4;

/** The share of the budget for a layer's path. A receipt has it twice, and may be escaped and sent twice. */
const PATH_SHARE = 1 / 24;

/** The result, the long string that makes up most of it if there is one, and so on inwards. */
export function findLayers(entry: Entry, maxBytes: number, parse: Parse): Layer[] {
  const maxPathBytes = Math.min(maxBytes * PATH_SHARE, MAX_ECHOED_CHARS);
  const layers: Layer[] = [];
  for (let next: { steps: Step[]; part: Entry } | undefined = { steps: [], part: entry }; next; ) {
    const document: Document<Entry> = understand(next.part, parse);
    const steps: Step[] = [...(layers.at(-1)?.steps ?? []), ...next.steps];
    const json: Entry | undefined = storedJson(document.units);
    const shape = json && survey(json, isBlocks(document.source.layout));
    layers.push({ steps, document, data: json && shape && { json, shape } });
    const hasMainText = json && shape && longestString(shape) * 2 > json.byteLength;
    next = hasMainText && layers.length < MAX_LAYERS ? findMainText(json) : undefined;
    // A string of base64 is shown as a short mark, so it is no text of its own.
    if (next && !isLongText(foldLiteral(next.part.bytes) ?? next.part.bytes)) break;
    if (next && jsonBytes(formatPath([...steps, ...next.steps])) > maxPathBytes) break;
  }
  return layers;
}

function longestString(shape: Shape): number {
  return shape.inner.reduce((most, one) => Math.max(most, longestString(one)), shape.longestString);
}
