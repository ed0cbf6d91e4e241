// The stored layout. `docs/stored-formats.md` specifies it; any change needs a new version.
import { createHash } from 'node:crypto';

const LAYOUT_VERSION = 'v1';

export interface RecordKeys {
  /** A list of the scope's records, oldest first. */
  order: string;
  head: string;
  body: string;
}

/**
 * A scope appears only as a digest of fixed length, so no name can reach another scope's keys, and
 * no user id is written to Redis. UTF-16 keeps names apart that differ in a lone surrogate. The
 * braces put all of a scope's keys on one node of a cluster.
 */
export function recordKeys(keyPrefix: string, scope: string, ref: string): RecordKeys {
  const digest = createHash('sha256').update(scope, 'utf16le').digest('hex');
  const base = `${keyPrefix}:${LAYOUT_VERSION}:{${digest}}`;
  return { order: `${base}:order`, head: `${base}:head:${ref}`, body: `${base}:body:${ref}` };
}
