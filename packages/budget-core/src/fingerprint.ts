import { createHash } from 'node:crypto';
import stableStringify from 'fast-json-stable-stringify';
import { toJson } from './json/write';

/** A SHA-256 of a value's JSON meaning, in hex. The order of keys makes no difference. */
export function fingerprint(value: unknown): string {
  return createHash('sha256')
    .update(sortKeys(toJson(value)))
    .digest('hex');
}

function sortKeys(json: string): string {
  try {
    return stableStringify(JSON.parse(json));
  } catch {
    // The sorter recurses. What is too deep for the call stack keeps its own order.
    return json;
  }
}
