import { ANONYMOUS } from '@x/tool-budget/internal';
import { type DiskStore, STORE_HELP } from '../store/disk-store';
import { formatBytes, formatResults, formatTable, formatTime } from '../store/display';
import type { Command } from './command';
import { type Report, reporting } from './on-store';

export const ls: Command = {
  usage: 'ls [options]',
  summary: 'Lists the stored results, newest first.',
  details: `${STORE_HELP}
  --json              Print an array of { ref, tool, bytes, storedAt, expiresAt }.`,
  run: reporting(list),
};

async function list({ backend, results, folder }: DiskStore): Promise<Report> {
  const json = [];
  for (const { ref, bytes, savedAt, expiresAt } of (await backend.list(ANONYMOUS)).reverse()) {
    const entry = await results.scope(ANONYMOUS).openEntry(ref);
    const times = { storedAt: new Date(savedAt), expiresAt: new Date(expiresAt) };
    if (entry) json.push({ ref, tool: entry.kind, bytes, ...times });
  }
  if (json.length === 0) return { json, text: `No results in ${folder}\n` };

  const heads = ['REF', 'STORED', 'SIZE', 'TOOL'];
  const rows = json.map((one) => [
    one.ref,
    formatTime(one.storedAt),
    formatBytes(one.bytes),
    one.tool,
  ]);
  const table = formatTable(['left', 'left', 'right'], [heads, ...rows]);
  const total = json.reduce((sum, { bytes }) => sum + bytes, 0);
  return { json, text: `${table}\n${formatResults(json.length, total)} in ${folder}\n` };
}
