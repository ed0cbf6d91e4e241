import { encodeText, toJson } from '@x/budget-core';
import { isBlankCursor } from './blank-cursor';
import { digestStream, type StreamIdentity } from './identity';
import { clampResponseBytes, resolveMaxItems } from './limits';
import { draftPage, type PageRequest, writePage } from './page';
import type { EvidenceReceipt } from './receipt';
import {
  type EvidenceSection,
  type EvidenceStreamPosition,
  requireSections,
  sectionAt,
  seek,
} from './sections';
import { type CursorKeys, resolveKeys } from './signer';
import { decodeStreamCursor, encodeStreamCursor } from './stream-cursor';

export interface EvidenceStreamOptions extends StreamIdentity {
  /** Give every replica the same keys. Default: one random key per process. */
  cursorKeys?: CursorKeys | undefined;
}

export interface PageOptions {
  /** From the page before. Absent, `null`, empty or whitespace, it starts the stream. */
  cursor?: string | null | undefined;
  /** Clamped to 4..220 KiB. Default: 48 KiB. With a cursor, it can only lower the cursor's. */
  maxBytes?: number | undefined;
  /** The most records on the page. Default: no limit. With a cursor, it can only lower it. */
  maxItems?: number | undefined;
  /** Your own fields for the page's JSON, or a function that makes them from its cursor. */
  envelope?: Record<string, unknown> | ((cursor: string | undefined) => object) | undefined;
  /** The bytes that `text` will take where you embed it, such as in an MCP text block. */
  measure?: ((text: string) => number) | undefined;
}

export interface StreamPage {
  /** Final JSON within the budget: `{ receipt, evidence }`, and `fragment` inside a large record. */
  text: string;
  /** The receipt that `text` holds. */
  receipt: EvidenceReceipt;
  /** Continues the stream, on its own. Absent on the last page. */
  cursor?: string;
}

export interface EvidenceStream {
  /** One page. Throws `CURSOR_INVALID`, `CURSOR_STALE` or `BUDGET_TOO_SMALL`. */
  page(options?: PageOptions): StreamPage;
}

/**
 * Pages sections of records within a byte budget, keeping no state between pages: a stream made
 * again from the same data accepts the cursors of this one. The lists are copied but the records
 * are not, so do not change a record while its stream is in use.
 */
export function createEvidenceStream(
  source: readonly EvidenceSection[],
  options: EvidenceStreamOptions = {},
): EvidenceStream {
  requireSections(source);
  const keys = resolveKeys(options.cursorKeys);
  const sections = source.map(({ section, records }) => ({ section, records: records.slice() }));

  // A stream that fits one page never needs its digest.
  let knownDigest: Buffer | undefined;
  const digest = (): Buffer => {
    knownDigest ??= digestStream(sections, options);
    return knownDigest;
  };

  // A large record is written once, not once for each of its fragments.
  let large: { record: unknown; bytes: Buffer } | undefined;
  const recordBytes = ({ sectionIndex, offset }: EvidenceStreamPosition): Buffer => {
    const record = sectionAt(sections, sectionIndex).records[offset];
    if (!large || large.record !== record) large = { record, bytes: encodeText(toJson(record)) };
    return large.bytes;
  };

  return {
    page({ cursor, maxBytes, maxItems, envelope, measure } = {}) {
      const resumed = isBlankCursor(cursor)
        ? undefined
        : decodeStreamCursor(cursor, digest(), keys);
      const wantedBytes = Number.isFinite(maxBytes) ? maxBytes : resumed?.maxBytes;
      const limits = {
        maxBytes: Math.min(clampResponseBytes(wantedBytes), resumed?.maxBytes ?? Infinity),
        maxItems: Math.min(resolveMaxItems(maxItems), resumed?.maxItems ?? Infinity),
      };
      const request: PageRequest = {
        maxBytes: limits.maxBytes,
        maxItems: limits.maxItems,
        sections,
        recordBytes,
        measure,
        envelope: typeof envelope === 'function' ? envelope : envelope && (() => envelope),
      };
      const first = seek(sections, 0, 0);
      const draft = draftPage(request, resumed ?? (first && { ...first, byteOffset: 0 }));
      if (!draft.next) return { text: writePage(request, draft).text, receipt: draft.receipt };

      const next = encodeStreamCursor({ ...draft.next, ...limits }, digest(), keys);
      const { text } = writePage(request, draft, next);
      return { text, receipt: { ...draft.receipt, cursor: next }, cursor: next };
    },
  };
}
