import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';

export const MINUTE_MS = 60_000;
export const QUOTA = { maxEntries: 1000, maxBytes: 1e9, ttlMs: 60 * MINUTE_MS };

export const ownFolder = (folder: string) => join(folder, 'context-budget-v1');
export const namesIn = (folder: string) => readdirSync(ownFolder(folder)).sort();

export const save = (backend, ref: string, quota = {}, scope = 'alice', spared = []) =>
  backend.save(
    scope,
    ref,
    { head: Buffer.from('head'), body: Buffer.from('0123456789') },
    { ...QUOTA, ...quota },
    spared,
  );

export const refsIn = async (backend, scope = 'alice') =>
  (await backend.list(scope)).map(({ ref }) => ref);

/** Until `vi.useRealTimers()`. */
export const skipMinutes = (minutes: number) => vi.setSystemTime(Date.now() + minutes * MINUTE_MS);
