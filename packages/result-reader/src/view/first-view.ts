import { type Entry, fitText, utf8Bytes } from '@x/budget-core';
import { SAFE_QUERY_BYTES } from '../limits';
import { expandCall, type Receipt, type ReplyBudget, replyBytes, writeReply } from '../reply';
import { labels, type NotKeptReason, notes } from '../wording';
import type { Room, ViewBody } from './body';
import { jsonBody } from './json-body';
import { textBody } from './text-body';

/** What became of a result: it has a ref, or it was not kept. */
export type Custody = { ref: string } | { ref: null; reason: NotKeptReason };

export interface FirstViewOptions extends ReplyBudget {
  /** More fields for the receipt. */
  fields?: Record<string, unknown> | undefined;
  /** Structured content that says something other than the entry. It is outlined as well. */
  structured?: Entry | undefined;
}

/**
 * What a model sees in place of a large result: a receipt, and then the shape and first rows of
 * JSON, or the beginning and end of other text.
 */
export function firstView(entry: Entry, custody: Custody, options: FirstViewOptions): string {
  const { maxBytes, structured } = options;
  const preview = entry.byteLength > SAFE_QUERY_BYTES ? notes.previewOfHuge : notes.preview;
  const replyOf = (body: ViewBody, suffix: string, omitted?: Partial<Receipt>): string => {
    const receipt = describeSlice(entry, custody, body.shown, options);
    const note = receipt.note ?? (receipt.next && preview(options.prefix ?? ''));
    const { next, ...facts } = receipt;
    const bytes = entry.byteLength;
    const labelled = { ...facts, bytes, columns: body.columns, ...options.fields, note, next };
    return writeReply({ ...labelled, ...omitted }, body.text + suffix);
  };
  const roomOf = (reply: (body: ViewBody) => string): Room => ({
    maxBytes,
    sizeOf: (body) => replyBytes(options, reply(body)),
    isOnlyView: custody.ref === null,
  });

  let suffix = '';
  if (structured) {
    // It gets what the text does not need, and at least a third.
    const reserved = { text: ' '.repeat(Math.min(entry.byteLength, maxBytes / 3)), shown: 0 };
    const heading = labels.structured(custody.ref !== null);
    const suffixOf = (body: ViewBody): string => `\n${heading}\n${withColumns(body)}`;
    suffix = suffixOf(
      bodyOf(
        structured,
        roomOf((body) => replyOf(reserved, suffixOf(body))),
      ),
    );
  }
  const room = roomOf((body) => replyOf(body, suffix));
  const body = bodyOf(entry, room);
  if (room.sizeOf(body) <= maxBytes) return replyOf(body, suffix);

  // Even the barest outline can be too much for a very small budget, and so can a long kind.
  const omitted = custody.ref === null ? { kind: undefined } : { kind: undefined, note: undefined };
  const cut = (text: string): string => replyOf({ text: `${text}…`, shown: 0 }, '', omitted);
  const most = fitText(body.text, maxBytes, utf8Bytes);
  return cut(fitText(most, maxBytes, (text) => replyBytes(options, cut(text))));
}

/** The receipt for a view that shows the first `shown` of `total` units. */
export function describeSlice(
  { kind, layout }: { kind: string; layout: { unit: Receipt['unit']; count: number } },
  custody: Custody,
  shown: number,
  budget: ReplyBudget,
): Receipt {
  const { ref } = custody;
  const { unit, count: total } = layout;
  const receipt = { ref, kind, unit, offset: 0, shown, total };
  if (custody.ref === null)
    return { ...receipt, note: notes.notKept(custody.reason, shown === total) };
  return shown < total ? { ...receipt, next: expandCall(budget, { ref, offset: shown }) } : receipt;
}

function bodyOf(entry: Entry, room: Room): ViewBody {
  return entry.layout.format === 'text' ? textBody(entry, room) : jsonBody(entry, room);
}

function withColumns({ text, columns }: ViewBody): string {
  return columns ? `${text}\n${labels.columns(columns)}` : text;
}
