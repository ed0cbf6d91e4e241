import type { Entry, EntryStore, ErrorHook } from '@x/budget-core';
import { reportError } from '@x/budget-core/internal';
import type { ParseLimit } from './document/parsing';
import { rememberPlan } from './document/plan';
import { MAX_INLINE_PARSE_BYTES } from './limits';
import type { Custody } from './receipt';
import { type Reply, ReplyWriter, writeReply } from './reply';
import { requesterOf } from './runtime/run';
import { runParsing } from './runtime/run-parsing';
import { selectView } from './view/select';
import { View, type ViewOptions } from './view/view';
import { notes } from './wording';

export interface ReplyOptions extends ViewOptions {
  /** Where the entry is kept. {@link prepareFirstView} waits its turn by that store's scope, and fills its cache. */
  store?: Pick<EntryStore, 'cache' | 'scopeName'> | undefined;
  /** Ends the work of {@link prepareFirstView}, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Gets what made a view fail, for which a model sees a fixed sentence. Default: stderr. */
  onError?: ErrorHook | undefined;
}

export type FirstViewOptions = Omit<ReplyOptions, 'measureReply'>;

/**
 * What a model sees in place of a large result: a receipt, and then an outline of its data or its
 * text. It does all of its work on the calling thread; {@link prepareFirstView} does not.
 */
export function firstView(entry: Entry, custody: Custody, options: FirstViewOptions): string {
  const { receipt, body } = replyHere(new View(entry, custody, options), options);
  return writeReply(receipt, body);
}

/** The same view, made on another thread if the result is large. */
export async function prepareFirstView(
  entry: Entry,
  custody: Custody,
  options: FirstViewOptions,
): Promise<string> {
  const { receipt, body } = await prepareFirstReply(entry, custody, options);
  return writeReply(receipt, body);
}

export async function prepareFirstReply(
  entry: Entry,
  custody: Custody,
  options: ReplyOptions,
): Promise<Reply> {
  const { store, signal, onError } = options;
  signal?.throwIfAborted();
  const view = new View(entry, custody, options);
  try {
    const requester = { ...requesterOf(store, signal), isPatient: true };
    const selection = await runParsing('view', view.job, requester);
    for (const { path, plan } of selection.plans) {
      if (custody.ref !== null) rememberPlan(store?.cache, custody.ref, path, plan);
    }
    return view.finish(selection);
  } catch (error) {
    signal?.throwIfAborted();
    reportError(error, onError);
    const parseLimit = { maxBytes: MAX_INLINE_PARSE_BYTES, note: notes.parseFailed };
    return replyHere(view, options, parseLimit);
  }
}

function replyHere(view: View, options: ReplyOptions, parseLimit?: ParseLimit): Reply {
  try {
    return view.finish(selectView({ ...view.job, parseLimit }));
  } catch (error) {
    // A receipt alone still leads to the result. The error's message may hold a path.
    reportError(error, options.onError);
    return new ReplyWriter(options, { notes: [notes.viewFailed] }).finish(view.bareReply());
  }
}
