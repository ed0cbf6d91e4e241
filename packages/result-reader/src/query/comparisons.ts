// Explains an answer that a mistaken comparison may have caused. jq compares values of any two types
// without complaint, so `.zip == "94103"` on numbers gives a zero that looks like an answer.
import { clipText, decodeText } from '@x/budget-core';
import { Byte, isOpener, skipChildren, skipValue } from '@x/budget-core/internal';
import { distance } from 'fastest-levenshtein';
import { mendJson } from '../document/compact';
import { type FieldFacts, notes } from '../wording';
import { valuesUnder } from './data/values';
import { type Comparison, findComparisons } from './program/compared';
import { parseProgram } from './program/parse';
import { fieldsRead } from './unknown-fields';

const MAX_NOTES = 2;
/** This many of the nearest values are listed, and as many of the commonest. */
const LISTED = 3;
const MAX_LISTED_BYTES = 60;
/** A field with more distinct values holds ids or prose, of which a few examples say enough. */
const MAX_COUNTED = 10_000;
/** Output such as `0`, `[]` or `{"count":0,"first":null}` is never longer than this. */
const MAX_EMPTY_BYTES = 1000;

/**
 * Describes each field that is compared with a literal of a type that the field never has. After an
 * empty answer, it describes every field that is compared with a literal.
 */
export function noteComparisons(
  program: string,
  inputs: readonly Buffer[],
  output: Buffer,
): string[] {
  const filter = parseProgram(program);
  const inputFields = new Set(fieldsRead(program));
  const comparisons = (filter ? findComparisons(filter) : []).filter(({ field }) =>
    inputFields.has(field),
  );
  const mistyped = comparisons.filter((one) => one.isDirect && !meetsItsType(one, inputs));
  const suspects = [...mistyped, ...(isEmptyAnswer(output) ? comparisons : [])];
  return suspects
    .filter((one, index) => suspects.findIndex(({ field }) => field === one.field) === index)
    .map((one) => describe(one, inputs, mistyped.includes(one)))
    .filter(({ types }) => types.length > 0)
    .sort((a, b) => Number(a.hasLiteral) - Number(b.hasLiteral))
    .slice(0, MAX_NOTES)
    .map(notes.fieldValues);
}

/** Whether the output holds nothing but zeros, nulls and other empty values, under whatever keys. */
function isEmptyAnswer(output: Buffer): boolean {
  if (output.length > MAX_EMPTY_BYTES) return false;
  const values = String(output).replace(/"(?:[^"\\]|\\.)*":/g, '');
  return /^(?:[\s,[\]{}0]|null|false|"")*$/.test(values);
}

function meetsItsType({ field, literal }: Comparison, inputs: readonly Buffer[]): boolean {
  const type = typeOf(literal);
  for (const json of inputs) {
    for (const at of valuesUnder(json, field)) if (typeAt(json, at) === type) return true;
  }
  return false;
}

function describe(
  { field, literal }: Comparison,
  inputs: readonly Buffer[],
  isMistyped: boolean,
): FieldFacts & { hasLiteral: boolean } {
  const { types, counts, isCounted, least, most } = survey(field, inputs);
  const wanted = spellingOf(literal);
  const values = Array.from(counts, ([json, count]) => {
    const value: unknown = JSON.parse(json);
    const gap = typeof value === 'number' ? Math.abs(value - Number(wanted)) : Number.NaN;
    const away = Number.isNaN(gap) ? distance(spellingOf(value), wanted) : gap;
    return { json, count, away, isLiteral: value === literal };
  });
  const commonest = values.toSorted((a, b) => b.count - a.count);
  const nearest = literal === null ? [] : commonest.toSorted((a, b) => a.away - b.away);
  const listed = [...new Set([...nearest.slice(0, LISTED), ...commonest])].slice(0, 2 * LISTED);
  const others = isCounted ? counts.size - listed.length : Infinity;
  return {
    name: clipText(JSON.stringify(field), MAX_LISTED_BYTES),
    types: [...types],
    missedType: isMistyped ? typeOf(literal) : undefined,
    range: others > 0 && least < most ? [least, most] : undefined,
    values: listed.map(({ json, count }) => `${clipText(json, MAX_LISTED_BYTES)}×${count}`),
    others,
    hasLiteral: values.some(({ isLiteral }) => isLiteral),
  };
}

interface Survey {
  types: Set<string>;
  /** How often each value occurs, by its JSON. The items of an array count as values. */
  counts: Map<string, number>;
  /** Whether `counts` has every value. */
  isCounted: boolean;
  /** The range of the numbers among them. */
  least: number;
  most: number;
}

function survey(field: string, inputs: readonly Buffer[]): Survey {
  const counts = new Map<string, number>();
  const types = new Set<string>();
  const found = { types, counts, isCounted: true, least: Infinity, most: -Infinity };
  for (const json of inputs) {
    const count = (start: number): number => {
      const end = skipValue(json, start);
      if (isOpener(json[start])) return end;
      const text = mendJson(decodeText(json, start, end));
      if (counts.has(text) || counts.size < MAX_COUNTED) {
        counts.set(text, (counts.get(text) ?? 0) + 1);
      } else found.isCounted = false;
      if (typeAt(json, start) === 'number') {
        found.least = Math.min(found.least, Number(text));
        found.most = Math.max(found.most, Number(text));
      }
      return end;
    };
    for (const at of valuesUnder(json, field)) {
      types.add(typeAt(json, at));
      if (json[at] === Byte.OpenBracket) skipChildren(json, at, count);
      else if (json[at] !== Byte.OpenBrace) count(at);
    }
  }
  return found;
}

const TYPES_BY_FIRST_CHARACTER: Record<string, string> = {
  '"': 'string',
  '[': 'array',
  '{': 'object',
  t: 'boolean',
  f: 'boolean',
  n: 'null',
};

function typeAt(json: Buffer, at: number): string {
  return TYPES_BY_FIRST_CHARACTER[String.fromCharCode(json[at] as number)] ?? 'number';
}

function typeOf(literal: unknown): string {
  return literal === null ? 'null' : typeof literal;
}

/** The text whose edit distance is measured. The beginning of a long value is enough, and keeps that cheap. */
function spellingOf(value: unknown): string {
  return String(value).slice(0, 200).toLowerCase();
}
