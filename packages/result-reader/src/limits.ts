import { MIB, shareOfHeap, shareOfMemory } from '@x/budget-core/internal';

export { MIB };

/** A reply's default budget: what the strictest known host lets through. */
export const DEFAULT_REPLY_BYTES = 8000;
/** The default size of a first view's text. */
export const DEFAULT_PREVIEW_BYTES = 4000;
/** Some hosts cut by lines as well as by bytes. */
export const MAX_REPLY_LINES = 2000;

/** JSON in its source can be this many times as long as on a page, with indentation and keys. */
export const MAX_JSON_SHRINKAGE = 8;

/** Each takes a line, and so does the receipt. */
export const MAX_PAGE_UNITS: number = MAX_REPLY_LINES - 1;
export const DEFAULT_PAGE_MATCHES = 30;
export const MAX_CONTEXT_LINES = 50;

/** A path or a pattern is repeated in `next`, so it must leave room for data. */
export const MAX_ECHOED_CHARS = 2000;
/** Each step of a path can cost one scan of the result. */
export const MAX_PATH_STEPS = 64;
export const MAX_PROGRAM_CHARS = 10_000;

/** As much as a store keeps of one result by default, where there is the memory for it. */
export const MAX_QUERY_OUTPUT_MIB: number = shareOfMemory(1 / 32, 64 * MIB) / MIB;
/** The ceiling is compiled into `jq-wasm`. */
export const JQ_MEMORY_BYTES: number = shareOfMemory(1 / 8, 256 * MIB);
/** jq's parser has a stack of 10,000, on which an array takes one place and an object two. */
export const MAX_JQ_DEPTH = 5000;

/** How long a job may run: 10 s, and up to 30 s for an input of 64 MiB. */
export function deadlineSeconds(inputBytes: number): number {
  return Math.min(30, Math.floor(10 + (20 * inputBytes) / (64 * MIB)));
}

/** How long a job waits for a thread. With the longest deadline, this stays under the 60 s after which MCP clients give a call up. */
export const MAX_WAIT_SECONDS = 20;
/** One scope gets at most half of the threads, so there are two even where memory is short. */
export const MAX_THREADS: number = shareOfMemory(1) < 2048 * MIB ? 2 : 4;
/** How many jobs of one scope may wait for a thread. */
export const MAX_WAITING_JOBS = 64;
/**
 * What a job may build of JavaScript objects. `--max-old-space-size` overrides a thread's own cap,
 * so a job that builds much has to check the size of its input against this.
 */
export const THREAD_HEAP_BYTES: number = shareOfHeap(3 / 16, 768 * MIB);
/** An idle thread collects no garbage, so one that has had a larger input than this is ended. */
export const MAX_REUSE_BYTES: number = shareOfMemory(1 / 64);

/** If a query on less than this is too much, the program is the cause, and no slice is advised. */
export const MIN_NARROWED_BYTES: number = 512 * 1024;

/** A string of more bytes than this is a text in its own right. */
export const LONG_TEXT_BYTES = 1024;

// What takes about 20 ms is not worth starting a thread for: this much for the slowest parser, and
// this much for indexing and outlining.
export const MAX_INLINE_PARSE_BYTES: number = 256 * 1024;
export const MAX_INLINE_SCAN_BYTES: number = 4 * MIB;

/** Passages are ranked in a result of up to this size, which takes a few seconds. */
export const MAX_RANKED_BYTES: number = THREAD_HEAP_BYTES / 48;

/** Where there are no threads, a text of up to this size is parsed inline, in about 0.3 s. */
export const MAX_THREADLESS_BYTES: number = 4 * MIB;

/** The JSON that a text of another format is read as. It has to fit a store's cache beside others. */
export const MAX_VALUE_BYTES: number = shareOfMemory(3 / 32, 192 * MIB);
/** A parser holds a text several times over: as bytes, as a string, as cells and as JSON. */
export const MAX_PARSE_BYTES: number = THREAD_HEAP_BYTES / 4;

/** A format is recognised by this much of a text: a frame, and several very wide rows. */
export const HEAD_BYTES: number = 32 * 1024;
