// All that deletes records. It only ever touches files whose names are of our own patterns.
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { removeFile } from './files';
import {
  CHANGES_FILE,
  parseContentId,
  parseTicket,
  partName,
  recordName,
  type Ticket,
} from './names';

/** No save takes this long, so a file that has been unfinished for longer has lost its writer. */
export const ABANDONED_MS: number = 10 * 60 * 1000;

/**
 * Whether this call removed a whole record. The part goes first, so that a save in progress cannot
 * finish afterwards. The ticket goes last, so that a kill leaves no record uncounted.
 */
export function removeRecord(folder: string, { id, name }: Ticket): boolean {
  removeFile(join(folder, partName(id)));
  const wasWhole = removeFile(join(folder, recordName(id)));
  removeFile(join(folder, name));
  return wasWhole;
}

/** The folder's tickets, from the oldest to the newest. */
export function listTickets(folder: string): Ticket[] {
  return ticketsAmong(readdirSync(folder));
}

/** Removes what has expired and what killed processes left, and returns the other tickets. */
export function sweep(folder: string): Ticket[] {
  const now = Date.now();
  const isAbandoned = (name: string): boolean =>
    (lstatSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? now) < now - ABANDONED_MS;

  const names = readdirSync(folder);
  const unclaimed = new Set(names);
  const kept = ticketsAmong(names).filter((ticket) => {
    unclaimed.delete(ticket.name);
    const isWhole = unclaimed.delete(recordName(ticket.id));
    const isKept = ticket.expiresAt > now && (isWhole || !isAbandoned(ticket.name));
    if (!isKept) removeRecord(folder, ticket);
    return isKept;
  });
  for (const name of unclaimed) {
    if (parseContentId(name) && isAbandoned(name)) removeFile(join(folder, name));
  }
  return kept;
}

/** Removes the records of every scope, and returns the body size of each. */
export function removeAll(folder: string): number[] {
  const names = readdirSync(folder);
  const removed = ticketsAmong(names).filter((ticket) => removeRecord(folder, ticket));
  for (const name of names.filter(parseContentId)) removeFile(join(folder, name));
  removeFile(join(folder, CHANGES_FILE));
  return removed.map(({ bytes }) => bytes);
}

function ticketsAmong(names: string[]): Ticket[] {
  return names
    .filter((name) => name.endsWith('.ticket'))
    .sort()
    .flatMap((name) => parseTicket(name) ?? []);
}
