import type { Entry, EntryStore, ErrorHook } from '@x/budget-core';
import { reportError } from '@x/budget-core/internal';
import { rememberPlan } from '../document/plan';
import { MAX_INLINE_PARSE_BYTES } from '../limits';
import { type Custody, describeSlice } from '../receipt';
import { type Reply, ReplyWriter, writeReply } from '../reply';
import { workOf } from '../runtime/run';
import { runParsing } from '../runtime/run-parsing';
import { notes } from '../wording';
import { type FirstReply, makeView, type ViewJob, type ViewOptions } from './view';

export interface ReplyOptions extends ViewOptions {
  /** Where the entry is kept. {@link prepareFirstView} waits its turn by that store's scope, and fills its cache. */
  store?: Pick<EntryStore, 'cache' | 'scopeName'> | undefined;
  /** Ends the work of {@link prepareFirstView}, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Gets what made a view fail, for which a model sees a fixed sentence. Default: stderr. */
  onError?: ErrorHook | undefined;
}

export type FirstViewOptions = Omit<ReplyOptions, 'measureReply' | 'measureFullReply'>;

/**
 * What a model sees in place of a large result: a receipt, and then an outline of its data or its
 * text. It does all of its work on the calling thread; {@link prepareFirstView} does not.
 */
export function firstView(entry: Entry, custody: Custody, options: FirstViewOptions): string {
  const { receipt, body } = replyHere(jobOf(entry, custody, options), options.onError);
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
): Promise<FirstReply> {
  const { store, signal, onError } = options;
  signal?.throwIfAborted();
  const job = jobOf(entry, custody, options);
  try {
    const work = { ...workOf(store, signal), isPatient: true };
    const { reply, plans } = await runParsing('view', job, work);
    for (const { path, plan } of plans) {
      if (custody.ref !== null) rememberPlan(store?.cache, custody.ref, path, plan);
    }
    return reply;
  } catch (error) {
    signal?.throwIfAborted();
    reportError(error, onError);
    const parseLimit = { maxBytes: MAX_INLINE_PARSE_BYTES, note: notes.parseFailed };
    return replyHere({ ...job, parseLimit }, onError);
  }
}

/** Only what a thread can be sent. The fields become the JSON that a receipt makes of them. */
function jobOf(entry: Entry, custody: Custody, options: ReplyOptions): ViewJob {
  const { maxBytes, previewBytes, prefix, structured } = options;
  const { measure, measureReply, measureFullReply } = options;
  const fields = options.fields && JSON.parse(JSON.stringify(options.fields));
  const budget = { maxBytes, previewBytes, prefix, measure, measureReply, measureFullReply };
  return { entry, custody, structured, fields, ...budget };
}

function replyHere(job: ViewJob, onError: ErrorHook | undefined): Reply {
  try {
    return makeView(job).reply;
  } catch (error) {
    // A receipt alone still leads to the result. The error's message may hold a path.
    reportError(error, onError);
    const { entry, custody, fields } = job;
    const receipt = {
      ...describeSlice(entry, custody, 0, job),
      bytes: entry.byteLength,
      ...fields,
    };
    return new ReplyWriter(job, { notes: [notes.viewFailed] }).finish({ receipt, body: '' });
  }
}
