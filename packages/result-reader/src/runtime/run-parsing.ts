import { hasThreads } from '../abilities';
import { NeedsThread, type ParseLimit } from '../document/parsing';
import { MAX_INLINE_PARSE_BYTES, MAX_INLINE_SCAN_BYTES, MAX_THREADLESS_BYTES } from '../limits';
import { Overrun } from '../refusal';
import { notes } from '../wording';
import {
  type InputOf,
  inputBytes,
  type Requester,
  type ResultOf,
  runInline,
  runOffThread,
} from './run';

/**
 * Runs a job that may have to parse a text: on this thread if that is quick, and otherwise on a worker.
 * If parsing takes too much time or memory even there, the job is run again on the text as it is.
 */
export async function runParsing<Name extends 'understand' | 'view'>(
  name: Name,
  input: InputOf<Name>,
  requester: Requester,
): Promise<ResultOf<Name>> {
  const limited = (parseLimit: ParseLimit): InputOf<Name> => ({ ...input, parseLimit });
  if (!hasThreads()) {
    const note = notes.parseTooLarge;
    return runInline(name, limited({ maxBytes: MAX_THREADLESS_BYTES, note }));
  }
  if (inputBytes(input) <= MAX_INLINE_SCAN_BYTES) {
    try {
      return await runInline(name, limited({ maxBytes: MAX_INLINE_PARSE_BYTES }));
    } catch (error) {
      if (!(error instanceof NeedsThread)) throw error;
    }
  }
  try {
    return await runOffThread(name, input, requester);
  } catch (error) {
    if (!(error instanceof Overrun)) throw error;
    const unparsed = limited({ maxBytes: MAX_INLINE_PARSE_BYTES, note: error.message });
    return runOffThread(name, unparsed, requester);
  }
}
