import { clampResponseBytes, EVIDENCE_STREAM_PROTOCOL } from './limits';
import { type CursorKeys, resolveKeys, seal, unseal } from './signer';

/** What a cursor says. The names are short because a cursor counts against the page's budget. */
export interface EvidenceCursorPayload {
  /** {@link EVIDENCE_STREAM_PROTOCOL}. */
  v: number;
  /** The workflow that is paging. */
  w: string;
  /** The domain that was asked for. */
  d: string;
  /** The generation of the data. */
  g: string;
  /** A fingerprint of the other inputs that decide the stream's content. */
  x: string;
  /** The index of the section to continue in. */
  s: number;
  /** The offset to continue at in that section. */
  o: number;
  /** The budget in bytes. */
  b: number;
  /** The most records on a page. */
  m: number;
  /** The ref that a repair is based on, or the empty string. */
  r: string;
  /** The signature of the other fields. */
  f: string;
}

/** Signs the payload as given, and returns an opaque, URL-safe cursor. */
export function encodeEvidenceCursor(
  payload: Omit<EvidenceCursorPayload, 'f'>,
  keys?: CursorKeys,
): string {
  const { v, w, d, g, x, s, o, b, m, r } = payload;
  // Numbers go as text, because JSON has no spelling for an unlimited `m`.
  const fields = [[v, s, o, b, m].map(String), [w, d, g, x, r]];
  return seal('declared', Buffer.from(JSON.stringify(fields)), resolveKeys(keys));
}

/**
 * The payload of a cursor signed with one of `keys`. Gives `undefined` if the string was changed
 * in any way, or if its version, position or budget is not one that a page can have. So does
 * a blank cursor, which `isBlankCursor` tells from a damaged one.
 */
export function decodeEvidenceCursor(
  value?: string | null,
  keys?: CursorKeys,
): EvidenceCursorPayload | undefined {
  const opened = unseal('declared', value, resolveKeys(keys));
  if (!opened) return undefined;
  const [numbers, texts] = JSON.parse(opened.payload.toString());
  const [v, s, o, b, m] = numbers.map(Number);
  const [w, d, g, x, r] = texts;

  const isValid =
    v === EVIDENCE_STREAM_PROTOCOL &&
    b === clampResponseBytes(b) &&
    m >= 0 &&
    [s, o].every((index) => Number.isSafeInteger(index) && index >= 0) &&
    texts.every((text: unknown) => typeof text === 'string');
  if (!isValid) return undefined;
  return { v, w, d, g, x, s, o, b, m, r, f: opened.signature.toString('base64url') };
}
