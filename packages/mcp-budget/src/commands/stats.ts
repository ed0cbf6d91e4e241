import { type DiskStore, STORE_HELP } from '../store/disk-store';
import { formatBytes, formatTable, formatTime } from '../store/display';
import { readJournal } from '../store/journal';
import type { Command } from './command';
import { type Report, reporting } from './on-store';

const NONE = { results: 0, bytesKeptOut: 0, reads: 0, bytesReadBack: 0 };

export const stats: Command = {
  usage: 'stats [options]',
  summary: 'Shows the bytes kept out of context and read back, by tool.',
  details: `${STORE_HELP}
  --json              Print { since, total, tools }.`,
  run: reporting(summarize),
};

async function summarize({ backend, folder }: DiskStore): Promise<Report> {
  const lines = readJournal(backend);
  const total = { ...NONE };
  const byTool = new Map<string, typeof NONE & { tool: string }>();
  for (const { type, tool, bytes } of lines) {
    const own = byTool.get(tool) ?? { tool, ...NONE };
    byTool.set(tool, own);
    for (const totals of [own, total]) {
      totals[type === 'read' ? 'reads' : 'results']++;
      totals[type === 'read' ? 'bytesReadBack' : 'bytesKeptOut'] += bytes;
    }
  }
  const tools = [...byTool.values()].sort((a, b) => b.bytesKeptOut - a.bytesKeptOut);
  const since = lines[0] ? new Date(lines[0].at) : null;
  const json = { since, total, tools };
  if (!since) return { json, text: `No statistics in ${folder}\n` };

  const rows = [...tools, { ...total, tool: '(all tools)' }].map((row) => [
    String(row.results),
    formatBytes(row.bytesKeptOut),
    String(row.reads),
    formatBytes(row.bytesReadBack),
    row.tool,
  ]);
  const heads = ['RESULTS', 'KEPT OUT', 'READS', 'READ BACK', 'TOOL'];
  const table = formatTable(['right', 'right', 'right', 'right'], [heads, ...rows]);
  return { json, text: `${table}\nSince ${formatTime(since)}, in ${folder}\n` };
}
