// Models send "25" for 25, "true" for true, and null or "" for an argument they mean to leave out.
import { Refusal } from './refusal';
import { refusals } from './wording';

export type Arguments = Record<string, unknown>;

/** Names with which a model means to shape the answer: those of any of the tools, and guesses. */
const MEANINGFUL =
  /^(?:offset|limit|path|raw|maxbytes|byteoffset|pattern|(?:is|use)?regexp?|ignorecase|case(?:in)?sensitive|flags|jq|query|filter|page|cursor|start|end)$/;

/**
 * Ignoring such an argument would answer another question than the one asked. Other extra fields
 * pass, since a host may add its own to every call.
 */
export function refuseMisplaced(args: Arguments, known: readonly string[]): void {
  for (const [name, value] of Object.entries(args)) {
    if (known.includes(name) || isLeftOut(value)) continue;
    if (MEANINGFUL.test(name.toLowerCase().replace(/[_-]/g, ''))) {
      throw new Refusal(refusals.noSuchArgument(name, known));
    }
  }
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
