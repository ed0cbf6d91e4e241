// A plan is a document with ranges in the place of its stored bytes, so that it is cheap to send
// between threads and to cache.
import { Entry, type EntryCache, type Layout, type StoredEntry } from '@x/budget-core';
import { heapBytesOf } from '../formats/sections';
import { asLines, type Document, plainDocument, understand } from './document';
import { type ParseLimit, parserFor } from './parsing';
import { type Cut, cutFrom, type Readable } from './readable';
import { wholeRow } from './rows';

/** Bytes that were made from the part, or else a range of it. */
type Place = ({ own: Buffer } | { start: number; end: number }) & { layout: Layout };

export interface Plan extends Document<Place> {
  /** Where the part lies in what holds it. Without this, it is all of that. */
  cut?: Cut | undefined;
}

interface UnderstandJob {
  part: Entry;
  /** As what its format says, as lines whatever it holds, or as the string of its one line. */
  reading: 'value' | 'lines' | 'line';
  parseLimit?: ParseLimit | undefined;
}

/** About what V8 takes for an item in a list of numbers, and for a string beside its characters. */
const NUMBER_BYTES = 8;
const LABEL_BYTES = 32;

export function understandPart({ part, reading, parseLimit }: UnderstandJob): Plan {
  if (reading === 'lines') return planOf(plainDocument(asLines(part)), part.bytes);
  const entry = reading === 'line' ? lineAsString(part) : part;
  return planOf(understand(entry, parserFor(parseLimit)), part.bytes);
}

function lineAsString({ kind, bytes }: Entry): Entry {
  const line = wholeRow(bytes, { start: 0, end: bytes.length }, 'lines');
  return new Entry(kind, Buffer.from(JSON.stringify(line)));
}

/** `whole` is the part's own bytes. Without it, the plan keeps all that it needs. */
export function planOf(document: Document<Entry>, whole: Buffer | undefined): Plan {
  const { source, value, units, ...facts } = document;
  const placeOf = ({ bytes, layout }: Entry): Place => {
    const start = bytes.byteOffset - (whole?.byteOffset ?? 0);
    const end = start + bytes.length;
    const isRange = bytes.buffer === whole?.buffer && start >= 0 && end <= whole.length;
    return isRange ? { start, end, layout } : { own: bytes, layout };
  };
  return {
    ...facts,
    source: placeOf(source),
    value: value && placeOf(value),
    units: placeOf(units),
  };
}

/** The plan of {@link plainDocument}, for which no bytes have to be read. */
export function plainPlan(byteLength: number, layout: Layout): Plan {
  return plainDocument({ start: 0, end: byteLength, layout });
}

/** `outer` gives what holds the part, and is asked only if the plan has a range of that. */
export async function documentOf(
  { cut, source, value, units, ...facts }: Plan,
  kind: string,
  outer: () => Promise<Readable>,
): Promise<Document> {
  const attach = async (place: Place): Promise<StoredEntry> => {
    if ('own' in place) return new Entry(kind, place.own, place.layout);
    const whole = await outer();
    return cutFrom(cut ? cutFrom(whole, cut) : whole, place) as StoredEntry;
  };
  return {
    ...facts,
    source: await attach(source),
    value: value && (await attach(value)),
    units: await attach(units),
  };
}

export function recallPlan(
  cache: EntryCache | undefined,
  ref: string,
  key: string,
): Plan | undefined {
  return cache?.get(ref, `plan ${key}`) as Plan | undefined;
}

export function rememberPlan(
  cache: EntryCache | undefined,
  ref: string,
  key: string,
  plan: Plan,
): void {
  const { source, value, units, items, sections = [], leftOut = [], frame, guard } = plan;
  const held = new Set<{ byteLength: number }>();
  for (const place of [source, value, units]) {
    if (place) held.add(place.layout.marks);
    if (place && 'own' in place) held.add(place.own.buffer);
  }
  const listed =
    ((items?.starts.length ?? 0) + leftOut.length) * NUMBER_BYTES +
    (items?.labels ?? []).reduce((sum, label) => sum + LABEL_BYTES + label.length, 0) +
    heapBytesOf(sections) +
    JSON.stringify([frame, guard]).length;
  const bytes = [...held].reduce((sum, { byteLength }) => sum + byteLength, listed);
  cache?.set(ref, `plan ${key}`, plan, bytes);
}
