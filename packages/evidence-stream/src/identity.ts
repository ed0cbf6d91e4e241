import { createHash, type Hash } from 'node:crypto';
import { fingerprint, toJson } from '@x/budget-core';
import { MAX_RESULT_BYTES, writeBatches } from '@x/budget-core/internal';
import { recordTooLarge } from './large-record';
import type { ReadonlySection } from './sections';
import { DIGEST_BYTES } from './stream-cursor';

/** What makes a stream this one. A cursor is stale in a stream where any of it differs. */
export interface StreamIdentity {
  /** The tool or job that is paging. */
  workflow?: string | undefined;
  /** What the stream is about, such as a repository or a user. */
  domain?: string | undefined;
  /**
   * A version of the data that changes whenever a record does, such as a commit. Without one, or
   * with a blank one, all records are hashed, once per stream.
   */
  generation?: string | undefined;
  /** The other arguments that decided the content. The order of keys makes no difference. */
  inputs?: unknown;
}

/** Line breaks come at fixed records, so the hash does not depend on how the writer batches them. */
const RECORDS_PER_LINE = 256;

export function digestStream(
  sections: readonly ReadonlySection[],
  { workflow, domain, generation: given, inputs }: StreamIdentity,
): Buffer {
  // A blank generation, as from an unset environment variable, does not identify the data.
  const generation = String(given ?? '').trim() === '' ? undefined : given;
  // The sizes catch most changes that a caller's `generation` fails to reflect.
  const sizes = sections.map(({ section, records }) => [section, records.length]);
  const inputsPrint = inputs === undefined ? null : fingerprint(inputs);
  const hash = createHash('sha256').update(
    toJson([workflow, domain, generation, inputsPrint, sizes]),
  );
  if (generation === undefined) {
    // The records' exact text counts, key order too: a cursor may point inside one.
    hashRecords(hash, sections);
  }
  return hash.digest().subarray(0, DIGEST_BYTES);
}

/** The hash is given lines of records that are joined by commas. */
function hashRecords(hash: Hash, sections: readonly ReadonlySection[]): void {
  // If records refer to each other, the JSON of each holds all of them. That is quadratic, so it is capped.
  let cyclicBytes = 0;
  for (const { records } of sections) {
    for (let at = 0; at < records.length; ) {
      const end = Math.min(records.length, at - (at % RECORDS_PER_LINE) + RECORDS_PER_LINE);
      const batches = writeBatches(records, at, end, MAX_RESULT_BYTES - cyclicBytes);
      if (batches.length === 0) throw recordTooLarge();
      for (const { text, bytes, count } of batches) {
        at += count;
        if (typeof text !== 'string' && text.hasCycle) cyclicBytes += bytes;
        hash.update(typeof text === 'string' ? text : text.toBuffer());
        hash.update(at < end ? ',' : '\n');
      }
    }
  }
}
