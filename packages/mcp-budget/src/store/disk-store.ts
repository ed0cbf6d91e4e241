// The store that the commands share, and the flag that moves it.
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createDiskBackend, type DiskBackend } from '@x/disk-backend';
import { type AsyncResultStore, createAsyncResultStore } from '@x/result-store';
import { invalid } from '@x/tool-budget/internal';
import envPaths from 'env-paths';

export const STORE_FLAGS = { store: { type: 'string' } } as const;

export const STORE_HELP = `  --store DIR         The folder that keeps results, for 7 days and up to 1 GiB.
                      Default: mcp-budget in your cache folder.`;

const LIMITS = {
  ttlMs: 7 * 24 * 60 * 60 * 1000,
  maxBytes: 1024 ** 3,
  /** This limit is reached before `maxBytes` only if results average under 11 KB. */
  maxEntries: 100_000,
};

const EXPIRY_INTERVAL_MS = 10 * 60 * 1000;

export interface DiskStore {
  folder: string;
  backend: DiskBackend;
  results: AsyncResultStore;
}

/** The disk is not touched until the store is used. */
export function openDiskStore(flag: string | undefined): DiskStore {
  if (flag === '') throw invalid('--store needs the path of a folder.');
  // A host starts its servers without a shell, so nothing has expanded a tilde.
  const named = flag?.replace(/^~(?=$|[\\/])/, homedir);
  const folder = resolve(named ?? envPaths('mcp-budget', { suffix: '' }).cache);
  const backend = createDiskBackend(folder);
  return { folder, backend, results: createAsyncResultStore({ backend, ...LIMITS }) };
}

/** Removes expired results from the store that a command's arguments name, now and while it runs. */
export async function keepRemovingExpired(args: string[]): Promise<void> {
  const { store } = parseArgs({ args, options: STORE_FLAGS, strict: false }).values;
  const remove = async (): Promise<void> => {
    try {
      await openDiskStore(store as string | undefined).backend.removeExpired();
    } catch {
      // A command that needs the store says what is wrong with it, and no other should fail.
    }
  };
  setInterval(remove, EXPIRY_INTERVAL_MS).unref();
  await remove();
}
