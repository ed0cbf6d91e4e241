// Makes the first view's reply out of what was selected for it. This part runs on the caller's thread.
import { type Entry, fitCount, utf8Bytes } from '@x/budget-core';
import { type Custody, callOf, describeSlice, roomForRest } from '../receipt';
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
    const writer = new ReplyWriter(this.#options, { notes: [notes.preview(prefix)] });
    // To count its units would index the result on this thread. They are at most as many as its bytes.
    const { receipt } = this.bareReply({ unit: 'lines', count: this.#entry.byteLength });
    const sizeOf = (rows: number): number =>
      this.#sizeOf(writer, { receipt, body: SAMPLE_ROW.repeat(rows) }, this.#previewBytes);
    // Fewer rows than a host's limit on lines, which the sample is not there to test.
    const most = Math.min(1900, Math.floor(this.#previewBytes / SAMPLE_ROW.length));
    const roomBytes = fitCount(most, this.#previewBytes, sizeOf) * SAMPLE_ROW.length;
    return {
      entry: this.#entry,
      structured,
      isKept: this.#custody.ref !== null,
      maxBytes,
      roomBytes,
    };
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
    for (const { text, columns, isRewritten } of wholes) {
      // A result that is shown in full looks like the tool's own text, and a model may quote it in an edit.
      const note = isRewritten && this.#custody.ref !== null ? notes.rewritten(prefix) : undefined;
      const writer = this.#writer(selection, note);
      const all = bodyUpTo([...before, lineOf(text, Priority.Main), ...after]);
      const reply = this.#replyOf(selection, {
        text: all.text,
        shown: inner.layout.count,
        columns,
      });
      if (this.#sizeOf(writer, reply, this.#previewBytes) <= this.#previewBytes)
        return writer.finish(reply);
    }

    const writer = this.#writer(selection);
    const all = [...before, ...listings, ...after];
    const essential = this.#replyOf(selection, bodyUpTo(all, Priority.Essential));
    const needed = this.#sizeOf(writer, essential, 0) + this.#previewBytes / 2;
    const limit = Math.min(maxBytes, Math.max(this.#previewBytes, Math.floor(needed)));
    const sizeOf = (body: Body): number =>
      this.#sizeOf(writer, this.#replyOf(selection, body), limit);
    return writer.finish(this.#replyOf(selection, fitListings(all, limit, sizeOf)));
  }

  /** The text must fit `limit`, and the reply as it is embedded the budget. This is within `limit` if both do. */
  #sizeOf(writer: ReplyWriter, reply: Reply, limit: number): number {
    const { receipt, body } = writer.finish(reply);
    return Math.max(
      utf8Bytes(writeReply(receipt, body)),
      writer.sizeOf(reply) - writer.maxBytes + limit,
    );
  }

  #writer(selection: Selection, note?: string): ReplyWriter {
    const all = [note, ...selection.notes, this.#options.fields?.note as string | undefined];
    return new ReplyWriter(this.#options, { guard: selection.guard, notes: all });
  }

  #replyOf({ inner, format }: Selection, body: Body): Reply {
    const { path, layout, lacksText, isUnparsed } = inner;
    const { prefix = '', fields } = this.#options;
    const slice = describeSlice({ kind: this.#entry.kind, layout }, this.#custody, body.shown, {
      prefix,
    });
    const { ref } = this.#custody;
    const lines = isUnparsed || undefined;
    const max_bytes = roomForRest(inner, this.#options);
    const onward = { ...slice.next?.arguments, path, lines, max_bytes };
    const next =
      lacksText && ref !== null
        ? callOf('expand', { prefix }, { ref, path, lines: true })
        : slice.next && { ...slice.next, arguments: onward };
    const note = slice.note ?? (slice.next && notes.preview(prefix));
    const facts = { path, bytes: this.#entry.byteLength, columns: body.columns, ...fields };
    return { receipt: { ...slice, format, ...facts, note, next }, body: body.text };
  }
}
