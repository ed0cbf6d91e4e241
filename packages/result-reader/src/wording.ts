// Every sentence that a model reads. The rest of the code deals in facts.
import { clipText } from '@x/budget-core';
import { canQuery } from './abilities';
import { MAX_JQ_DEPTH, MAX_PATH_STEPS, MAX_QUERY_OUTPUT_MIB } from './limits';

/** Advice to query, which is left out where `query_result` is not offered. */
function ifQuery(advice: string): string {
  return canQuery() ? advice : '';
}

const EXPAND =
  "Page a large result by its ref. A reply is a JSON receipt line, then data; the receipt's next continues it.";

export const descriptions = {
  expand: `${EXPAND} To find, count or filter, search or query instead.`,
  expandWithoutQuery: `${EXPAND} To find or count, search instead.`,
  offset: 'From 0, or negative from the end. Line N is N-1',
  path: 'jq path, like .rows[3].log',
  lines: 'Text lines, not parsed data',
  byteOffset: 'Only from next',
  raw: 'Exact text, paged by bytes',
  search:
    "Find text in a large result by its ref: the exact count, and each match's line or path, section and excerpt. Several words with no match give the best passages.",
  pattern: 'Literal unless regex (JavaScript)',
  context: 'Lines before and after',
  query:
    "Run jq 1.8 on all of a large result by its ref, to select, count, group or sum. Input is the value whose shape the preview gave (also for CSV, tables, YAML), else the array of lines. The reply's ref is the output; query source_ref again.",
  queryPath: 'Input is this part; long text in it is parsed',
  otherRef: 'Its value is $other',
} as const;

/** Why a result was not kept. */
export type NotKeptReason = 'secret' | 'too_large' | 'unavailable';

const notKeptCause: Record<NotKeptReason, string> = {
  secret: 'This result is secret, so it was not stored.',
  too_large: 'The tool ran, but its result is too large to store.',
  unavailable: 'The tool ran, but the result store is unavailable.',
};

/** What a field holds, for a query that compared it with something else. */
export interface FieldFacts {
  name: string;
  types: string[];
  /** The type that it was compared with, if it never has that. */
  missedType: string | undefined;
  range: [number, number] | undefined;
  /** Some of its values, each with its count. */
  values: string[];
  /** How many more distinct values it has, or `Infinity` if they were too many to count. */
  others: number;
}

export const notes = {
  notKept: (reason: NotKeptReason, isWhole: boolean): string =>
    isWhole ? notKeptCause[reason] : `${notKeptCause[reason]} What is not shown was not kept.`,
  dropped: (bytes: number, maxBytes: number): string =>
    `The tool ran, but its reply of ${bytes} bytes ${bytes > maxBytes ? `is over the limit of ${maxBytes}` : 'has too many parts to hold'} and was not kept. Ask it for less.`,
  preview: (prefix: string): string =>
    `Preview. Use ${ifQuery(`${prefix}query_result or `)}${prefix}search_result.`,
  rewritten: (prefix: string): string =>
    `Re-spaced for reading. For the exact text, use ${prefix}expand_result with raw:true.`,
  onePage:
    'This is one page of a longer result, and this ref has only that page. Its fields say how to go on.',
  sentOnce: (channel: string): string => `The whole result is in ${channel}.`,
  pageByPath: (path: string): string => `To page this value by its parts, pass path ${path}`,
  parseTooLarge: 'This looks like data, but is too large to parse, so it is read as lines.',
  parseFailed: 'This may be data, but the server failed to parse it, so this view has its lines.',
  viewFailed: 'The tool ran, but the server failed to make a preview.',
  unused: (names: readonly string[], used: readonly string[]): string =>
    `Not used: ${names.join(', ')}. This call takes: ${used.join(', ')}.`,
  alsoStructured: (ref: string): string =>
    `This leaves out the structured content, whose structured_ref is ${ref}.`,
  wouldMatch: (count: number, as: { isRegex: boolean; ignoreCase: boolean }): string => {
    const flags = [as.isRegex && 'regex:true', as.ignoreCase && 'ignore_case:true'];
    return `With ${flags.filter(Boolean).join(' and ')} there ${count === 1 ? 'is 1 match' : `are ${count} matches`}.`;
  },
  oneMember: (): string =>
    `A match lies within one key and its value.${ifQuery(' To combine several, use a query.')}`,
  passages: (missing: readonly string[]): string =>
    `No match for the phrase. These are the best passages for its words, best first.${missing.length > 0 ? ` Not found in any form: ${listColumns(missing)}.` : ''}`,
  allIn: (path: string): string => `This is the text at ${path}; pass that path to read its lines.`,
  inSource:
    'Some hits are in the source of a text such as HTML. Search its path for the readable text.',
  foundInSource:
    'The readable text has no match, so these are in the source, which raw:true reads. Their line numbers do not work as offsets.',
  notInSource: 'The source has no match either.',
  noContext: 'context applies only to text. To see more of a value, expand its path.',
  noSuchField: (name: string, nearest: string | undefined): string =>
    `No field is named ${name}${nearest === undefined ? '' : `; the nearest is ${nearest}`}.`,
  fieldValues: ({ name, types, missedType, range, values, others }: FieldFacts): string => {
    const facts = [`Where present, ${name} is of type ${types.join(' or ')}`];
    if (missedType) facts.push(`never ${missedType}`);
    if (range) facts.push(`from ${range[0]} to ${range[1]}`);
    const more = others === 0 ? '' : `, …${others === Infinity ? 'many' : others} more`;
    return `${facts.join(', ')}${values.length > 0 ? `: ${values.join(', ')}${more}` : ''}.`;
  },
  nonFinite: (count: number): string => `${plural(count, 'NaN or infinite number')} read as null.`,
  brokenLines: (count: number, first: number, line: string): string =>
    `${plural(count, 'broken line')} left out, ${count === 1 ? 'after' : 'the first after'} item ${first}: ${quote(line)}.`,
  firstRowIsHeader: 'The first row is read as the header.',
  afterRows: (rest: string): string =>
    `What follows the last whole row was left out: ${quote(rest)}.`,
  totalRow: (cells: readonly string[]): string =>
    `The last row is a total, and was left out: ${clipText(JSON.stringify(cells), 120)}.`,
  unusualRows: (rows: { headers: number; empty: number; totals: number }): string | undefined =>
    joinNotes(
      rows.headers > 0 && `Left out: ${plural(rows.headers, 'repeat')} of the header.`,
      rows.empty > 0 && `Includes ${plural(rows.empty, 'row')} of empty cells.`,
      rows.totals > 0 &&
        `Includes ${plural(rows.totals, 'row')} labelled as a total: mind that in sums.`,
    ),
  wrappedLines: (lines: { joined: number; doubtful: number }): string | undefined =>
    joinNotes(
      lines.joined > 0 &&
        `${plural(lines.joined, 'line')} joined to the row above, as wrapped cells with a line break.`,
      lines.doubtful > 0 &&
        `${plural(lines.doubtful, 'row')} may only be wrapped cells of the row above.`,
    ),
  swallowedRows: (row: number, lines: number): string =>
    `Quotes make one row, row ${row}, of ${lines} lines that each look like a row.`,
  quotesRemoved: 'Quotes around cells were removed.',
  quotesKept: 'Quotes are read as text.',
  readAs: (columns: readonly string[]): string | undefined =>
    columns.length > 0 ? `Converted: ${listColumns(columns)}.` : undefined,
  cellAs: (key: string, cell: string, json: string): string =>
    column(key, `${quote(cell)} is ${clipText(json, MAX_QUOTED_BYTES)}`),
  keptAsText: (columns: readonly string[]): string | undefined =>
    columns.length > 0
      ? `Kept as text: ${listColumns(columns)}. Convert before comparing.`
      : undefined,
  twins: (key: string, twins: readonly string[]): string =>
    column(key, `${twins.map(quote).join(' and ')} would be one number`),
  ambiguousMark: (key: string, cell: string): string =>
    column(key, `the mark in ${quote(cell)} could be for decimals or thousands`),
  obstacle: (key: string, cell: string): string => column(key, `cells like ${quote(cell)}`),
  notTable: (reason: string): string =>
    `This looks like a table, but ${reason}, so it is read as lines.`,
  raggedRow: (row: number, cells: number, columns: number): string =>
    `row ${row} has ${plural(cells, 'cell')} and the header ${columns}`,
  badQuote: (row: number): string => `row ${row} has a stray or unclosed quote`,
  noHeader: 'it has no header',
  unsureColumns: 'it is not certain where its columns begin and end',
  notXml: (reason: string): string => `This looks like XML, but ${reason}, so it is read as lines.`,
  xmlTooDeep: 'its elements nest too deeply',
  xmlEntity: (line: number): string =>
    `its line ${line} uses an entity that XML does not predefine, and those are never expanded`,
  xmlMixed: (names: readonly string[]): string =>
    `Where text and elements are mixed, the string is their XML: ${listColumns(names.map(quote))}.`,
  notYaml: (reason: string): string =>
    `This looks like YAML, but ${reason}, so it is read as lines.`,
  invalidLine: (line: number): string => `its line ${line} is not valid`,
  yamlHash: (comment: string): string => `${quote(comment)} may be text and not a comment`,
  comments: (first: string): string =>
    `Comments, such as ${quote(first)}, are not in the value: read them with lines:true.`,
  yamlRepeatsKey: 'a mapping has the same key twice',
  yamlAliases: 'its aliases lead nowhere or expand too far',
  yamlComplexKey: 'it has a key that is not text',
  fromHtml: 'Converted from HTML; raw:true has the source.',
  htmlCut: 'The page has no closing tag, so it may be cut.',
  htmlTooDeep: 'This HTML is nested too deeply to convert, so it is read as lines.',
  htmlTables: (count: number): string =>
    ifQuery(
      `A query's input is ${count === 1 ? 'the rows of a table in it' : `${count} of its tables, each a list of rows`}.`,
    ),
  onlyPlainTables: 'Tables with merged cells or no header are only in the text: use lines:true.',
  renumbered: 'Lines are counted after folding; raw:true has the source.',
  folded: 'raw:true has what is folded.',
  notJson: (byte: number): string =>
    `This looks like JSON, but is cut or broken at its byte ${byte}, so it is read as lines.`,
  cut: (path: string, kept: string, rest: string): string => {
    const place = path === '.' ? 'the value' : clipText(path, MAX_QUOTED_BYTES * 2);
    const around = path === '.' ? '' : ', and what holds it is incomplete';
    // A remark on the cut can stand on the same line.
    const remark = /(?:\.{3}|…|[[(<])[^"\\\n]{5,80}$/.exec(rest.trimEnd().slice(-90))?.[0];
    const reach = `Search or raw:true reaches the other ${Buffer.byteLength(rest)} bytes${remark ? `, ending ${quote(remark)}` : ''}.`;
    return `Cut or broken output: ${place} has only ${kept}${around}. Counts cover only what came before the break.${rest.length > 1 ? ` ${reach}` : ''}`;
  },
  wholeMembers: (count: number, isList: boolean): string =>
    `its first ${plural(count, isList ? 'whole item' : 'whole key')}`,
  beginningOfText: 'the beginning of its text',
  bareQuotes: (count: number): string =>
    `Not valid JSON: ${plural(count, 'string')} with unescaped quotes read to the end of the line.`,
  noOutput: 'The program ran and produced no output.',
} as const;

/** How the mark for a folded run begins. */
export const FOLD_OPENING = '[folded: ';

export const labels = {
  folded: (what: string, bytes: number): string => `${FOLD_OPENING}${what}, ${bytes} bytes]`,
  menusAt: (first: number, last: number): string =>
    `Lines ${first}-${last}, not shown, are the page's menus and margins.`,
  menus: '# Menus and margins of the page',
  structured: (isKept: boolean): string =>
    `Structured content came too${isKept ? ', and is at structured_ref' : ''}:`,
  textAt: (path: string): string => `${path} is a text of its own. With that path:`,
  valuesLike: (count: number, example: string): string => `${count} values like ${example}`,
  more: (count: number, noun = ''): string =>
    `…${count} more${noun && ` ${noun}${count === 1 ? '' : 's'}`}`,
  presence: (count: number, total: number): string => ` (in ${count} of ${total})`,
  needsToNumber: '(tonumber)',
  numericString: (range: string[] | undefined): string =>
    `${range?.map((end) => `"${end}"`).join('..') ?? 'numeric string'} (tonumber)`,
  mostlyNumeric: (others: number, example: string | undefined): string =>
    `numeric string, but ${others}${example ? ` like ${example}` : ' not'}`,
  longString: (bytes: number): string => `text(${bytes} bytes)`,
  longStrings: (bytes: number): string => `string(up to ${bytes} bytes)`,
  map: (keys: string): string => `map${keys && `(${keys} keys)`}`,
  rows: (shown: number, total: number, headings: readonly string[]): string =>
    `${shown < total ? `in ${shown} of ${total} fields` : 'as'} [${headings.join(', ')}]:`,
  otherFields: 'Other fields:',
  beginning: 'Beginning:',
  owner: (names: readonly string[], lines: readonly number[] | undefined): string =>
    ` (${names.join(' > ')}${lines ? `, lines ${lines.join('-')}` : ''})`,
  matches: (count: number): string => ` [${count} matches]`,
} as const;

/** Several notes as one, if there are any. */
export function joinNotes(...all: Array<string | false | undefined>): string | undefined {
  return all.filter(Boolean).join(' ') || undefined;
}

const MAX_QUOTED_BYTES = 60;
const MAX_NAMED_COLUMNS = 4;

function quote(text: string): string {
  return JSON.stringify(clipText(text, MAX_QUOTED_BYTES));
}

function column(key: string, remark: string): string {
  return `${clipText(key, MAX_QUOTED_BYTES / 2)} (${remark})`;
}

function listColumns(columns: readonly string[]): string {
  const more = columns.length - MAX_NAMED_COLUMNS;
  return `${columns.slice(0, MAX_NAMED_COLUMNS).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export const refusals = {
  unknownRef:
    'No result has this ref: it is unknown, expired or evicted, is damaged, or belongs to another server. Ask the server that gave it, or call its tool again.',
  storeUnavailable:
    'The result store is unavailable right now. The ref may still be good: try again shortly.',
  unexpected:
    'The server failed to answer this call. The ref may still be good: try another way to read it.',
  noRoom: 'No data fits this budget. Raise or drop max_bytes, or shorten the path or pattern.',
  missing: (name: string): string => `The argument ${name} is required.`,
  wrongType: (name: string, type: string): string => `The argument ${name} must be ${type}.`,
  tooLong: (name: string, maxChars: number): string =>
    `The argument ${name} is over ${maxChars} characters. Shorten it.`,

  pastTheEnd: (offset: number, count: number, unit: string, path: string | undefined): string =>
    `The offset ${offset} is past the end: there ${count === 1 ? 'is' : 'are'} ${plural(count, unit.slice(0, -1))}, and offsets start at 0.${path ? ` Most of it is in one value: to page that, pass path ${path}` : ''}`,

  pathSyntax: (at: number): string =>
    `The path is not valid at character ${at + 1}. It takes only keys, indexes and slices, like .rows[3].name, .["a b"] or .[0:100].${ifQuery(' For anything else, write a jq query.')}`,
  pathTooDeep: (): string =>
    `A path can have at most ${MAX_PATH_STEPS} steps.${ifQuery(' Go deeper with a jq query.')}`,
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
  noRegex: 'This server cannot run a regex. Drop regex and search for literal text.',

  jqFailed: (message: string, input: string): string => `${message}\nThe input (.) is ${input}.`,
  jqExited: (code: number): string => `jq: exit code ${code}`,
  jqInputs: {
    lines: "an array of the text's lines, as strings",
    items: 'an array',
    keys: 'an object',
    value: 'a single value',
  },
  narrow: (path: string, count: number): string =>
    `Narrow it with path ${path}, and go on in such slices up to ${count}.`,
  programForSlice: (program: string): string => `The program for a slice is: ${program}`,
  sliceIsInput: 'The slice is then the input (.), so leave the way to it out of the program.',
  searchInstead: 'Search it instead, or page it.',
  jqOutputTooLarge: `The output is over ${MAX_QUERY_OUTPUT_MIB} MiB. Select less, or aggregate.`,
  jqTooDeep: `The data is nested over ${MAX_JQ_DEPTH} levels deep, too deep for jq. Search it, or read it with raw.`,
  busy: 'Too many queries and searches are running. Try again shortly.',
} as const;

/** For a job that took too long, and one that ran out of memory. */
export const overruns = {
  parse: {
    slow: (seconds: number): string =>
      `This looks like data, but parsing it took over ${seconds} s, so it is read as lines.`,
    exhausted: notes.parseTooLarge,
  },
  search: {
    slow: (seconds: number): string =>
      `The search did not finish in ${seconds} s. Simplify the pattern (no nested or long repeats), or narrow the search with path.`,
    exhausted:
      'The search ran out of memory. Simplify the pattern, or narrow the search with path.',
  },
  query: {
    slow: (seconds: number): string => `The query did not finish in ${seconds} s. Simplify it.`,
    exhausted:
      'jq ran out of memory or stack: the input has too many values or levels, or the program builds too much.',
  },
} as const;
