import { rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type Backend, BudgetError } from '@x/budget-core';
import { Ledger } from './ledger';
import { idOf, LAYOUT_FOLDER, partName, recordName, scopeIdOf } from './names';
import { checkPrivateFolder, createPrivateFolder } from './private-folder';
import { type OpenRecord, type RecordSummary, withRecord, writeRecord } from './record';
import { listTickets, removeAll, sweep } from './sweep';

export interface DiskBackend extends Required<Backend> {
  /** The scope's records, from the oldest to the newest. */
  list(scope: string): Promise<RecordSummary[]>;
  /** Removes the expired records of every scope. Without this call, they wait for a save. */
  removeExpired(): Promise<void>;
  /** Removes the records of every scope, and says how many there were and their size. */
  clear(): Promise<{ count: number; bytes: number }>;
  /**
   * The subfolder that holds the records, for a small file of your own beside them, or `undefined`
   * before the first save. Throws if it is not private.
   */
  privateFolder(): string | undefined;
}

/**
 * Keeps results in a folder on a local disk, for `createAsyncResultStore`. Any number of one user's
 * processes can share it. It touches nothing until it is used, and the first save makes the folder.
 */
export function createDiskBackend(folder: string): DiskBackend {
  if (typeof folder !== 'string' || folder === '') {
    throw new BudgetError('INVALID_CONFIG', 'createDiskBackend needs the path of a folder.');
  }
  const own = resolve(folder, LAYOUT_FOLDER);
  const ledger = new Ledger(own);
  const read = async <T>(
    id: string,
    use: (record: OpenRecord) => Promise<T>,
  ): Promise<T | undefined> =>
    checkPrivateFolder(own) ? withRecord(join(own, recordName(id)), use) : undefined;

  return {
    async save(scope, ref, record, quota, spared = []) {
      const id = idOf(scope, ref);
      const part = join(own, partName(id));
      const bytes = record.body.length;
      const savedAt = Date.now();
      const expiresAt = Math.min(savedAt + quota.ttlMs, Number.MAX_SAFE_INTEGER);
      createPrivateFolder(own);
      try {
        // On a full disk, what has expired may make the room.
        ledger.refresh();
        await writeRecord(part, { ref, bytes, savedAt, expiresAt }, record);
        const sparedIds = spared.map((other) => idOf(scope, other));
        return ledger.commit({ scopeId: scopeIdOf(scope), id, bytes, expiresAt }, quota, sparedIds);
      } catch (cause) {
        // If this fails too, a later sweep removes the part.
        await rm(part).catch(() => {});
        throw new Error(`Cannot save in ${own}.`, { cause });
      }
    },

    readHead: (scope, ref) => read(idOf(scope, ref), (record) => record.head()),
    readBody: (scope, ref, start, end) =>
      read(idOf(scope, ref), (record) => record.body(start, end)),

    delete: async (scope, ref) => checkPrivateFolder(own) && ledger.delete(idOf(scope, ref)),

    async list(scope) {
      const scopeId = scopeIdOf(scope);
      const summaries: RecordSummary[] = [];
      for (const ticket of checkPrivateFolder(own) ? listTickets(own) : []) {
        if (ticket.scopeId !== scopeId) continue;
        const summary = await read(ticket.id, (record) => record.summary());
        if (summary) summaries.push(summary);
      }
      return summaries;
    },

    async removeExpired() {
      if (checkPrivateFolder(own)) sweep(own);
    },

    async clear() {
      const sizes = checkPrivateFolder(own) ? removeAll(own) : [];
      return { count: sizes.length, bytes: sizes.reduce((sum, size) => sum + size, 0) };
    },

    privateFolder: () => (checkPrivateFolder(own) ? own : undefined),
  };
}
