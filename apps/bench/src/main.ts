import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { drawChart } from './bill/chart';
import { billTable, compareBills } from './bill/compare';
import { compare } from './context/measure';
import { questionTable, summaryTable } from './context/tables';
import type { Measurement } from './row';
import { agentRows } from './suites/agents';
import { diskRows } from './suites/disk';
import { formatRows } from './suites/formats';
import { loadRows } from './suites/load';
import { mcpRows } from './suites/mcp';
import { pageRows } from './suites/pages';
import { queryRows } from './suites/query';
import { readingRows } from './suites/reading';
import { scalingRow } from './suites/scaling';
import { storeRows } from './suites/stores';
import { streamRows } from './suites/streams';
import { describeMachine, formatRatio, TABLE_HEAD, tableLine } from './table';

const DOCS = new URL('../../../docs/', import.meta.url);

const { values } = parseArgs({
  options: { runs: { type: 'string' }, only: { type: 'string' }, write: { type: 'boolean' } },
});
if (values.runs !== undefined) {
  // npm runs a script in the root, wherever it was called.
  const bills = await compareBills(resolve(process.env.INIT_CWD ?? '.', values.runs));
  console.log(`\n${billTable(bills)}`);
  if (values.write) {
    fill('context.md', 'bill', billTable(bills));
    writeFileSync(new URL('bill.svg', DOCS), drawChart(bills));
  }
  process.exit();
}

const only = new RegExp(values.only ?? '', 'i');
if (only.test('context')) {
  const comparison = await compare();
  console.log(`${questionTable(comparison)}\n\n${summaryTable(comparison)}\n`);
  if (values.write) fill('context.md', 'summary', summaryTable(comparison));
} else if (values.write) throw new Error('--write needs a whole run, or --only context.');

const rows = [
  ...streamRows,
  ...storeRows,
  ...pageRows,
  ...readingRows,
  ...queryRows,
  ...loadRows,
  ...formatRows,
  ...mcpRows,
  ...diskRows,
  ...agentRows,
  scalingRow,
];
const table = [...TABLE_HEAD];
for (const row of rows.filter(({ title }) => only.test(title))) {
  console.log(row.title);
  const measurements: Measurement[] = [];
  for await (const measurement of row.measure()) {
    measurements.push(measurement);
    const { set, ratio, detail } = measurement;
    console.log(`  ${set.padEnd(36)}${formatRatio(ratio).padStart(8)}   ${detail}`);
  }
  table.push(tableLine(row, measurements));
}
const ratios = `Measured on: ${describeMachine()}.\n\n${table.join('\n')}`;
if (table.length > TABLE_HEAD.length) console.log(`\n${ratios}`);
if (values.write && !values.only) fill('performance.md', 'ratios', ratios);

/** Replaces what a page has between `<!-- name -->` and `<!-- /name -->`. */
function fill(page: string, name: string, content: string): void {
  const file = new URL(page, DOCS);
  const part = new RegExp(`(?<=<!-- ${name} -->\n).*?(?=<!-- /${name} -->)`, 's');
  const text = readFileSync(file, 'utf8').replace(part, () => `${content}\n`);
  writeFileSync(file, text);
}
