// The proxy's flags, which it reads from its command line and `wrap` writes into hosts' configs.
import { parseArgs } from 'node:util';
import { STORE_FLAGS } from './store/disk-store';

/** Those that `tools` takes too. */
export const SERVING_FLAGS = {
  ...STORE_FLAGS,
  'max-bytes': { type: 'string' },
  prefix: { type: 'string' },
  verbose: { type: 'boolean' },
} as const;

/** Those that `wrap` takes too. */
export const BOUNDING_FLAGS = {
  ...SERVING_FLAGS,
  memory: { type: 'boolean' },
  secret: { type: 'string', multiple: true },
  skip: { type: 'string', multiple: true },
  'accept-refs': { type: 'string', multiple: true },
  'bound-scripts': { type: 'boolean' },
} as const;

export const PROXY_FLAGS = { ...BOUNDING_FLAGS, 'no-tools': { type: 'boolean' } } as const;

export type ProxyFlags = ReturnType<typeof parseArgs<{ options: typeof PROXY_FLAGS }>>['values'];

/** Ours end at `--`, or at the first word that is neither a flag nor a flag's value. */
export function splitProxyArguments(args: string[]): { own: string[]; server: string[] } {
  const { tokens } = parseArgs({ args, options: PROXY_FLAGS, strict: false, tokens: true });
  const end = tokens.find(({ kind }) => kind !== 'option');
  const index = end?.index ?? args.length;
  const start = end?.kind === 'option-terminator' ? index + 1 : index;
  return { own: args.slice(0, index), server: args.slice(start) };
}
