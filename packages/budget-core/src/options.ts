// Reads the options of one call, which often come straight from a query string or a database.
import { BudgetError } from './errors';

/** A number as services have it: a BigInt, or digits in a string. `null` and `''` count as absent. */
export type Numeric = number | bigint | string | null;

/** Options in which each number may be given as a {@link Numeric}. */
export type WithNumerics<Options> = {
  [Name in keyof Options]: number extends Options[Name] ? Options[Name] | Numeric : Options[Name];
};

const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

/** The number that an option stands for, or `undefined` if it is absent. */
export function readNumber(name: string, value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  const given = typeof value === 'string' ? value.trim() : value;
  if (given === undefined || given === null || given === '') return undefined;
  if (typeof given === 'bigint' || (typeof given === 'string' && DECIMAL.test(given))) {
    return Number(given);
  }
  throw wrongType(name, 'a number, or its digits in a string');
}

/** The options object of a call, which may be left out. */
export function readOptions<Options extends object>(
  options: Options | null | undefined,
): Partial<Options> {
  if (options === undefined || options === null) return {};
  if (typeof options === 'object' && !Array.isArray(options)) return options;
  throw wrongType('The options', 'an object');
}

export function wrongType(name: string, wanted: string): BudgetError {
  return new BudgetError('INVALID_ARGUMENT', `${name} must be ${wanted}.`);
}
