import { clipText } from './fit';
import { processWide } from './process-wide';

/** Tells the operator why something was unavailable. What led to it is in the error's `cause`. */
export type ErrorHook = (error: Error) => void;

/** These keep a failure to one line of a log, and bound the memory that tells a repeat. */
const MAX_CAUSES = 4;
const MAX_LINE_BYTES = 500;
const MAX_REMEMBERED_LINES = 200;

/**
 * What other people's messages repeat of their input: Redis quotes a command's arguments, and
 * parsers the text they stopped at. Refs and digests would also make each failure look new.
 */
const ECHOES = /with args beginning.*|".*"|\b(?:res_[\w-]{22}|[\da-f]{32,})/gs;

const written = processWide('written-errors', () => new Set<string>());

/** Hands a failure to `hook`, or else writes each distinct cause to stderr once. Never throws. */
export function reportError(failure: unknown, hook: ErrorHook = writeOnce): void {
  const error = failure instanceof Error ? failure : new Error(String(failure));
  (async () => hook(error))().catch((fromHook) => writeOnce(fromHook));
}

function writeOnce(error: unknown): void {
  const line = clipText(describe(error, MAX_CAUSES).replace(/\s+/g, ' '), MAX_LINE_BYTES);
  if (written.has(line)) return;
  if (written.size >= MAX_REMEMBERED_LINES) written.clear();
  written.add(line);
  console.error(`context-budget: ${line}`);
}

function describe(error: unknown, depth: number): string {
  if (!(error instanceof Error)) return 'Something other than an Error was thrown.';
  const own = error.message.replace(ECHOES, '…') || error.name;
  const hasCause = error.cause !== undefined && depth > 1;
  return hasCause ? `${own} Cause: ${describe(error.cause, depth - 1)}` : own;
}
