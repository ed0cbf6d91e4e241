import { BudgetError } from '@x/budget-core';
import { EVIDENCE_STREAM_PROTOCOL } from './limits';
import type { EvidenceStreamPosition } from './sections';
import { type CursorKeys, SIGNATURE_BYTES, seal, unseal } from './signer';

/** Where a stream continues. `byteOffset` is above 0 inside a record that comes in fragments. */
export interface StreamPosition extends EvidenceStreamPosition {
  byteOffset: number;
}

export interface PageLimits {
  maxBytes: number;
  maxItems: number;
}

// The version, five 32-bit numbers, and the digest of everything else that identifies the stream.
const FIELDS = ['sectionIndex', 'offset', 'byteOffset', 'maxBytes', 'maxItems'] as const;
const DIGEST_START = 1 + FIELDS.length * 4;
export const DIGEST_BYTES = 11;
const MAX_FIELD = 0xffffffff;

/** Every stream cursor has this length, so a page is measured without signing one. */
export const CURSOR_PLACEHOLDER: string = Buffer.alloc(
  DIGEST_START + DIGEST_BYTES + SIGNATURE_BYTES,
).toString('base64url');

export function encodeStreamCursor(
  state: StreamPosition & PageLimits,
  digest: Buffer,
  keys: CursorKeys,
): string {
  const payload = Buffer.allocUnsafe(DIGEST_START + DIGEST_BYTES);
  let at = payload.writeUInt8(EVIDENCE_STREAM_PROTOCOL);
  for (const field of FIELDS) at = payload.writeUInt32BE(Math.min(state[field], MAX_FIELD), at);
  payload.set(digest, at);
  return seal('stream', payload, keys);
}

export function decodeStreamCursor(
  cursor: unknown,
  digest: Buffer,
  keys: CursorKeys,
): StreamPosition & PageLimits {
  const payload = unseal('stream', cursor, keys)?.payload;
  if (payload?.[0] !== EVIDENCE_STREAM_PROTOCOL) {
    throw new BudgetError(
      'CURSOR_INVALID',
      'The cursor is damaged or was not issued here. Start again without a cursor.',
    );
  }
  if (!digest.equals(payload.subarray(DIGEST_START))) {
    throw new BudgetError(
      'CURSOR_STALE',
      'The cursor is stale: the data or the inputs have changed. Start again without a cursor.',
    );
  }
  const state = { sectionIndex: 0, offset: 0, byteOffset: 0, maxBytes: 0, maxItems: 0 };
  for (const [i, field] of FIELDS.entries()) state[field] = payload.readUInt32BE(1 + i * 4);
  return state;
}
