import {
  BudgetError,
  type Fragment,
  fitCount,
  jsonBytes,
  readFragment,
  readFromBytes,
  toJson,
  utf8Bytes,
} from '@x/budget-core';
import { type SizedText, takeWritten, writeEvidence } from './evidence-text';
import { countRecords, fillRuns } from './fill';
import { buildReceipt, type EvidenceReceipt, type ReceiptBasis } from './receipt';
import {
  type EvidenceStreamPosition,
  type Run,
  sectionAt,
  seek,
  seekAfter,
  shortenRuns,
} from './sections';
import { CURSOR_PLACEHOLDER, type PageLimits, type StreamPosition } from './stream-cursor';

/** A piece of the JSON of the record at `offset` in `section`. */
export interface EvidenceFragment extends Fragment {
  section: string;
  offset: number;
}

/** A page that lacks only its cursor. */
export interface Draft {
  receipt: EvidenceReceipt;
  evidence: SizedText;
  fragment?: EvidenceFragment;
  next: StreamPosition | undefined;
}

export interface PageRequest extends PageLimits, ReceiptBasis {
  envelope: ((cursor: string | undefined) => object) | undefined;
  measure: ((text: string) => number) | undefined;
  recordBytes(position: EvidenceStreamPosition): Buffer;
}

const NO_EVIDENCE: SizedText = { text: '', bytes: 0 };

/** The least JSON that surrounds a page's evidence, not counting its list of sections. */
const MIN_FRAME_BYTES = '{"receipt":{"state":"partial","included":[],"omitted":[]},"evidence":}'
  .length;

/** The fullest page from `start` on: whole records if one fits, or else a fragment. */
export function draftPage(request: PageRequest, start: StreamPosition | undefined): Draft {
  const whole = start?.byteOffset === 0 ? draftRecords(request, start) : undefined;
  if (start) return whole ?? draftFragment(request, start);

  const receipt = buildReceipt(request, [], undefined);
  const empty = { receipt, evidence: NO_EVIDENCE, next: undefined };
  if (sizeOf(request, empty) <= request.maxBytes) return empty;
  throw new BudgetError('BUDGET_TOO_SMALL', 'The envelope alone is larger than the budget.');
}

/** The final JSON of a page. */
export function writePage(request: PageRequest, draft: Draft, cursor?: string): SizedText {
  const fields = request.envelope?.(cursor);
  if (fields && ('receipt' in fields || 'evidence' in fields || 'fragment' in fields)) {
    throw new BudgetError(
      'INVALID_ARGUMENT',
      'An envelope cannot have a field named receipt, evidence or fragment.',
    );
  }
  const { receipt, evidence, fragment } = draft;
  // Spreading the receipt instead makes a small page a tenth slower.
  const { state, included, sections, moreSections, omitted, moreOmitted } = receipt;
  const own = {
    receipt: { state, included, sections, moreSections, omitted, moreOmitted, cursor },
    fragment,
  };
  const frame = fields ? toJson({ ...own, ...fields }) : JSON.stringify(own);
  const opening = `${frame.slice(0, -1)},"evidence":{`;
  return { text: `${opening}${evidence.text}}}`, bytes: utf8Bytes(opening) + evidence.bytes + 2 };
}

function draftRecords(request: PageRequest, start: EvidenceStreamPosition): Draft | undefined {
  const { sections, progress, maxBytes, maxItems } = request;
  const room = maxBytes - MIN_FRAME_BYTES - jsonBytes(progress);
  const runs = fillRuns(sections, start, room, maxItems, takeWritten);

  let fitting: Draft | undefined;
  fitCount(countRecords(runs), maxBytes, (count) => {
    const kept = shortenRuns(runs, count);
    const included = kept.map((run) => sectionAt(sections, run.sectionIndex).section);
    const next = seekAfter(sections, kept.at(-1) as Run);
    const draft = {
      receipt: buildReceipt(request, included, next, count === maxItems),
      evidence: writeEvidence(sections, kept),
      next: next && { ...next, byteOffset: 0 },
    };
    const bytes = sizeOf(request, draft);
    if (bytes <= maxBytes) fitting = draft;
    return bytes;
  });
  return fitting;
}

function draftFragment(request: PageRequest, start: StreamPosition): Draft {
  const { sections, maxBytes } = request;
  const { sectionIndex, offset, byteOffset } = start;
  const { section } = sectionAt(sections, sectionIndex);
  const following = seek(sections, sectionIndex, offset + 1);
  const bytes = request.recordBytes(start);

  const reading = readFragment<Draft>(
    { start: 0, end: bytes.length },
    {
      byteOffset,
      maxBytes,
      sizeOf: (draft) => sizeOf(request, draft),
      render: (fragment, nextByteOffset) => {
        const next =
          nextByteOffset === undefined
            ? following && { ...following, byteOffset: 0 }
            : { sectionIndex, offset, byteOffset: nextByteOffset };
        const receipt = buildReceipt(request, [section], next);
        return { receipt, evidence: NO_EVIDENCE, fragment: { section, offset, ...fragment }, next };
      },
    },
  );
  return readFromBytes(bytes, reading);
}

function sizeOf(request: PageRequest, draft: Draft): number {
  const { text, bytes } = writePage(request, draft, draft.next && CURSOR_PLACEHOLDER);
  return request.measure ? Math.max(bytes, request.measure(text)) : bytes;
}
