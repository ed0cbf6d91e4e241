// What a view shows of a text: its opening, its sections or its patterns, and its end.
import type { Entry } from '@x/budget-core';
import type { Document } from '../../document/document';
import { cleanText } from '../../formats/terminal';
import { analyzeText, MAX_OUTLINED_BYTES } from '../../formats/text/index';
import type { Outline } from '../../formats/text/outline';
import { bytesOf, type Listing } from '../listing';
import { chooseFromLog } from './choose-patterns';
import { chooseSections } from './choose-sections';
import { endsOf } from './ends';

export interface TextChoice {
  /** The kind of text, for the receipt. */
  format?: string | undefined;
  listings: Listing[];
  /** The text's sections, if they were all found. */
  sections: Document['sections'];
}

/**
 * The most that each part takes, as a share of the room. The opening gets only what the others leave.
 * In recorded runs, what agents used next was mostly in the opening, and at times in the last lines.
 */
const SHARES: Record<
  Outline['of'] | 'log' | 'output' | 'plain',
  Record<'opening' | 'middle' | 'end', number>
> = {
  plain: { opening: 0.85, middle: 0, end: 0.1 },
  heading: { opening: 0.65, middle: 0.5, end: 0.07 },
  entry: { opening: 0.65, middle: 0.45, end: 0.07 },
  file: { opening: 0.55, middle: 0.8, end: 0 },
  definition: { opening: 0.45, middle: 0.8, end: 0 },
  change: { opening: 0.2, middle: 0.9, end: 0 },
  match: { opening: 0.2, middle: 0.85, end: 0.05 },
  log: { opening: 0.06, middle: 0.65, end: 0.1 },
  output: { opening: 0.45, middle: 0.5, end: 0.1 },
};

/** What to show of a text in about `maxBytes`. If it was not kept, this is all that will ever be seen of it. */
export function chooseFromText(
  { units }: Document<Entry>,
  maxBytes: number,
  isKept: boolean,
): TextChoice {
  const text = cleanText(units.bytes);
  const found = analyzeText(text);
  const log = found && 'patterns' in found ? found : undefined;
  // An outline is of no use where nothing that it names can be read.
  const outline = found && 'sections' in found && isKept ? found : undefined;
  const shares = log ? SHARES[log.hasSigns ? 'log' : 'output'] : SHARES[outline?.of ?? 'plain'];
  const middle = [
    ...(log ? chooseFromLog(text, log, maxBytes * shares.middle) : []),
    ...(outline ? [chooseSections(outline, maxBytes * shares.middle)] : []),
  ];
  const left = Math.max(0, maxBytes - bytesOf(middle));
  const endBytes = isKept ? maxBytes * shares.end : left / 2;
  const openingBytes = Math.min(left - endBytes, isKept ? maxBytes * shares.opening : left);
  const { opening, end } = endsOf(
    text,
    units.layout.count,
    openingBytes,
    endBytes,
    middle.length > 0,
  );
  return {
    format: log ? 'log' : outline?.format,
    listings: [...opening, ...middle, end],
    sections: text.length <= MAX_OUTLINED_BYTES ? outline?.sections : undefined,
  };
}
