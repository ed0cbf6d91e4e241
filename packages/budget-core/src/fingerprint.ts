import { createHash } from 'node:crypto';
import stableStringify from 'fast-json-stable-stringify';
import { toJson } from './json/write';

/** A SHA-256 of a value's JSON meaning, in hex. The order of keys makes no difference. */
export function fingerprint(value: unknown): string {
  const canonical = stableStringify(JSON.parse(toJson(value)));
  return createHash('sha256').update(canonical).digest('hex');
}
