// Notes the fields that a program reads and its input lacks.
// jq gives null for a field that is not there, so a misspelt name would look like an answer.
import { Byte } from '@x/budget-core/internal';
import { closest } from 'fastest-levenshtein';
import { Members } from '../document/members';
import { notes } from '../wording';
import { DistinctRows } from './data/distinct-rows';
import { textAt, valuesUnder } from './data/values';

const STRING = String.raw`"(?:[^"\\]|\\[^(])*"`;
const TOKEN = new RegExp(
  [
    String.raw`(?<!\d)\.(?<name>[A-Za-z_]\w*)`,
    String.raw`\.(?<quoted>${STRING})`,
    String.raw`(?<=[.\w\]])\[\s*(?<indexed>${STRING})\s*\](?<!\b(?:then|else|and|or|in)\[.*)`,
    String.raw`\b(?<word>[A-Za-z_]\w*)`,
    `(?<text>${STRING})`,
    '#.*',
  ].join('|'),
  'g',
);

/** A program that matches `uses` can make these fields itself. The last kind can make any field. */
const BUILT_FIELDS: Array<[uses: RegExp, fields: RegExp]> = [
  [/entries/, /^(?:key|value)$/],
  [/\bmatch\b/, /^(?:offset|length|string|captures|name)$/],
  [
    /\b(?:fromjson|from_entries|with_entries|INDEX|setpath|env|ENV|__loc__)\b|\)\s*:|\]\s*[|+]?=(?!=)/,
    /^/,
  ],
];

const MAX_NOTES = 3;
const MAX_KEYS = 5000;

export function noteUnknownFields(program: string, inputs: readonly Buffer[]): string[] {
  const unknown = fieldsRead(program).filter((name) => !inputs.some((json) => hasKey(json, name)));
  if (unknown.length === 0) return [];
  const keys = keysIn(inputs);
  const byLowerCase = new Map([...keys].map((key) => [key.toLowerCase(), key]));
  const nearest = (name: string): string | undefined =>
    byLowerCase.get(closest(name.toLowerCase(), [...byLowerCase.keys()]));
  const quote = (name: string | undefined): string | undefined =>
    name === undefined ? undefined : JSON.stringify(name.slice(0, 80));
  return unknown
    .filter((name) => keys.size > 0 && !keys.has(name))
    .slice(0, MAX_NOTES)
    .map((name) => notes.noSuchField(quote(name) as string, quote(nearest(name))));
}

/** The names that a program reads, less those that it may have made itself. */
export function fieldsRead(program: string): string[] {
  const read = new Set<string>();
  const made = new Set<string>();
  for (const { groups = {}, index, 0: token } of program.matchAll(TOKEN)) {
    const { name, quoted = groups.indexed, word, text } = groups;
    const rest = program.slice(index + token.length);
    const field = name ?? (quoted && unquote(quoted));
    if (field) (/^\s*(?:[|+\-*/]|\/\/)?=(?!=)/.test(rest) ? made : read).add(field);
    else if (word && /^\s*:|^>/.test(rest)) made.add(word);
    else if (word && program[index - 1] === '$') made.add(word);
    else if (text) {
      if (/^\s*:/.test(rest)) made.add(unquote(text));
      for (const [, group = ''] of text.matchAll(/\(\?P?<(\w+)>/g)) made.add(group);
    }
  }
  const isBuilt = (name: string): boolean =>
    BUILT_FIELDS.some(([uses, fields]) => uses.test(program) && fields.test(name));
  return [...read].filter((name) => !made.has(name) && !isBuilt(name));
}

function unquote(literal: string): string {
  try {
    return JSON.parse(literal);
  } catch {
    return '';
  }
}

/** A quick search that settles the common case, in which the key is there. */
function hasKey(json: Buffer, name: string): boolean {
  return !valuesUnder(json, name).next().done;
}

/** The first `MAX_KEYS` keys, and after them those with escapes, which `hasKey` can miss. */
function keysIn(inputs: readonly Buffer[]): Set<string> {
  const keys = new Set<string>();
  for (const json of inputs) {
    const spellings = new DistinctRows(json, 'all', Byte.Comma);
    for (const members = new Members(json); members.next(); ) {
      const { keyStart } = members;
      const { count } = spellings;
      if (keyStart < 0) continue;
      if (keys.size >= MAX_KEYS && !hasEscape(json, keyStart, members.keyEnd)) continue;
      if (spellings.add(keyStart) === count) keys.add(textAt(json, keyStart));
    }
  }
  return keys;
}

function hasEscape(json: Buffer, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (json[at] === Byte.Backslash) return true;
  return false;
}
