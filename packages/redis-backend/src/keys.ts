// The stored layout. `docs/stored-formats.md` specifies it; any change needs a new version.
import { createHash } from 'node:crypto';

const LAYOUT_VERSION = 'v1';

interface ScopeKeys {
  /** A list of the scope's records, oldest first. */
  order: string;
  head(ref: string): string;
  body(ref: string): string;
}

/**
 * A scope appears only as a digest of fixed length, so no name can reach another scope's keys, and
 * no user id is written to Redis. UTF-16 keeps names apart that differ in a lone surrogate. The
 * braces put all of a scope's keys on one node of a cluster.
 */
export function scopeKeys(keyPrefix: string, scope: string): ScopeKeys {
  const digest = createHash('sha256').update(scope, 'utf16le').digest('hex');
  const base = `${keyPrefix}:${LAYOUT_VERSION}:{${digest}}`;
  return {
    order: `${base}:order`,
    head: (ref) => `${base}:head:${ref}`,
    body: (ref) => `${base}:body:${ref}`,
  };
}
