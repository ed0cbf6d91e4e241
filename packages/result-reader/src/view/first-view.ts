import { type Entry, fitText, utf8Bytes } from '@x/budget-core';
import { SAFE_QUERY_BYTES } from '../limits';
import { type Custody, describeSlice } from '../receipt';
import { type Reply, type ReplyBudget, ReplyWriter, writeReply } from '../reply';
import { labels, notes } from '../wording';
import type { Room, ViewBody } from './body';
import { jsonBody } from './json-body';
import { textBody } from './text-body';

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
  const { receipt, body } = firstReply(entry, custody, options);
  return writeReply(receipt, body);
}

export function firstReply(
  entry: Entry,
  custody: Custody,
  options: FirstViewOptions & { measureReply?: (reply: Reply) => number },
): Reply {
  const writer = new ReplyWriter(options);
  const { maxBytes, structured } = options;
  const preview = entry.byteLength > SAFE_QUERY_BYTES ? notes.previewOfHuge : notes.preview;
  const replyOf = (body: ViewBody, suffix: string): Reply => {
    const receipt = describeSlice(entry, custody, body.shown, options);
    const note = receipt.note ?? (receipt.next && preview(options.prefix ?? ''));
    const { next, ...facts } = receipt;
    const bytes = entry.byteLength;
    const labelled = { ...facts, bytes, columns: body.columns, ...options.fields, note, next };
    return { receipt: labelled, body: body.text + suffix };
  };
  const roomOf = (reply: (body: ViewBody) => Reply): Room => ({
    maxBytes,
    sizeOf: (body) => writer.sizeOf(reply(body)),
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
  if (room.sizeOf(body) <= maxBytes) return writer.finish(replyOf(body, suffix));

  const cut = (text: string): Reply => replyOf({ text: `${text}…`, shown: 0 }, '');
  const most = fitText(body.text, maxBytes, utf8Bytes);
  return writer.finish(cut(fitText(most, maxBytes, (text) => writer.sizeOf(cut(text)))));
}

function bodyOf(entry: Entry, room: Room): ViewBody {
  return entry.layout.unit === 'lines' ? textBody(entry, room) : jsonBody(entry, room);
}

function withColumns({ text, columns }: ViewBody): string {
  return columns ? `${text}\n${labels.columns(columns)}` : text;
}
