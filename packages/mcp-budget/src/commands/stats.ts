import { parseArgs } from 'node:util';
import { STORE_HELP } from '../store/disk-store';
import { formatBytes, formatJson, formatTable, formatTime } from '../store/display';
import { type JournalLine, readJournal } from '../store/journal';
import { type Command, print } from './command';
import { onStore, REPORT_FLAGS } from './on-store';

interface Totals {
  results: number;
  bytesKeptOut: number;
  reads: number;
  bytesReadBack: number;
}

interface Statistics {
  since: Date | null;
  total: Totals;
  tools: Array<Totals & { tool: string }>;
}

export const stats: Command = {
  usage: 'stats [options]',
  summary: 'Shows the bytes kept out of context and read back, by tool.',
  details: `${STORE_HELP}
  --json              Print { since, total, tools }.`,
  run(args) {
    const { values } = parseArgs({ args, options: REPORT_FLAGS });
    return onStore(values.store, async ({ backend, folder }) => {
      const statistics = summarize(readJournal(backend));
      await print(values.json ? formatJson(statistics) : asText(statistics, folder));
    });
  },
};

function summarize(lines: JournalLine[]): Statistics {
  const zero = (): Totals => ({ results: 0, bytesKeptOut: 0, reads: 0, bytesReadBack: 0 });
  const total = zero();
  const byTool = new Map<string, Totals>();
  for (const { type, tool, bytes } of lines) {
    const own = byTool.get(tool) ?? zero();
    byTool.set(tool, own);
    for (const totals of [own, total]) {
      totals[type === 'read' ? 'reads' : 'results']++;
      totals[type === 'read' ? 'bytesReadBack' : 'bytesKeptOut'] += bytes;
    }
  }
  const tools = [...byTool]
    .map(([tool, totals]) => ({ tool, ...totals }))
    .sort((a, b) => b.bytesKeptOut - a.bytesKeptOut);
  return { since: lines[0] ? new Date(lines[0].at) : null, total, tools };
}

function asText({ since, total, tools }: Statistics, folder: string): string {
  if (!since) return `No statistics in ${folder}\n`;
  const rows = [...tools, { ...total, tool: '(all tools)' }].map((row) => [
    String(row.results),
    formatBytes(row.bytesKeptOut),
    String(row.reads),
    formatBytes(row.bytesReadBack),
    row.tool,
  ]);
  const heads = ['RESULTS', 'KEPT OUT', 'READS', 'READ BACK', 'TOOL'];
  const table = formatTable(['right', 'right', 'right', 'right'], [heads, ...rows]);
  return `${table}\nSince ${formatTime(since.getTime())}, in ${folder}\n`;
}
