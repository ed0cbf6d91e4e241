// What the commands that look at the store have in common.
import { type DiskStore, openDiskStore, STORE_FLAGS } from '../store/disk-store';
import { escapeControls } from '../store/display';
import { log } from './command';

export const REPORT_FLAGS = { ...STORE_FLAGS, json: { type: 'boolean' } } as const;

/** Resolves to the exit code. A failure is one line on stderr, with its causes. */
export async function onStore(
  flag: string | undefined,
  work: (store: DiskStore) => Promise<unknown>,
): Promise<number> {
  const store = openDiskStore(flag);
  try {
    await work(store);
    return 0;
  } catch (error) {
    log(escapeControls(describe(error as Error)));
    return 1;
  }
}

function describe({ message, cause }: Error): string {
  return cause instanceof Error ? `${message} ${describe(cause)}` : message;
}
