// What `npm start` runs: a real MCP client reads each tool's result back, and compares it with the
// same data computed directly.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { gatherEvidence } from './evidence';
import { listFiles, MAX_READ_BYTES } from './files';
import { type Page, readEvidence, readPages, readRows } from './read-back';
import { writeReport } from './report';

/** What the server grants a client whose name it does not know. */
const BUDGET_BYTES = 8000;
// These keep the tour of a very large folder short.
const MAX_READ_SECONDS = 15;
const MAX_FILES = 20_000;
const MAX_TEXT_BYTES = 128 * 1024 * 1024;
const question = 'Which function handles each result and error?';

const root = resolve(process.argv[2] ?? '.');
if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) fail(`${root} is not a folder.`);
const args = [fileURLToPath(new URL('./main.js', import.meta.url)), '--root', root];
const client = new Client({ name: 'context-budget-demo', version: '0.1.0' });
await client.connect(new StdioClientTransport({ command: process.execPath, args }));
await client.listTools();
console.log(`Touring ${root} with a budget of ${BUDGET_BYTES} bytes a reply.\n`);

const table = [
  ['tool', 'full size', 'first reply', 'largest reply', 'bytes sent', 'pages', 'read back'],
];

function addRow(
  tool: string,
  expected: string | unknown[],
  pages: Page[],
  readBack: string | unknown[],
  { verdict = 'matched', whole = expected } = {},
): void {
  const sizes = pages.map((page) => page.bytes);
  const largest = sizes.reduce((a, b) => Math.max(a, b));
  const isPartial = pages.at(-1)?.receipt.next !== undefined;
  const wanted = isPartial ? expected.slice(0, readBack.length) : expected;
  const isRight = isDeepStrictEqual(readBack, wanted) && largest <= BUDGET_BYTES;
  if (!isRight) process.exitCode = 1;
  const full = Buffer.byteLength(typeof whole === 'string' ? whole : JSON.stringify(whole));
  const figures = [full, sizes[0] ?? 0, largest, sizes.reduce((a, b) => a + b), pages.length];
  const extent = isPartial ? ` so far (stopped after ${MAX_READ_SECONDS} s)` : '';
  table.push([
    tool,
    ...figures.map((figure) => figure.toLocaleString('en')),
    isRight ? verdict + extent : 'FAILED',
  ]);
}

const read = (tool: string, input = {}, seconds = MAX_READ_SECONDS): Promise<Page[]> =>
  readPages(client, tool, input, seconds * 1000).catch((error) =>
    fail(`${tool} failed: ${error.message}`),
  );

const files = await listFiles(root);
const listing = await read('list_files');
addRow('list_files', files, listing, listing.flatMap(readRows));

const textBytes = files.reduce((sum, { bytes }) => sum + (bytes > MAX_READ_BYTES ? 0 : bytes), 0);
if (files.length > MAX_FILES || textBytes > MAX_TEXT_BYTES) {
  console.log('Skipping the two tools that read every file. Try them on a smaller folder.\n');
} else {
  const evidence = await read('gather_evidence');
  const { sections } = await gatherEvidence(root);
  const records = sections.flatMap(({ section, records }) => records.map((one) => [section, one]));
  addRow('gather_evidence', records, evidence, readEvidence(evidence), { whole: sections });

  const summary = await read('ask_subagent', { question }, 0);
  const ref = summary[0]?.receipt.ref;
  const raw = ref ? await read('expand_result', { ref, raw: true }) : [];
  const report = (ref ? raw.map((page) => page.body) : summary.map((page) => page.text)).join('');
  addRow('ask_subagent', await writeReport(root, question), [...summary, ...raw], report);
}

const token = await read('issue_token');
const unstored = token.filter((page) => page.receipt.ref === null).flatMap(readRows);
addRow('issue_token', token.flatMap(readRows), token, unstored, { verdict: 'secret: ref null' });
await client.close();

for (const [tool = '', ...cells] of table) {
  const verdict = cells.pop();
  console.log(
    `${tool.padEnd(16)}${cells.map((cell, i) => cell.padStart(i === 4 ? 7 : 15)).join('')}  ${verdict}`,
  );
}
const config = { mcpServers: { 'repository-explorer': { command: 'node', args } } };
console.log(`\nTo use this server from an MCP host, add:\n\n${JSON.stringify(config, null, 2)}`);

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
