// The flags of the commands that serve a host.
import type { parseArgs } from 'node:util';
import type { BudgetOptions } from '../options';
import { log } from './command';

export const SERVING_FLAGS = {
  'max-bytes': { type: 'string' },
  prefix: { type: 'string' },
  verbose: { type: 'boolean' },
} as const;

export const SERVING_HELP = `  --max-bytes N       The budget of one result, at least 1024.
                      Default: by host, 8000 to 32000.
  --prefix TEXT       Put this before the names of the three tools.
  --verbose           Log sizes and tool names, never content, to stderr.`;

type Values = ReturnType<typeof parseArgs<{ options: typeof SERVING_FLAGS }>>['values'];

export function servingOptions(values: Values): BudgetOptions {
  return {
    maxBytes: values['max-bytes'] === undefined ? undefined : Number(values['max-bytes']),
    toolPrefix: values.prefix,
    onEvent: values.verbose ? (event) => log(JSON.stringify(event)) : undefined,
  };
}
