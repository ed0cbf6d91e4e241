import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ScopeQuota } from '@x/budget-core';
import { Changes } from './changes';
import { FILE_MODE, removeFile } from './files';
import {
  CHANGES_FILE,
  createTicket,
  parseTicket,
  partName,
  REMOVED,
  recordName,
  type Ticket,
} from './names';
import { ABANDONED_MS, removeRecord, sweep } from './sweep';

interface ScopeTickets {
  /** From the oldest to the newest. */
  tickets: Ticket[];
  bytes: number;
}

/**
 * This process's copy of the folder's tickets. No lock is taken, since a killed process would leave
 * it behind. Instead all processes sort the tickets alike, and so choose the same ones to evict. One
 * that removes a ticket out of that order, to spare or delete a record, tells the others.
 *
 * Its methods move no file's content, and are synchronous so that two saves cannot interleave.
 */
export class Ledger {
  readonly #folder: string;
  readonly #changes: Changes;
  readonly #scopes = new Map<string, ScopeTickets>();
  readonly #byId = new Map<string, Ticket>();
  #sequence = 0;
  #sweptAt = -Infinity;

  constructor(folder: string) {
    this.#folder = folder;
    this.#changes = new Changes(join(folder, CHANGES_FILE));
  }

  /** Learns what has been saved since the last call. */
  refresh(): void {
    const lines = this.#changes.takeNew();
    const isSweepDue = Math.abs(Date.now() - this.#sweptAt) > ABANDONED_MS;
    if (!isSweepDue && lines?.every((line) => this.#apply(line))) return;
    // If the sweep fails, the next call must try again.
    this.#sweptAt = -Infinity;
    this.#scopes.clear();
    this.#byId.clear();
    for (const ticket of sweep(this.#folder)) this.#add(ticket);
    this.#sweptAt = Date.now();
  }

  /** Turns a part that is whole into a record, and returns how many were evicted for it. */
  commit(
    facts: Omit<Ticket, 'name' | 'sequence'>,
    quota: ScopeQuota,
    sparedIds: readonly string[],
  ): number {
    const ticket = createTicket({ ...facts, sequence: ++this.#sequence });
    const pathOf = (name: string): string => join(this.#folder, name);
    // A ref that is saved again must lose its old ticket, or evicting that would remove the new record.
    const stale = this.#byId.get(ticket.id);
    if (stale) {
      removeFile(pathOf(stale.name));
      this.#withdraw(stale);
    }
    try {
      writeFileSync(pathOf(ticket.name), '', { flag: 'wx', mode: FILE_MODE });
      this.#changes.add(ticket.name);
      renameSync(pathOf(partName(ticket.id)), pathOf(recordName(ticket.id)));
    } catch (error) {
      removeFile(pathOf(ticket.name));
      throw error;
    }
    this.refresh();
    return this.#evict(ticket, quota, sparedIds);
  }

  /** Whether there was such a record, and it had not expired. */
  delete(id: string): boolean {
    this.refresh();
    const ticket = this.#byId.get(id);
    if (!ticket) return false;
    const wasWhole = removeRecord(this.#folder, ticket);
    this.#withdraw(ticket);
    return wasWhole && ticket.expiresAt > Date.now();
  }

  #withdraw(ticket: Ticket): void {
    this.#forget(ticket);
    this.#changes.add(REMOVED + ticket.name);
  }

  /** Whether the line could be understood. */
  #apply(line: string): boolean {
    const isRemoval = line.startsWith(REMOVED);
    const ticket = parseTicket(isRemoval ? line.slice(REMOVED.length) : line);
    if (!ticket) return false;
    if (isRemoval) this.#forget(ticket);
    else this.#add(ticket);
    return true;
  }

  #add(ticket: Ticket): void {
    const scope = this.#scopes.get(ticket.scopeId) ?? { tickets: [], bytes: 0 };
    this.#scopes.set(ticket.scopeId, scope);
    const before = scope.tickets.findLastIndex(({ name }) => name <= ticket.name);
    if (scope.tickets[before]?.name === ticket.name) return;
    scope.tickets.splice(before + 1, 0, ticket);
    scope.bytes += ticket.bytes;
    this.#byId.set(ticket.id, ticket);
    this.#sequence = Math.max(this.#sequence, ticket.sequence);
  }

  #forget(ticket: Ticket): void {
    const scope = this.#scopes.get(ticket.scopeId);
    const at = scope?.tickets.findIndex(({ name }) => name === ticket.name) ?? -1;
    if (!scope || at < 0) return;
    scope.tickets.splice(at, 1);
    scope.bytes -= ticket.bytes;
    if (this.#byId.get(ticket.id)?.name === ticket.name) this.#byId.delete(ticket.id);
  }

  #evict(
    saved: Ticket,
    { maxEntries, maxBytes }: ScopeQuota,
    sparedIds: readonly string[],
  ): number {
    const scope = this.#scopes.get(saved.scopeId);
    const now = Date.now();
    let evicted = 0;
    let passed = 0;
    while (scope && passed < scope.tickets.length - 1) {
      const oldest = scope.tickets[passed] as Ticket;
      const isAlive = oldest.expiresAt > now;
      if (isAlive && scope.tickets.length <= maxEntries && scope.bytes <= maxBytes) break;
      if (isAlive && sparedIds.includes(oldest.id)) {
        passed++;
        continue;
      }
      if (removeRecord(this.#folder, oldest) && isAlive) evicted++;
      if (passed > 0) this.#withdraw(oldest);
      else this.#forget(oldest);
    }
    return evicted;
  }
}
