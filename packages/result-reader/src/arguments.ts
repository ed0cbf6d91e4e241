// Models send "25" for 25, "true" for true, and null or "" for an argument they mean to leave out.
import { Refusal } from './refusal';
import { refusals } from './wording';

export type Arguments = Record<string, unknown>;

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
