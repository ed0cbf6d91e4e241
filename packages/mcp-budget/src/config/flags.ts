// The proxy's options, as they stand in a config.
import { parseArgs } from 'node:util';
import { PROXY_FLAGS, type ProxyFlags } from '../proxy-flags';

/** Nothing if they are not options that this version knows. */
export function readFlags(args: string[]): ProxyFlags | undefined {
  try {
    return { ...parseArgs({ args, options: PROXY_FLAGS }).values };
  } catch {
    return undefined;
  }
}

export function writeFlags(flags: ProxyFlags): string[] {
  return Object.entries(flags).flatMap(([name, values]) =>
    [values || []].flat().map((value) => (value === true ? `--${name}` : `--${name}=${value}`)),
  );
}

/** An option that is not given again stays, and lists only grow, so no `--secret` is lost. */
export function mergeFlags(old: ProxyFlags, given: ProxyFlags): ProxyFlags {
  const merged = { ...old, ...given };
  for (const name of ['secret', 'skip', 'accept-refs'] as const) {
    if (given[name]) merged[name] = [...new Set([...(old[name] ?? []), ...given[name]])];
  }
  if (given.memory) delete merged.store;
  if (given.store) delete merged.memory;
  return merged;
}
