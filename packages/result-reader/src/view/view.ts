// Makes the first view's reply out of what was selected for it. This part runs on the caller's thread.
import { type Entry, fitCount, utf8Bytes } from '@x/budget-core';
import { type Custody, callOf, describeSlice } from '../receipt';
import { type Reply, type ReplyBudget, ReplyWriter, writeReply } from '../reply';
import { notes } from '../wording';
import { type Body, bodyUpTo, fitListings } from './fit';
import { lineOf, Priority } from './listing';
import type { Selection, SelectJob } from './select';

export interface ViewOptions extends ReplyBudget {
  /**
   * The most that a preview takes. The rest of `maxBytes` is for a page token or a frame.
   * Default: `maxBytes`.
   */
  previewBytes?: number | undefined;
  /** More fields for the receipt. */
  fields?: Record<string, unknown> | undefined;
  /** Structured content that says something other than the entry. It is outlined as well. */
  structured?: Entry | undefined;
  /** For a caller that embeds a reply otherwise than as its text. */
  measureReply?: ((reply: Reply) => number) | undefined;
}

/** A row with as many quotes as a view usually has, by which to judge how much its escapes will add. */
const SAMPLE_ROW = '[28,"completed","ann@example.com"]\n';
/** Fewer than a reply may have lines, since that limit is not what the sample measures. */
const MAX_SAMPLE_ROWS = 1900;

/** The first view of one result. */
export class View {
  readonly #entry: Entry;
  readonly #custody: Custody;
  readonly #options: ViewOptions;
  /** A result that was not kept cannot be read later, so its view takes all of the budget. */
  readonly #previewBytes: number;

  constructor(entry: Entry, custody: Custody, options: ViewOptions) {
    const { maxBytes, previewBytes = maxBytes } = options;
    this.#entry = entry;
    this.#custody = custody;
    this.#options = options;
    this.#previewBytes = custody.ref === null ? maxBytes : Math.min(previewBytes, maxBytes);
  }

  /** What to select for it. */
  get job(): SelectJob {
    const { maxBytes, structured, prefix = '' } = this.#options;
    const [entry, limit] = [this.#entry, this.#previewBytes];
    const writer = new ReplyWriter(this.#options, { notes: [notes.preview(prefix)] });
    // To count its units would index the result on this thread. They are at most as many as its bytes.
    const { receipt } = this.bareReply({ unit: 'lines', count: entry.byteLength });
    const most = Math.min(MAX_SAMPLE_ROWS, Math.floor(limit / SAMPLE_ROW.length));
    const rows = fitCount(most, limit, (count) =>
      sizeWithin(limit, writer, { receipt, body: SAMPLE_ROW.repeat(count) }),
    );
    const isKept = this.#custody.ref !== null;
    return { entry, structured, isKept, maxBytes, roomBytes: rows * SAMPLE_ROW.length };
  }

  /** A reply that knows only what the store does of the result. */
  bareReply(layout: Selection['inner']['layout'] = this.#entry.layout): Reply {
    const { kind, byteLength: bytes } = this.#entry;
    const slice = describeSlice({ kind, layout }, this.#custody, 0, this.#options);
    return { receipt: { ...slice, bytes, ...this.#options.fields }, body: '' };
  }

  finish(selection: Selection): Reply {
    const { before, listings, after, wholes, inner } = selection;
    const { maxBytes, prefix = '' } = this.#options;
    const usual = this.#previewBytes;
    for (const { text, columns, isRewritten } of wholes) {
      // A result that is shown in full looks like the tool's own text, and a model may quote it in an edit.
      const note = isRewritten && this.#custody.ref !== null ? notes.rewritten(prefix) : undefined;
      const writer = this.#writer(selection, note);
      const body = bodyUpTo([...before, lineOf(text, Priority.Main), ...after]);
      const reply = this.#replyOf(selection, { ...body, shown: inner.layout.count, columns });
      if (sizeWithin(usual, writer, reply) <= usual) return writer.finish(reply);
    }

    const writer = this.#writer(selection);
    const all = [...before, ...listings, ...after];
    // The view grows until its essential items leave half of the usual size to the others.
    const essential = this.#replyOf(selection, bodyUpTo(all, Priority.Essential));
    const needed = sizeWithin(0, writer, essential) + usual / 2;
    const limit = Math.min(maxBytes, Math.max(usual, Math.floor(needed)));
    const sizeOf = (body: Body): number =>
      sizeWithin(limit, writer, this.#replyOf(selection, body));
    return writer.finish(this.#replyOf(selection, fitListings(all, limit, sizeOf)));
  }

  #writer(selection: Selection, note?: string): ReplyWriter {
    const all = [note, ...selection.notes, this.#options.fields?.note as string | undefined];
    return new ReplyWriter(this.#options, { guard: selection.guard, notes: all });
  }

  #replyOf({ inner, format }: Selection, { text, shown, columns }: Body): Reply {
    const { path, layout, byteLength, lacksText, isUnparsed } = inner;
    const { prefix = '', fields, maxBytes, maxPageBytes = maxBytes } = this.#options;
    const { kind, byteLength: bytes } = this.#entry;
    const { ref } = this.#custody;
    const slice = describeSlice({ kind, layout }, this.#custody, shown, { prefix });
    // Where a larger page is allowed and holds the whole text, one call reads all the rest.
    const isOnePage = layout.unit === 'lines' && Math.max(byteLength, maxBytes + 1) <= maxPageBytes;
    const max_bytes = isOnePage ? Math.min(maxPageBytes, Number.MAX_SAFE_INTEGER) : undefined;
    const onward = lacksText
      ? { ref, path, lines: true }
      : slice.next && { ...slice.next.arguments, path, lines: isUnparsed || undefined, max_bytes };
    const next = onward && ref !== null ? callOf('expand', { prefix }, onward) : undefined;
    const note = slice.note ?? (slice.next && notes.preview(prefix));
    return {
      receipt: { ...slice, format, path, bytes, columns, ...fields, note, next },
      body: text,
    };
  }
}

/** A reply's text must fit `limit`, and its embedded form the budget. This is within `limit` if both do. */
function sizeWithin(limit: number, writer: ReplyWriter, draft: Reply): number {
  const reply = writer.finish(draft);
  const overBudget = writer.sizeOfFinished(reply) - writer.maxBytes;
  return Math.max(utf8Bytes(writeReply(reply.receipt, reply.body)), limit + overBudget);
}
