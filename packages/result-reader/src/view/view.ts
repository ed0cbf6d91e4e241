import { type Entry, fitText, utf8Bytes } from '@x/budget-core';
import { type ParseLimit, parserFor } from '../document/parsing';
import { formatPath } from '../document/path';
import { type Plan, planOf } from '../document/plan';
import { type Custody, callOf, describeSlice } from '../receipt';
import { type Reply, type ReplyBudget, ReplyWriter, writeReply } from '../reply';
import { labels, notes } from '../wording';
import type { Room, ViewBody } from './body';
import { findLayers, type Layer } from './layers';
import { fullView, type NamedBody, onlyView, preview, surround } from './layers-body';

export interface ViewOptions extends ReplyBudget {
  /**
   * The most that a preview takes. The rest of `maxBytes` is for a result that is only just over it,
   * and for a page token or a frame. Default: `maxBytes`.
   */
  previewBytes?: number | undefined;
  /** More fields for the receipt. */
  fields?: Record<string, unknown> | undefined;
  /** Structured content that says something other than the entry. It is outlined as well. */
  structured?: Entry | undefined;
  /** For a caller that embeds a reply otherwise than as its text. */
  measureReply?: ((reply: Reply) => number) | undefined;
  /** The same for a reply that is the data itself, and not a preview of it. */
  measureFullReply?: ((reply: Reply) => number) | undefined;
}

export interface FirstReply extends Reply {
  /** Whether it was measured by `measureFullReply`. */
  isFull?: boolean;
}

export interface ViewJob extends ViewOptions {
  entry: Entry;
  custody: Custody;
  parseLimit?: ParseLimit | undefined;
}

export interface MadeView {
  reply: FirstReply;
  /** What the result and the texts in it turned out to be, for the reading tools. */
  plans: Array<{ path: string; plan: Plan }>;
}

interface Examined {
  layers: Layer[];
  structured: Layer[] | undefined;
}

/** A preview stops at this share of its limit, unless what it cannot do without takes more. */
const AIM_SHARE = 0.54;

export function makeView({ entry, custody, parseLimit, ...options }: ViewJob): MadeView {
  const layersOf = (part: Entry): Layer[] =>
    findLayers(part, options.maxBytes, parserFor(parseLimit));
  const layers = layersOf(entry);
  const structured = options.structured && layersOf(options.structured);
  return {
    reply: new View(entry, { layers, structured }, custody, options).make(),
    plans: layers.map(({ steps, document }) => ({
      path: formatPath(steps),
      plan: planOf(document, steps.length === 0 ? entry.bytes : undefined),
    })),
  };
}

class View {
  readonly #entry: Entry;
  readonly #found: Examined;
  readonly #custody: Custody;
  readonly #options: ViewOptions;

  constructor(entry: Entry, found: Examined, custody: Custody, options: ViewOptions) {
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

  #writer(measureReply: ViewOptions['measureReply']): ReplyWriter {
    const documents = [...this.#found.layers, ...(this.#found.structured ?? [])].map(
      ({ document }) => document,
    );
    const guard = documents.find((document) => document.guard)?.guard;
    return new ReplyWriter(
      { ...this.#options, measureReply },
      {
        guard,
        notes: [...documents.map(({ note }) => note), this.#options.fields?.note as string],
      },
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
    const { steps, document, data } = this.#found.layers.at(-1) as Layer;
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
    const { ref } = this.#custody;
    const next =
      document.lacksText && ref !== null
        ? callOf('expand', { prefix }, { ref, path, lines: true })
        : slice.next && { ...slice.next, arguments: { ...slice.next.arguments, path, lines } };
    // Data that is shown in full looks like the tool's own text, and a model may quote it in an edit.
    const advice = isFull ? data && notes.rewritten(prefix) : next && notes.preview(prefix);
    const note = slice.note ?? advice;
    const facts = { path, bytes: this.#entry.byteLength, columns: body.columns, ...fields };
    return { receipt: { ...slice, format, ...facts, note, next }, body: body.text };
  }
}
