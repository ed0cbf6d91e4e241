import { type Entry, type EntryStore, type ErrorHook, fitText, utf8Bytes } from '@x/budget-core';
import { reportError } from '@x/budget-core/internal';
import { DocumentCache } from '../document/cache';
import type { Interpreting } from '../document/document';
import { run, runNow } from '../document/interpreting';
import { formatPath } from '../document/path';
import { SAFE_QUERY_BYTES } from '../limits';
import { type Custody, describeSlice } from '../receipt';
import { Refusal } from '../refusal';
import { type Reply, type ReplyBudget, ReplyWriter, writeReply } from '../reply';
import { labels, notes } from '../wording';
import type { Room, ViewBody } from './body';
import { findLayers, type Layer } from './layers';
import { fullView, type NamedBody, onlyView, preview, surround } from './layers-body';

export interface FirstViewOptions extends ReplyBudget {
  /**
   * The most that a preview takes. The rest of `maxBytes` is for a result that is only just over it,
   * and for a page token or a frame. Default: `maxBytes`.
   */
  previewBytes?: number | undefined;
  /** More fields for the receipt. */
  fields?: Record<string, unknown> | undefined;
  /** Structured content that says something other than the entry. It is outlined as well. */
  structured?: Entry | undefined;
  /** Where the entry is kept. {@link prepareFirstView} waits its turn by that store's scope, and fills its cache. */
  store?: Pick<EntryStore, 'cache' | 'scopeName'> | undefined;
  /** Ends the parsing of {@link prepareFirstView}, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Gets what made a view fail, for which a model sees a fixed sentence. Default: stderr. */
  onError?: ErrorHook | undefined;
}

/** For a caller that embeds a reply otherwise than as its text. */
interface ReplyOptions extends FirstViewOptions {
  measureReply?: ((reply: Reply) => number) | undefined;
  /** The same for a reply that is the data itself, and not a preview of it. */
  measureFullReply?: ((reply: Reply) => number) | undefined;
}

export interface FirstReply extends Reply {
  /** Whether it was measured by `measureFullReply`. */
  isFull?: boolean;
}

/** A preview stops at this share of its limit, unless what it cannot do without takes more. */
const AIM_SHARE = 0.54;

/**
 * What a model sees in place of a large result: a receipt, and then an outline of its data or its
 * text. It parses on the calling thread; {@link prepareFirstView} does not.
 */
export function firstView(entry: Entry, custody: Custody, options: FirstViewOptions): string {
  const { receipt, body } = firstReply(entry, custody, options);
  return writeReply(receipt, body);
}

/** The same view, with a large text parsed on another thread, and only once for the reading tools. */
export async function prepareFirstView(
  entry: Entry,
  custody: Custody,
  options: FirstViewOptions,
): Promise<string> {
  const { receipt, body } = await prepareFirstReply(entry, custody, options);
  return writeReply(receipt, body);
}

export function firstReply(entry: Entry, custody: Custody, options: ReplyOptions): FirstReply {
  try {
    return new View(entry, runNow(examine(entry, options)), custody, options).make();
  } catch (error) {
    return failedReply(error, entry, custody, options);
  }
}

export async function prepareFirstReply(
  entry: Entry,
  custody: Custody,
  options: ReplyOptions,
): Promise<FirstReply> {
  options.signal?.throwIfAborted();
  try {
    return new View(entry, await examineAndCache(entry, custody, options), custody, options).make();
  } catch (error) {
    options.signal?.throwIfAborted();
    return failedReply(error, entry, custody, options);
  }
}

/** A receipt alone, which still leads to the result. The error's message may hold a path. */
function failedReply(error: unknown, entry: Entry, custody: Custody, options: ReplyOptions): Reply {
  const { prefix = '', fields, onError } = options;
  reportError(error, onError);
  const receipt = {
    ...describeSlice(entry, custody, 0, { prefix }),
    bytes: entry.byteLength,
    ...fields,
  };
  return new ReplyWriter(options, { notes: [notes.viewFailed] }).finish({ receipt, body: '' });
}

async function examineAndCache(
  entry: Entry,
  custody: Custody,
  options: ReplyOptions,
): Promise<Examined> {
  let isSettled = true;
  const found = await run(examine(entry, options), options.signal, (error) => {
    isSettled = false;
    if (error instanceof Refusal) return { note: notes.parseLater };
    reportError(error, options.onError);
    return { note: notes.parseFailed };
  });
  if (custody.ref !== null && isSettled) {
    const cache = new DocumentCache(custody.ref, entry);
    for (const { steps, document } of found.layers)
      cache.set(formatPath(steps), document, entry.bytes);
  }
  return found;
}

interface Examined {
  layers: Layer[];
  structured: Layer[] | undefined;
}

function* examine(
  entry: Entry,
  { structured, maxBytes }: FirstViewOptions,
): Interpreting<Examined> {
  const layers = yield* findLayers(entry, maxBytes);
  return { layers, structured: structured && (yield* findLayers(structured, maxBytes)) };
}

class View {
  readonly #entry: Entry;
  readonly #found: Examined;
  readonly #custody: Custody;
  readonly #options: ReplyOptions;

  constructor(entry: Entry, found: Examined, custody: Custody, options: ReplyOptions) {
    this.#entry = entry;
    this.#found = found;
    this.#custody = custody;
    this.#options = options;
  }

  make(): FirstReply {
    const { layers, structured } = this.#found;
    const { maxBytes, measureReply, measureFullReply = measureReply } = this.#options;
    const isKept = this.#custody.ref !== null;
    if (isKept && !structured) {
      const writer = this.#writer(measureFullReply);
      const room = {
        maxBytes,
        aimBytes: maxBytes,
        sizeOf: (body: ViewBody) => writer.sizeOf(this.#replyOf(body, true)),
      };
      const body = surround(layers, room, fullView);
      if (body && room.sizeOf(body) <= maxBytes)
        return { ...writer.finish(this.#replyOf(body, true)), isFull: true };
    }

    const writer = this.#writer(measureReply);
    const room = this.#previewRoom(writer);
    const show = isKept ? preview : onlyView;
    const suffix = structured ? this.#structuredPart(structured, room) : '';
    const withSuffix = (body: NamedBody): NamedBody => ({ ...body, text: body.text + suffix });
    const body = withSuffix(
      surround(
        layers,
        { ...room, sizeOf: (own) => room.sizeOf(withSuffix(own)) },
        show,
      ) as NamedBody,
    );
    if (room.sizeOf(body) <= room.maxBytes) return writer.finish(this.#replyOf(body));

    // Even the barest outline can be too much for a very small budget.
    const cut = (text: string): ViewBody => ({ text: text && `${text}…`, shown: 0 });
    const piece = fitText(body.text, room.maxBytes, (text) => room.sizeOf(cut(text)));
    return writer.finish(this.#replyOf(cut(piece)));
  }

  #writer(measureReply: ReplyOptions['measureReply']): ReplyWriter {
    const documents = [...this.#found.layers, ...(this.#found.structured ?? [])].map(
      ({ document }) => document,
    );
    const guard = documents.find((document) => document.guard)?.guard;
    return new ReplyWriter(
      { ...this.#options, measureReply },
      { guard, notes: documents.map(({ note }) => note) },
    );
  }

  /** The text must fit the preview's limit, and the reply as it is embedded the budget. */
  #previewRoom(writer: ReplyWriter): Room {
    const { maxBytes, previewBytes = maxBytes } = this.#options;
    const { layers, structured = [] } = this.#found;
    const wholeBytes = [...layers, ...structured].reduce(
      (sum, { data, document: { frame, guard } }) => {
        const { before = '', after = '' } = frame ?? (guard && !data ? guard : {});
        return sum + (data?.tokenBytes ?? 0) + utf8Bytes(before + after);
      },
      0,
    );
    const isKept = this.#custody.ref !== null;
    // A short frame or token fits in the room that a preview does not aim to fill.
    const spare = previewBytes * (1 - AIM_SHARE);
    const limit = isKept
      ? Math.min(maxBytes, previewBytes + Math.max(0, Math.ceil(wholeBytes - spare)))
      : maxBytes;
    const sizeOf = (body: ViewBody): number => {
      const reply = this.#replyOf(body);
      const { receipt, body: text } = writer.finish(reply);
      return Math.max(
        utf8Bytes(writeReply(receipt, text)),
        writer.sizeOf(reply) - maxBytes + limit,
      );
    };
    const aim = Math.max(previewBytes * AIM_SHARE, Math.min(previewBytes, 800)) + wholeBytes;
    return { maxBytes: limit, aimBytes: isKept ? Math.min(limit, Math.floor(aim)) : limit, sizeOf };
  }

  /** Structured content gets what the text does not need, and at least half. */
  #structuredPart(layers: Layer[], room: Room): string {
    const isKept = this.#custody.ref !== null;
    const spare = room.aimBytes - room.sizeOf({ text: '', shown: 0 });
    const reserved = ' '.repeat(Math.max(0, Math.min(this.#entry.byteLength, spare / 2)));
    const partOf = ({ text }: ViewBody): string => `\n${labels.structured(isKept)}\n${text}`;
    const sizeOf = (body: ViewBody): number =>
      room.sizeOf({ text: reserved + partOf(body), shown: 0 });
    return partOf(surround(layers, { ...room, sizeOf }, isKept ? preview : onlyView) as NamedBody);
  }

  /** The receipt counts the units of the innermost layer, and `next` leads into it. */
  #replyOf(body: NamedBody, isFull = false): Reply {
    const { steps, document } = this.#found.layers.at(-1) as Layer;
    const { units, format = body.format, note: problem } = document;
    const { prefix = '', fields } = this.#options;
    const slice = describeSlice(
      { kind: this.#entry.kind, layout: units.layout },
      this.#custody,
      body.shown,
      { prefix },
    );
    const path = steps.length > 0 ? formatPath(steps) : undefined;
    // What could not be parsed now may be later, and its pages must still count lines.
    const lines = (problem !== undefined && !document.value) || undefined;
    const next = slice.next && {
      ...slice.next,
      arguments: { ...slice.next.arguments, path, lines },
    };
    const advice = units.byteLength > SAFE_QUERY_BYTES ? notes.previewOfHuge : notes.preview;
    const note = slice.note ?? (next && !isFull ? advice(prefix) : undefined);
    const facts = { path, bytes: this.#entry.byteLength, columns: body.columns, ...fields };
    return { receipt: { ...slice, format, ...facts, note, next }, body: body.text };
  }
}
