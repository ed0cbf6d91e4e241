// Serves a rewritten program its data. The program asks for a piece by writing to stderr, and then
// reads it with `input`. It can ask for the same piece again.
//
// Rows come in batches of `[distinct rows, runs]`, so that equal rows share jq's memory. A run is a
// string in which each character is the index of a distinct row. jq decodes characters far quicker
// than it parses numbers.
import { Byte } from '@x/budget-core/internal';
import { ByteSink } from '../../byte-sink';
import { DistinctRows } from '../data/distinct-rows';
import type { Part } from '../data/parts';
import { projectorOf } from '../data/projection';
import { mended } from '../data/values';
import { footprintOf, requireRoom, SLOT_BYTES } from '../jq/footprint';
import { REQUEST_MARK } from '../jq/streams';
import { printStages } from '../program/filter';
import { itemsOf, type Need, needOf } from '../program/needs';
import { countOf, type Rows } from './rows';

/** The character for the index 0. From here on, every code point is valid in a string and takes four bytes. */
const FIRST_CODE = 0x10000;
const MAX_DISTINCT_ROWS = 0x110000 - FIRST_CODE;
/** A batch of this many rows takes jq about a MiB as indexes. */
const MAX_BATCH_ROWS = 2 ** 16;

const END = Buffer.from('null\n');

/** A parse error halts jq, because a `try` in the model's program must not be able to catch it. */
const DEFINITIONS = `
def __piece($source): "${REQUEST_MARK}\\($source) \\(.)" | stderr | try input catch ("jq: parse error: \\(.)" | halt_error);
def __batches($source): label $__end | range(infinite) | __piece($source) | if . then . else break $__end end;
def __run($rows): $rows[explode[] - ${FIRST_CODE}];
`;

export class Feed {
  readonly batchBytes: number;
  readonly #sources: Array<(piece: number) => Buffer> = [];

  constructor(batchBytes: number) {
    this.batchBytes = batchBytes;
  }

  /** Adds the definitions that the code from `value` and `items` relies on. */
  complete(code: string): string {
    return DEFINITIONS + code;
  }

  serve(request: string): Buffer {
    const [source = 0, piece = 0] = request.split(' ').map(Number);
    return this.#sources[source]?.(piece) as Buffer;
  }

  /** Code that gives what is needed of a part, as one value. */
  value({ json, start }: Part, need: Need): string {
    const source = this.#sources.push(() => {
      const sink = new ByteSink();
      projectorOf(json, need, sink)(start);
      sink.byte(Byte.Newline);
      requireRoom(footprintOf(sink.bytes));
      return mended(sink.bytes);
    });
    return `(0 | __piece(${source - 1}))`;
  }

  /** Code that gives the items one by one. `areKept` says that jq will hold them all at once. */
  items(rows: Rows, wanted: Need, areKept = false): string {
    const { groups, stages } = rows;
    const itemNeed = needOf(stages, wanted);
    const need = groups ? needOf(groups.stages, itemsOf(itemNeed)) : itemNeed;
    const isHeld = areKept && stages.length === 0 && !groups?.stages.length;
    const firsts = [0];
    const source = this.#sources.push((piece) => {
      const first = firsts[piece] as number;
      if (first === countOf(rows)) return END;
      const { bytes, next } = batchOf(rows, need, first, isHeld ? Infinity : this.batchBytes);
      firsts[piece + 1] = next;
      requireRoom(footprintOf(bytes) + (isHeld ? rows.starts.length * SLOT_BYTES : 0));
      return mended(bytes);
    });
    const run = groups ? `[__run($__rows) | ${printStages(groups.stages)}]` : '__run($__rows)';
    const each = stages.length > 0 ? ` | ${printStages(stages)}` : '';
    return `(__batches(${source - 1}) | .[0] as $__rows | .[1][] | ${run}${each})`;
  }
}

/** The batch that begins with this row or group. A group is never split. */
function batchOf(
  rows: Rows,
  need: Need,
  first: number,
  maxBytes: number,
): { bytes: Buffer; next: number } {
  const { json, starts, groups } = rows;
  const distinct = new DistinctRows(json, need, Byte.Comma);
  const runs = new ByteSink();
  const count = countOf(rows);
  const firstRow = groups ? (groups.ends[first - 1] ?? 0) : first;
  const maxRows = maxBytes === Infinity ? Infinity : MAX_BATCH_ROWS;
  let next = first;
  let row = firstRow;
  do {
    if (next > first && (groups || (row - firstRow) % MAX_BATCH_ROWS === 0)) runs.text('","');
    const end = groups ? (groups.ends[next] as number) : row + 1;
    for (; row < end; row++) runs.codePoint(FIRST_CODE + distinct.add(starts[row] as number));
    next++;
  } while (
    next < count &&
    distinct.sink.length < maxBytes &&
    distinct.count < MAX_DISTINCT_ROWS &&
    row - firstRow < maxRows
  );
  if (distinct.count > MAX_DISTINCT_ROWS) requireRoom(Infinity);
  const pieces = ['[[', distinct.sink.bytes.subarray(0, -1), '],["', runs.bytes, '"]]\n'];
  const buffers = pieces.map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece));
  return { bytes: Buffer.concat(buffers), next };
}
