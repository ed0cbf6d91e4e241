import { parseArgs } from 'node:util';

export interface Options {
  calls: number;
  seed: number;
}

const USAGE = 'Usage: npm run soak -- [--calls 20000] [--seed 1]';

/** Fewer calls can run out before both faults are over. */
const MIN_CALLS = 5000;
const MAX_CALLS = 200_000;

export function readOptions(): Options {
  const { values } = parseArgs({
    options: {
      calls: { type: 'string', default: '20000' },
      seed: { type: 'string', default: '1' },
    },
  });
  return {
    calls: readInteger('--calls', values.calls, MIN_CALLS, MAX_CALLS),
    seed: readInteger('--seed', values.seed, 0, 2 ** 31 - 1),
  };
}

function readInteger(flag: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Error(`${flag} must be a whole number from ${min} to ${max}.\n${USAGE}`);
}
