// What the flags of the commands that serve a host mean.
import type { parseArgs } from 'node:util';
import type { BudgetOptions } from '../options';
import type { SERVING_FLAGS } from '../proxy-flags';
import { openDiskStore, STORE_HELP } from '../store/disk-store';
import { createJournalWriter } from '../store/journal';
import { log } from './command';

export const SERVING_HELP = `  --max-bytes N       The budget of one result, at least 1024.
                      Default: by host, 8000 to 32000, and a larger result
                      passes if the host shows it whole.
  --prefix TEXT       Put this before the names of the three tools.
${STORE_HELP}
  --verbose           Log sizes and tool names, never content, to stderr.`;

type Values = ReturnType<typeof parseArgs<{ options: typeof SERVING_FLAGS }>>['values'];

export function servingOptions(values: Values, isInMemory = false): BudgetOptions {
  const disk = isInMemory ? undefined : openDiskStore(values.store);
  const journal = disk && createJournalWriter(disk.backend);
  return {
    maxBytes: values['max-bytes'] === undefined ? undefined : Number(values['max-bytes']),
    toolPrefix: values.prefix,
    store: disk?.results,
    onEvent(event) {
      if (values.verbose) log(JSON.stringify(event));
      journal?.(event);
    },
  };
}
