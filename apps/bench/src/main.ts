import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { drawChart } from './context/chart';
import { contextCosts, contextRows, contextTable } from './context/measure';
import type { Measurement } from './row';
import { diskRows } from './suites/disk';
import { formatRows } from './suites/formats';
import { loadRows } from './suites/load';
import { mcpRows } from './suites/mcp';
import { pageRows } from './suites/pages';
import { readingRows } from './suites/reading';
import { scalingRow } from './suites/scaling';
import { storeRows } from './suites/stores';
import { streamRows } from './suites/streams';
import { describeMachine, formatRatio, TABLE_HEAD, tableLine } from './table';

const DOCS = new URL('../../../docs/', import.meta.url);

const { values } = parseArgs({ options: { only: { type: 'string' }, write: { type: 'boolean' } } });
if (values.only && values.write) throw new Error('--write needs a whole run: leave out --only.');
const only = new RegExp(values.only ?? '', 'i');

const rows = [
  ...contextRows,
  ...streamRows,
  ...storeRows,
  ...pageRows,
  ...readingRows,
  ...loadRows,
  ...formatRows,
  ...mcpRows,
  ...diskRows,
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
console.log(`\n${ratios}`);

if (values.write) {
  const costs = await contextCosts();
  const page = new URL('performance.md', DOCS);
  const fill = (text: string, [name, content]: [string, string]): string =>
    text.replace(
      new RegExp(`(?<=<!-- ${name} -->\n).*?(?=<!-- /${name} -->)`, 's'),
      () => `${content}\n`,
    );
  const parts = Object.entries({ ratios, context: contextTable(costs) });
  writeFileSync(page, parts.reduce(fill, readFileSync(page, 'utf8')));
  writeFileSync(new URL('context.svg', DOCS), drawChart(costs));
}
