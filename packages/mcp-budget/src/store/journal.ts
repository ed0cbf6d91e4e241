// What `mcp-budget stats` adds up: times, tool names and sizes, never content or refs.
import { appendFileSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { reportError, unlessMissing } from '@x/budget-core/internal';
import type { DiskBackend } from '@x/disk-backend';
import type { BudgetEvent } from '@x/tool-budget/internal';

export interface JournalLine {
  /** In ms since 1970. */
  at: number;
  type: 'bounded' | 'read';
  /** The tool whose result was bounded or read. */
  tool: string;
  bytes: number;
}

const CURRENT = 'stats.jsonl';
const PREVIOUS = 'stats.previous.jsonl';
/** About 7,000 lines. A file of this size replaces the previous one. */
const MAX_FILE_BYTES = 512 * 1024;

/** An `onEvent` hook. A result that was not stored, such as a secret one, leaves no line. */
export function createJournalWriter(backend: DiskBackend): (event: BudgetEvent) => void {
  const write = (type: JournalLine['type'], tool: string, bytes: number): void => {
    try {
      const folder = backend.privateFolder();
      if (folder) append(folder, { at: Date.now(), type, tool, bytes });
    } catch (cause) {
      reportError(new Error('Cannot keep statistics.', { cause }));
    }
  };

  return (event) => {
    if (event.type === 'bounded' && event.isKept) write('bounded', event.tool, event.savedBytes);
    else if (event.type === 'read' && event.kind !== undefined) {
      write('read', event.kind, event.bytes);
    }
  };
}

export function readJournal(backend: DiskBackend): JournalLine[] {
  return filesOf(backend).flatMap((path) =>
    (unlessMissing(() => readFileSync(path, 'utf8')) ?? '').split('\n').flatMap(parseLine),
  );
}

export function clearJournal(backend: DiskBackend): void {
  for (const path of filesOf(backend)) rmSync(path, { force: true });
}

function filesOf(backend: DiskBackend): string[] {
  const folder = backend.privateFolder();
  return folder ? [PREVIOUS, CURRENT].map((name) => join(folder, name)) : [];
}

function append(folder: string, line: JournalLine): void {
  const path = join(folder, CURRENT);
  // The line break comes first, so that a line that a full disk cut short spoils no other.
  appendFileSync(path, `\n${JSON.stringify(line)}`, { mode: 0o600 });
  // Another process may have renamed or cleared the file.
  unlessMissing(() => {
    if (statSync(path).size >= MAX_FILE_BYTES) renameSync(path, join(folder, PREVIOUS));
  });
}

function parseLine(text: string): JournalLine[] {
  try {
    const { at, type, tool, bytes } = JSON.parse(text);
    const isSound =
      (type === 'bounded' || type === 'read') &&
      typeof tool === 'string' &&
      [at, bytes].every(Number.isSafeInteger);
    return isSound ? [{ at, type, tool, bytes }] : [];
  } catch {
    return [];
  }
}
