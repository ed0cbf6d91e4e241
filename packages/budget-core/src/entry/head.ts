// The stored form of an entry's description. `docs/stored-formats.md` specifies it; any change
// needs a new version and a way to read the old one.
import { BudgetError } from '../errors';
import type { StoredEntry } from './entry';
import type { Layout } from './layout';

type EntryHead = Omit<StoredEntry, 'read'>;

const VERSION = 1;
const PREFIX_BYTES = 5;

/** The formats of version 1, each with the units that it can have. */
const UNITS = new Map<unknown, readonly unknown[]>([
  ['json', ['items', 'keys']],
  ['jsonl', ['items']],
  ['text', ['lines']],
  ['blocks', ['items']],
]);

/** The version, the length of the JSON part, the JSON part, and then the index. */
export function encodeHead({ kind, byteLength, layout, structuredRef }: EntryHead): Buffer {
  const { format, unit, count, start, marks } = layout;
  const json = Buffer.from(
    JSON.stringify({ kind, byteLength, format, unit, count, start, structuredRef }),
  );
  const marksStart = PREFIX_BYTES + json.length;
  const head = Buffer.alloc(marksStart + marks.byteLength);
  head.writeUInt8(VERSION);
  head.writeUInt32LE(json.length, 1);
  json.copy(head, PREFIX_BYTES);
  for (const [i, value] of marks.entries()) head.writeUInt32LE(value, marksStart + i * 4);
  return head;
}

export function decodeHead(head: Buffer): EntryHead {
  if (head[0] !== VERSION) {
    throw new BudgetError(
      'STORE_UNAVAILABLE',
      `The result is stored in format ${head[0]}, and this version reads format ${VERSION}.`,
    );
  }
  try {
    const described = decodeVersion1(head);
    if (isSound(described)) return described;
  } catch {
    // What cannot be parsed is reported like what makes no sense.
  }
  throw new BudgetError(
    'STORE_UNAVAILABLE',
    'The stored description of the result is damaged, or names an unknown format.',
  );
}

/** Readers trust a layout, so one that they could not follow is stopped here. */
function isSound({ kind, byteLength, layout }: EntryHead): boolean {
  const { format, unit, count, start, marks } = layout;
  return (
    typeof kind === 'string' &&
    UNITS.get(format)?.includes(unit) === true &&
    [byteLength, count, start].every((number) => Number.isSafeInteger(number) && number >= 0) &&
    marks.length % 3 === 0 &&
    (marks.at(-3) ?? -1) === count - 1 &&
    (marks.at(-1) ?? start) <= byteLength &&
    isAscending(layout)
  );
}

/** Whether each mark lies after the one before, with at least a byte for each unit between them. */
function isAscending({ marks, start }: Layout): boolean {
  for (let i = 0; i < marks.length; i += 3) {
    const unitStart = marks[i + 1] as number;
    const between = (marks[i] as number) - (i > 0 ? (marks[i - 3] as number) : -1) - 1;
    const gapBytes = unitStart - (i > 0 ? (marks[i - 1] as number) : start);
    if (between < 0 || gapBytes < between || (marks[i + 2] as number) < unitStart) return false;
  }
  return true;
}

function decodeVersion1(head: Buffer): EntryHead {
  const marksStart = PREFIX_BYTES + head.readUInt32LE(1);
  const { kind, byteLength, structuredRef, ...rest } = JSON.parse(
    head.toString('utf8', PREFIX_BYTES, marksStart),
  );
  const view = new DataView(head.buffer, head.byteOffset + marksStart, head.length - marksStart);
  const marks = new Uint32Array(view.byteLength / 4);
  for (let i = 0; i < marks.length; i++) marks[i] = view.getUint32(i * 4, true);
  return { kind, byteLength, layout: { ...rest, marks }, ...(structuredRef && { structuredRef }) };
}
