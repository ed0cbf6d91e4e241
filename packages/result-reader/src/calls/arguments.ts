// Models send "25" for 25, "true" for true, and null or "" for an argument they mean to leave out.
import { clipText } from '@x/budget-core';
import { Refusal } from '../refusal';
import { notes, refusals } from '../wording';

export type Arguments = Record<string, unknown>;

const MAX_LISTED_NAMES = 5;
const MAX_NAME_BYTES = 40;

/** Ignoring an argument in silence would answer another question than the one asked. */
export function noteUnused(args: Arguments, used: readonly string[]): string | undefined {
  const isSet = (value: unknown): boolean => !isLeftOut(value) && value !== 0 && value !== false;
  const unused = Object.keys(args).filter((name) => !used.includes(name) && isSet(args[name]));
  const names = unused.slice(0, MAX_LISTED_NAMES).map((name) => clipText(name, MAX_NAME_BYTES));
  return names.length > 0 ? notes.unused(names, used) : undefined;
}

export function readText(args: Arguments, name: string, maxChars: number): string | undefined {
  const value = args[name];
  if (isLeftOut(value)) return undefined;
  if (typeof value === 'object') throw new Refusal(refusals.wrongType(name, 'a string'));
  // JSON parsing has already rounded it, so it would be looked for under other digits.
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw new Refusal(refusals.wrongType(name, 'a string, in quotes'));
  }
  const text = String(value);
  if (text.length > maxChars) throw new Refusal(refusals.tooLong(name, maxChars));
  return text;
}

export function requireText(args: Arguments, name: string, maxChars: number): string {
  const text = readText(args, name, maxChars);
  if (text === undefined) throw new Refusal(refusals.missing(name));
  return text;
}

export function readNumber(args: Arguments, name: string): number | undefined {
  const value = args[name];
  if (isLeftOut(value)) return undefined;
  const number = typeof value === 'string' ? Number(value) : value;
  if (typeof number !== 'number' || (typeof value === 'string' && Number.isNaN(number))) {
    throw new Refusal(refusals.wrongType(name, 'a number'));
  }
  return Number.isFinite(number) ? Math.floor(number) : undefined;
}

/** A strict schema makes a model fill in every field, so 0 is its way to leave a size out. */
export function readSize(args: Arguments, name: string): number | undefined {
  return readNumber(args, name) || undefined;
}

/** `true`, or else `undefined`, which keeps it out of the `next` call. */
export function readFlag(args: Arguments, name: string): true | undefined {
  const value = args[name];
  const word = typeof value === 'string' ? value.toLowerCase() : value;
  if (word === true || word === 'true') return true;
  if (word === false || word === 'false' || isLeftOut(value)) return undefined;
  throw new Refusal(refusals.wrongType(name, 'true or false'));
}

function isLeftOut(value: unknown): boolean {
  return value === undefined || value === null || value === '';
}
