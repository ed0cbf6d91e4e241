/** A reply's default budget: what the strictest known host lets through. */
export const DEFAULT_REPLY_BYTES = 8000;
/** The default size of a first view's text. */
export const DEFAULT_PREVIEW_BYTES = 1500;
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

export const MAX_QUERY_INPUT_MIB = 24;
export const MAX_QUERY_OUTPUT_MIB = 24;
export const MIB: number = 1024 * 1024;

/** For one query, regex search or parse, its wait for a thread included. */
export const DEADLINE_SECONDS = 10;
/** For the count that a note gives after a search has found nothing. */
export const SECOND_LOOK_SECONDS = 2;
export const MAX_THREADS = 2;
export const MAX_WAITING_JOBS = 64;

/** Beyond this, a result of small objects can have more values than jq's memory holds. */
export const SAFE_QUERY_BYTES: number = 6 * MIB;

/** A string of more bytes than this is a text in its own right. */
export const LONG_TEXT_BYTES = 1024;

/** The slowest parser needs about 20 ms for this much, which is not worth starting a thread for. */
export const MAX_INLINE_BYTES: number = 256 * 1024;

/** Where there are no threads, a text of up to this size is parsed inline, in about 0.3 s. */
export const MAX_THREADLESS_BYTES: number = 4 * MIB;

/** For the values and indexes made from recently read results, in the whole process. */
export const MAX_CACHE_BYTES: number = 256 * MIB;

/** The JSON that a text of another format is read as. It has to fit the cache beside others. */
export const MAX_VALUE_BYTES: number = MAX_CACHE_BYTES * 0.75;

/** A format is recognised by this much of a text: a frame, and several very wide rows. */
export const HEAD_BYTES: number = 32 * 1024;
