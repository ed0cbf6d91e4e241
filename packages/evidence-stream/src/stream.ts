import type { AsJson } from '@x/budget-core';
import { readNumber, readOptions, type WithNumerics, wrongType } from '@x/budget-core/internal';
import { isBlankCursor } from './blank-cursor';
import { digestStream, type StreamIdentity } from './identity';
import { encodeRecord } from './large-record';
import { clampResponseBytes, resolveMaxItems } from './limits';
import { type Draft, draftPage, type EvidenceFragment, type PageRequest, writePage } from './page';
import { describeProgress, type EvidenceReceipt } from './receipt';
import {
  type EvidenceStreamPosition,
  type ReadonlySection,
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

/** Records by the name of their section, as their JSON reads back. A section that has none is absent. */
export type Evidence<Section extends ReadonlySection = ReadonlySection> = {
  [Each in Section as Each['section']]?: Array<AsJson<Each['records'][number]>>;
};

/** What a page's `text` parses to, beside the fields of your envelope. */
export interface PageJson<Section extends ReadonlySection = ReadonlySection> {
  receipt: EvidenceReceipt;
  /** The whole records on this page. */
  evidence: Evidence<Section>;
  /** A piece of a record that no page can hold. `joinPages` puts it together. */
  fragment?: EvidenceFragment | undefined;
}

export interface StreamPage<Section extends ReadonlySection = ReadonlySection>
  extends PageJson<Section> {
  /** The page as JSON, within the budget. This is what to send. */
  text: string;
  /** Continues the stream, on its own. Absent on the last page. */
  cursor?: string;
}

export interface EvidenceStream<Section extends ReadonlySection = ReadonlySection> {
  /** One page. Throws `CURSOR_INVALID`, `CURSOR_STALE`, `BUDGET_TOO_SMALL` or `RESULT_TOO_LARGE`. */
  page(options?: WithNumerics<PageOptions>): StreamPage<Section>;
}

/**
 * Pages sections of records within a byte budget, keeping no state between pages: a stream made
 * again from the same data accepts the cursors of this one. The lists are copied but the records
 * are not, so do not change a record while its stream is in use.
 */
export function createEvidenceStream<Name extends string, Section extends ReadonlySection<Name>>(
  source: readonly Section[],
  streamOptions?: EvidenceStreamOptions,
): EvidenceStream<Section> {
  requireSections(source);
  const options = readOptions(streamOptions);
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
    if (!large || large.record !== record) large = { record, bytes: encodeRecord(record) };
    return large.bytes;
  };

  return {
    page(pageOptions) {
      const { cursor, maxItems, envelope, measure, ...rest } = readOptions(pageOptions);
      const maxBytes = readNumber('maxBytes', rest.maxBytes);
      if (measure && typeof measure !== 'function') throw wrongType('measure', 'a function');
      if (envelope && Object(envelope) !== envelope) throw wrongType('envelope', 'an object');
      const resumed = isBlankCursor(cursor)
        ? undefined
        : decodeStreamCursor(cursor, digest(), keys);
      const wantedBytes = Number.isFinite(maxBytes) ? maxBytes : resumed?.maxBytes;
      const limits = {
        maxBytes: Math.min(clampResponseBytes(wantedBytes), resumed?.maxBytes ?? Infinity),
        maxItems: Math.min(resolveMaxItems(maxItems), resumed?.maxItems ?? Infinity),
      };
      const first = seek(sections, 0, 0);
      const start = resumed ?? (first && { ...first, byteOffset: 0 });
      const request: PageRequest = {
        maxBytes: limits.maxBytes,
        maxItems: limits.maxItems,
        sections,
        progress: describeProgress(sections, start, limits.maxBytes),
        recordBytes,
        measure,
        envelope: typeof envelope === 'function' ? envelope : envelope && (() => envelope),
      };
      const draft = draftPage(request, start);
      const next = draft.next && encodeStreamCursor({ ...draft.next, ...limits }, digest(), keys);
      return pageOf(writePage(request, draft, next).text, draft, next);
    },
  };
}

function pageOf<Section extends ReadonlySection>(
  text: string,
  { receipt, fragment }: Draft,
  cursor: string | undefined,
): StreamPage<Section> {
  let evidence: Evidence<Section> | undefined;
  const page: StreamPage<Section> = {
    text,
    receipt,
    // Most callers only send the text, so it is parsed when someone asks.
    get evidence() {
      evidence ??= JSON.parse(text).evidence;
      return evidence as Evidence<Section>;
    },
  };
  if (fragment) page.fragment = fragment;
  if (cursor) page.cursor = receipt.cursor = cursor;
  return page;
}
