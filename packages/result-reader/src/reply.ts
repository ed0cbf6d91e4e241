import { clipText, fitCount, utf8Bytes } from '@x/budget-core';
import type { Frame } from './formats/frame';
import { MAX_REPLY_LINES } from './limits';
import type { Receipt } from './receipt';
import { FOLD_OPENING, notes } from './wording';

export interface Reply {
  receipt: Receipt;
  body: string;
}

/** What a reply must fit. */
export interface ReplyBudget {
  maxBytes: number;
  /** The size to which a model may raise a page of `expand_result`. Default: `maxBytes`. */
  maxPageBytes?: number | undefined;
  /** The bytes that a reply's text takes where it is embedded. Default: its own UTF-8 length. */
  measure?: ((text: string) => number) | undefined;
  /** Put before the name of each reading tool. */
  prefix?: string | undefined;
}

/** What every reply to one call carries. */
export interface Additions {
  notes?: ReadonlyArray<string | undefined>;
  /** The tags and the warning that the server put around untrusted data. */
  guard?: Frame | undefined;
  /** For the output of a query: the result that it ran on. */
  sourceRef?: string | undefined;
  /** A page over the usual budget goes to no host that cuts, so it may have any number of lines. */
  isRaised?: boolean;
}

/** The most of the budget for a receipt with its guard, and for the guard alone. Data gets the rest. */
const RECEIPT_SHARE = 0.7;
const GUARD_SHARE = 0.3;

/** A reply's text: the receipt on one line, and then the body. */
export function writeReply(receipt: Receipt, body = ''): string {
  return body === '' ? JSON.stringify(receipt) : `${JSON.stringify(receipt)}\n${body}`;
}

/** Finishes and measures the replies to one call. */
export class ReplyWriter {
  readonly maxBytes: number;
  readonly prefix: string;
  readonly isRaised: boolean;
  readonly #measure: (text: string, reply?: Reply) => number;
  readonly #notes: ReadonlyArray<string | undefined>;
  readonly #guard: Frame | undefined;
  readonly #sourceRef: string | undefined;
  /** The guard as the server wrote it, for what is stored. */
  readonly wholeGuard: Frame | undefined;

  /** `measureReply` is for a caller that embeds the receipt and the body apart. */
  constructor(
    budget: ReplyBudget & { measureReply?: ((reply: Reply) => number) | undefined },
    { notes = [], guard, sourceRef, isRaised = false }: Additions = {},
  ) {
    const { maxBytes, measure = utf8Bytes, measureReply, prefix = '' } = budget;
    this.maxBytes = maxBytes;
    this.prefix = prefix;
    this.isRaised = isRaised;
    this.#measure = (text, reply) => (reply && measureReply ? measureReply(reply) : measure(text));
    this.#notes = notes;
    this.#sourceRef = sourceRef;
    this.wholeGuard = guard;
    this.#guard = guard && fitGuard(guard, maxBytes * GUARD_SHARE);
  }

  /** The reply as it is sent. */
  finish({ receipt, body }: Reply): Reply {
    // The bodies of raw pages must join to the stored text, so there the guard goes in the note.
    const isRaw = receipt.unit === 'bytes' && receipt.within === undefined;
    const guard = isRaw && this.#guard ? this.#guarded('…').replace(/\s+/g, ' ') : undefined;
    const { ref, kind, format, note: own, next, ...facts } = receipt;
    const folded = !isRaw && body.includes(FOLD_OPENING) && notes.folded;
    const note =
      [own, ...this.#notes, folded, guard].filter(Boolean).join(' ').toWellFormed() || undefined;
    return {
      receipt: this.#fitReceipt({
        ref,
        source_ref: this.#sourceRef,
        kind,
        format,
        ...facts,
        note,
        next,
      }),
      body: isRaw ? body : this.#guarded(body),
    };
  }

  write(reply: Reply): string {
    const { receipt, body } = this.finish(reply);
    return writeReply(receipt, body);
  }

  /** The bytes that a reply counts for. One with too many lines fits no budget. */
  sizeOf(reply: Reply): number {
    return this.sizeOfFinished(this.finish(reply));
  }

  fits(reply: Reply): boolean {
    return this.sizeOf(reply) <= this.maxBytes;
  }

  /** The largest count whose reply fits, or 0. */
  fit(maxCount: number, replyOf: (count: number) => Reply): number {
    return fitCount(maxCount, this.maxBytes, (count) => this.sizeOf(replyOf(count)));
  }

  /** An error's text, which has no receipt. */
  writeError(message: string): string {
    const sizeOf = (text: string): number =>
      hasTooManyLines([text]) ? Infinity : this.#measure(text);
    const clip = (text: string, wrap = (inner: string): string => inner): string =>
      clipText(text, this.maxBytes, (piece) => sizeOf(wrap(piece)));
    const notes = this.#notes.filter(Boolean).map((note) => `\n${note}`);
    const text = clip((message + notes.join('')).toWellFormed(), (piece) => this.#guarded(piece));
    return clip(this.#guarded(text));
  }

  #guarded(body: string): string {
    if (!this.#guard) return body;
    return [this.#guard.before, body, this.#guard.after].filter(Boolean).join('\n');
  }

  /** Like {@link sizeOf}, for what {@link finish} has given. */
  sizeOfFinished(reply: Reply): number {
    const text = writeReply(reply.receipt, reply.body);
    return !this.isRaised && hasTooManyLines([text]) ? Infinity : this.#measure(text, reply);
  }

  /** A receipt that is too large for a tiny budget loses its kind, and then the end of its note. */
  #fitReceipt(receipt: Receipt): Receipt {
    const share = this.maxBytes * RECEIPT_SHARE;
    const sizeOf = (labels: Receipt): number =>
      this.sizeOfFinished({ receipt: labels, body: this.#guarded('') });
    if (sizeOf(receipt) <= share) return receipt;
    const unnamed = { ...receipt, kind: undefined };
    if (!receipt.note) return unnamed;
    // Why nothing was kept is worth more than any data.
    const room = receipt.ref === null ? this.maxBytes : share;
    const note = clipText(receipt.note, room, (text) => sizeOf({ ...unnamed, note: text }));
    return { ...unnamed, note: note || undefined };
  }
}

/** The tags stand next to the data, so a guard that is too long loses its outer ends. */
function fitGuard(guard: Frame, maxBytes: number): Frame {
  const { before, after } = guard;
  if (utf8Bytes(before + after) <= maxBytes) return guard;
  const opening = clipText(before.slice(before.lastIndexOf('<')), maxBytes / 3);
  const closing = clipText(/<\/[^>]*>/.exec(after)?.[0] ?? '', maxBytes / 3);
  const room = maxBytes - utf8Bytes(opening + closing);
  const warning = clipText(before.slice(0, before.lastIndexOf('<')).trim(), room);
  return { before: `${warning}\n${opening}`.trim(), after: closing };
}

/** Whether these texts together have more lines than hosts let through. */
export function hasTooManyLines(texts: readonly string[]): boolean {
  let lines = texts.length;
  for (const text of texts) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
      if (++lines > MAX_REPLY_LINES) return true;
    }
  }
  return lines > MAX_REPLY_LINES;
}
