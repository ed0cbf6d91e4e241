// Every sentence that a model reads. The rest of the code deals in facts.
import {
  DEADLINE_SECONDS,
  DEFAULT_PAGE_ITEMS,
  MAX_PAGE_ITEMS,
  MAX_PATH_STEPS,
  MAX_QUERY_INPUT_MIB,
  MAX_QUERY_OUTPUT_MIB,
} from './limits';

export const descriptions = {
  expand:
    "Read a window of a large result by its ref. A reply is a JSON receipt line, then data; the receipt's next continues it. To find, count or filter, search or query instead.",
  offset: 'From 0; line N is offset N-1',
  limit: `Items (default ${DEFAULT_PAGE_ITEMS}, max ${MAX_PAGE_ITEMS}) or lines`,
  path: 'jq path to page, like .rows[3].tags',
  maxBytes: 'Lowers the reply size',
  byteOffset: 'Only from next',
  raw: 'Exact stored text, paged by bytes',
  search:
    "Find text anywhere in a large result by its ref. Gives the exact match count, and each match's line number or JSON path with an excerpt.",
  pattern: 'Literal unless regex (JavaScript)',
  query:
    'Run jq 1.8 on the whole of a large result by its ref, to select, count, group or sum. Input is the JSON value; for JSON Lines or text, the array of its values or lines.',
  queryPath: 'Narrows the input, like .rows[0:100000]',
} as const;

/** Why a result was not kept. */
export type NotKeptReason = 'secret' | 'too_large' | 'unavailable';

const notKeptCause: Record<NotKeptReason, string> = {
  secret: 'This result is secret, so it was not stored.',
  too_large: 'The tool ran, but its result is too large to store.',
  unavailable: 'The tool ran, but the result store is unavailable.',
};

export const notes = {
  notKept: (reason: NotKeptReason, isWhole: boolean): string =>
    isWhole ? notKeptCause[reason] : `${notKeptCause[reason]} What is not shown was not kept.`,
  dropped: (bytes: number, maxBytes: number): string =>
    `The tool ran, but its reply of ${bytes} bytes is over the limit of ${maxBytes} and was not kept. Ask it for less.`,
  preview: (prefix: string): string =>
    `Preview. ${prefix}query_result (jq) and ${prefix}search_result cover all of it.`,
  previewOfHuge: (prefix: string): string =>
    `Preview. ${prefix}search_result covers all of it; ${prefix}query_result (jq) may need a path slice.`,
  sentOnce: (channel: string): string => `The whole result is in ${channel}.`,
  pageByPath: (path: string): string => `To page this value by its parts, pass path ${path}`,
  parseTooSlow: `This looks like data, but parsing it took over ${DEADLINE_SECONDS} s, so it is read as lines.`,
  parseTooLarge: 'This looks like data, but is too large to parse, so it is read as lines.',
  parseLater: 'This may be data, but no thread was free to parse it, so this view has its lines.',
  noOutput: 'The program ran and produced no output.',
} as const;

export const labels = {
  shape: (isJsonLines: boolean): string =>
    isJsonLines ? 'Shape (JSON Lines, as one array):' : 'Shape:',
  structured: (isKept: boolean): string =>
    `Structured content came too${isKept ? ', and is at structured_ref' : ''}:`,
  moreFields: (count: number): string => `…${count} more`,
  deeperLeftOut: '…deeper fields not shown',
  presence: (count: number, total: number): string => ` (in ${count} of ${total})`,
  example: (json: string): string => ` e.g. ${json}`,
  longString: (bytes: number): string => `string(up to ${bytes} bytes)`,
  map: (keys: string, samples: string): string => `map(${keys && `${keys} `}keys like ${samples})`,
  firstRows: (path: string): string => (path === '.' ? 'First rows:' : `First rows of ${path}:`),
  firstRowsAsColumns: 'First rows (objects, shown as arrays of columns):',
  firstKeys: 'First keys:',
  columns: (names: string[]): string =>
    `(Rows are objects, shown as arrays of ${JSON.stringify(names)})`,
  beginning: 'Beginning:',
  skippedLines: (first: number, last: number): string =>
    `[… ${first === last ? `line ${first}` : `lines ${first}-${last}`} not shown in full …]`,
} as const;

const NARROW = 'Narrow it with path, which takes slices such as .[0:100000], or use search.';

export const refusals = {
  unknownRef:
    'No result has this ref: it is unknown, expired or evicted. Call the tool that produced it again.',
  storeUnavailable:
    'The result store is unavailable right now. The ref may still be good: try again shortly.',
  noRoom: 'No data fits this budget. Raise or drop max_bytes, or shorten the path or pattern.',
  missing: (name: string): string => `The argument ${name} is required.`,
  noSuchArgument: (name: string, known: readonly string[]): string =>
    `This tool has no argument ${name}. It takes: ${known.join(', ')}.`,
  wrongType: (name: string, type: string): string => `The argument ${name} must be ${type}.`,
  tooLong: (name: string, maxChars: number): string =>
    `The argument ${name} is over ${maxChars} characters. Shorten it.`,

  pathSyntax: (at: number): string =>
    `The path is not valid at character ${at + 1}. It takes only keys, indexes and slices, like .rows[3].name, .["a b"] or .[0:100]. For anything else, write a jq query.`,
  pathTooDeep: `A path can have at most ${MAX_PATH_STEPS} steps. Go deeper with a jq query.`,
  noSuchKey: (path: string, key: string, count: number, keys: string): string =>
    `${path} has no key ${key}. Its ${count} keys: ${keys}`,
  noSuchIndex: (path: string, count: number): string =>
    `${path} has ${count} items, so that index is out of range. Indexes start at 0.`,
  needsIndex: (path: string, count: number): string =>
    `${path} is a list of ${count} items and has no keys. Give an index or a slice, like ${path}[0].`,
  needsKey: (path: string, count: number, keys: string): string =>
    `${path} is an object and takes no index. Its ${count} keys: ${keys}`,
  hasNoParts: (path: string): string => `${path} is a single value with no keys or items.`,

  badRegex: (reason: string): string =>
    `The pattern is not a valid JavaScript regex (${reason}). Fix it, or drop regex to search literally.`,
  regexTooSlow: `The search did not finish in ${DEADLINE_SECONDS} s. Simplify the pattern (no nested or long repeats), or search literally.`,
  regexTooLarge: 'The search ran out of memory. Simplify the pattern, or search literally.',

  jqFailed: (message: string, input: string): string => `${message}\nThe input (.) is ${input}.`,
  jqExited: (code: number): string => `jq: exit code ${code}`,
  jqInputs: {
    lines: "an array of the text's lines, as strings",
    items: 'an array',
    keys: 'an object',
    value: 'a single value',
  },
  jqInputTooLarge: `The input is over the ${MAX_QUERY_INPUT_MIB} MiB that one query takes. ${NARROW}`,
  jqOutOfMemory: `jq ran out of memory or stack: the input has too many values, or the program builds too much. ${NARROW}`,
  jqTooSlow: `The query did not finish in ${DEADLINE_SECONDS} s. Simplify it. ${NARROW}`,
  jqOutputTooLarge: `The output is over ${MAX_QUERY_OUTPUT_MIB} MiB. Select less, or aggregate.`,
  jqTooDeep: 'The data is nested too deeply for jq. Search it, or read it with raw.',
  busy: 'Too many queries and regex searches are running. Try again shortly.',
} as const;
