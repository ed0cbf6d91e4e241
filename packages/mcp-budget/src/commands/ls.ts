import { parseArgs } from 'node:util';
import type { RecordSummary } from '@x/disk-backend';
import { ANONYMOUS } from '@x/tool-budget/internal';
import { type DiskStore, STORE_HELP } from '../store/disk-store';
import { formatBytes, formatJson, formatResults, formatTable, formatTime } from '../store/display';
import { type Command, print } from './command';
import { onStore, REPORT_FLAGS } from './on-store';

interface Listed extends RecordSummary {
  tool: string;
}

export const ls: Command = {
  usage: 'ls [options]',
  summary: 'Lists the stored results, newest first.',
  details: `${STORE_HELP}
  --json              Print an array of { ref, tool, bytes, storedAt, expiresAt }.`,
  run(args) {
    const { values } = parseArgs({ args, options: REPORT_FLAGS });
    return onStore(values.store, async (store) => {
      const listed = await list(store);
      await print(values.json ? asJson(listed) : asText(listed, store.folder));
    });
  },
};

async function list({ backend, results }: DiskStore): Promise<Listed[]> {
  const listed: Listed[] = [];
  for (const summary of await backend.list(ANONYMOUS)) {
    const entry = await results.scope(ANONYMOUS).openEntry(summary.ref);
    if (entry) listed.push({ ...summary, tool: entry.kind });
  }
  return listed.reverse();
}

function asJson(listed: Listed[]): string {
  return formatJson(
    listed.map(({ ref, tool, bytes, savedAt, expiresAt }) => ({
      ref,
      tool,
      bytes,
      storedAt: new Date(savedAt),
      expiresAt: new Date(expiresAt),
    })),
  );
}

function asText(listed: Listed[], folder: string): string {
  if (listed.length === 0) return `No results in ${folder}\n`;
  const rows = listed.map(({ ref, savedAt, bytes, tool }) => [
    ref,
    formatTime(savedAt),
    formatBytes(bytes),
    tool,
  ]);
  const table = formatTable(
    ['left', 'left', 'right'],
    [['REF', 'STORED', 'SIZE', 'TOOL'], ...rows],
  );
  const total = listed.reduce((sum, { bytes }) => sum + bytes, 0);
  return `${table}\n${formatResults(listed.length, total)} in ${folder}\n`;
}
