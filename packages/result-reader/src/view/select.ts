// Reads a result, and chooses what its first view may show. This is the part that runs on any thread.
import { clipText, type Entry, type Layout, utf8Bytes } from '@x/budget-core';
import { type ParseLimit, parserFor } from '../document/parsing';
import { type Plan, planOf } from '../document/plan';
import type { Frame } from '../formats/frame';
import { formatPath } from '../path';
import { labels } from '../wording';
import { chooseFromData } from './data/choose-data';
import { writePath } from './data/describe';
import { treeOf } from './data/tree';
import { findLayers, type Layer } from './layers';
import { bytesOf, type Listing, lineOf, Priority } from './listing';
import { shownText } from './shown-text';
import { chooseFromText } from './text/choose-text';
import { beginningOf, type Whole, wholesOf } from './whole';

export interface SelectJob {
  entry: Entry;
  /** Structured content that says something other than the entry. */
  structured?: Entry | undefined;
  isKept: boolean;
  /** The budget of the reply. */
  maxBytes: number;
  /** About how much room there is for the listings. */
  roomBytes: number;
  parseLimit?: ParseLimit | undefined;
}

/** The listings for the innermost document, and those that stand around them. */
interface Choice {
  before: Listing[];
  listings: Listing[];
  after: Listing[];
  /** How the innermost document was read. */
  format: string | undefined;
}

export interface Selection extends Choice {
  wholes: Whole[];
  /** The receipt counts the units of the innermost document, and `next` leads into it. */
  inner: Pick<Plan, 'lacksText'> & {
    path: string | undefined;
    layout: Pick<Layout, 'unit' | 'count'>;
    byteLength: number;
    /** It looks like data but is read as lines. Later it may parse, and its pages must still count lines. */
    isUnparsed: boolean;
  };
  notes: Array<string | undefined>;
  guard: Frame | undefined;
  /** What the result and the texts in it turned out to be, for the reading tools. */
  plans: Array<{ path: string; plan: Plan }>;
}

/** The share of the room for the values around a result's main text, or for the shape of data that was not kept. */
const OUTER_SHARE = 0.3;
/** The most for the words that a server wrote before its data, and for those after it. */
const FRAME_SHARE = 0.7;

export function selectView({ entry, structured, isKept, maxBytes, ...job }: SelectJob): Selection {
  const layersOf = (part: Entry): Layer[] => findLayers(part, maxBytes, parserFor(job.parseLimit));
  const layers = layersOf(entry);
  const others = structured ? layersOf(structured) : [];
  const documents = [...layers, ...others].map(({ document }) => document);
  const notes = documents.map(({ note }) => note);
  const guard = documents.find((document) => document.guard)?.guard;
  const taken = utf8Bytes(notes.join(' ') + (guard ? guard.before + guard.after : ''));
  const room = Math.max(job.roomBytes / 2, job.roomBytes - taken);

  // Structured content gets what the text does not need, and at least half.
  const ownRoom = structured ? Math.min(entry.byteLength + 100, room / 2) : room;
  const choice = choose(layers, ownRoom, isKept);
  if (structured) {
    const { before, listings, after } = choose(others, room - ownRoom, isKept);
    const title = lineOf(labels.structured(isKept), Priority.Essential);
    const rest = [...before, ...listings, ...after].map((listing) => ({
      ...listing,
      isUnits: false,
    }));
    choice.after.push(title, ...rest);
  }

  const innermost = layers.at(-1) as Layer;
  const { units, note, value, lacksText, isConverted } = innermost.document;
  return {
    ...choice,
    wholes: wholesOf(innermost, ownRoom),
    inner: {
      path: layers.length > 1 ? formatPath(innermost.steps) : undefined,
      layout: { unit: units.layout.unit, count: units.layout.count },
      byteLength: units.byteLength,
      isUnparsed: note !== undefined && !value && !isConverted,
      lacksText,
    },
    notes,
    guard,
    plans: layers.map(({ steps, document }) => ({
      path: formatPath(steps),
      plan: planOf(document, steps.length === 0 ? entry.bytes : undefined),
    })),
  };
}

function choose([layer, ...inner]: readonly Layer[], room: number, isKept: boolean): Choice {
  const { document, data, steps } = layer as Layer;
  const [before, after] = frameOf(document, room * FRAME_SHARE);
  const outline = (maxBytes: number, shownApart?: string): Listing[] =>
    data
      ? chooseFromData(treeOf(data.shape, data.json.bytes), data.json.bytes, maxBytes, shownApart)
      : [];
  const left = (): number => Math.max(room / 2, room - bytesOf([...before, ...after]));

  if (inner[0]) {
    const title = labels.textAt(writePath(formatPath(inner[0].steps)));
    const local = formatPath(inner[0].steps.slice(steps.length));
    before.push(...outline(room * OUTER_SHARE, local), lineOf(title, Priority.Essential));
    const choice = choose(inner, left(), isKept);
    return { ...choice, before: [...before, ...choice.before], after: [...choice.after, ...after] };
  }
  if (!data) {
    const units = shownText(document);
    const [shown, total] = [units.layout.count, document.units.layout.count];
    if (shown < total) after.unshift(lineOf(labels.menusAt(shown + 1, total), Priority.Essential));
    const { format, listings, sections } = chooseFromText({ ...document, units }, left(), isKept);
    // They are cached with the document, so that a search need not find them again.
    if (units === document.units) document.sections = sections;
    return { before, listings, after, format: document.format ?? format };
  }
  const listings = isKept
    ? outline(left())
    : [...outline(left() * OUTER_SHARE), beginningOf(data.json, left())];
  return { before, listings, after, format: document.format };
}

/** The words before and after data. A warning about untrusted data is left to the reply, and a bare code fence out. */
function frameOf({ frame, guard }: Layer['document'], maxBytes: number): [Listing[], Listing[]] {
  if (!frame || guard) return [[], []];
  const isFence = /^(?:```|~~~)\w*$/.test(frame.before);
  const linesOf = (text: string): Listing[] =>
    text ? [lineOf(clipText(text, maxBytes), Priority.Essential)] : [];
  return [
    linesOf(isFence ? '' : frame.before),
    linesOf(isFence && !/\w/.test(frame.after) ? '' : frame.after),
  ];
}
