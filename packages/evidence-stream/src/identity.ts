import { createHash } from 'node:crypto';
import { fingerprint, toJson } from '@x/budget-core';
import { writeRecords } from '@x/budget-core/internal';
import type { EvidenceSection } from './sections';
import { DIGEST_BYTES } from './stream-cursor';

/** What makes a stream this one. A cursor is stale in a stream where any of it differs. */
export interface StreamIdentity {
  /** The tool or job that is paging. */
  workflow?: string | undefined;
  /** What the stream is about, such as a repository or a user. */
  domain?: string | undefined;
  /**
   * A version of the data that changes whenever a record does, such as a commit. Without one, all
   * records are hashed, once per stream.
   */
  generation?: string | undefined;
  /** The other arguments that decided the content. The order of keys makes no difference. */
  inputs?: unknown;
}

const RECORDS_PER_UPDATE = 256;

export function digestStream(
  sections: readonly EvidenceSection[],
  { workflow, domain, generation, inputs }: StreamIdentity,
): Buffer {
  // The sizes catch most changes that a caller's `generation` fails to reflect.
  const sizes = sections.map(({ section, records }) => [section, records.length]);
  const inputsPrint = inputs === undefined ? null : fingerprint(inputs);
  const hash = createHash('sha256').update(
    toJson([workflow, domain, generation, inputsPrint, sizes]),
  );
  if (generation === undefined || generation === null) {
    // The records' exact text counts, key order too: a cursor may point inside one.
    for (const { records } of sections) {
      for (let at = 0; at < records.length; at += RECORDS_PER_UPDATE) {
        hash.update(writeRecords(records, at, at + RECORDS_PER_UPDATE).text).update('\n');
      }
    }
  }
  return hash.digest().subarray(0, DIGEST_BYTES);
}
