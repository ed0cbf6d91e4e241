// What `npm start` runs: a real MCP client reads each tool's result back, and compares it with the
// same data computed directly.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { gatherEvidence } from './evidence';
import { listFiles } from './files';
import { type Page, readEvidence, readPages, readRows } from './read-back';
import { writeReport } from './report';

/** What the server grants a client whose name it does not know. */
const BUDGET_BYTES = 8000;
const question = 'Which function handles each result and error?';

const root = resolve(process.argv[2] ?? '.');
if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
  console.error(`${root} is not a folder.`);
  process.exit(1);
}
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
  expected: unknown,
  pages: Page[],
  readBack: unknown,
  verdict = 'matched',
): void {
  const sizes = pages.map((page) => page.bytes);
  const largest = sizes.reduce((a, b) => Math.max(a, b));
  const isRight = isDeepStrictEqual(readBack, expected) && largest <= BUDGET_BYTES;
  if (!isRight) process.exitCode = 1;
  const full = Buffer.byteLength(
    typeof expected === 'string' ? expected : JSON.stringify(expected),
  );
  const figures = [full, sizes[0] ?? 0, largest, sizes.reduce((a, b) => a + b), pages.length];
  table.push([
    tool,
    ...figures.map((figure) => figure.toLocaleString('en')),
    isRight ? verdict : 'FAILED',
  ]);
}

const files = await readPages(client, 'list_files', {});
addRow('list_files', await listFiles(root), files, files.flatMap(readRows));

const evidence = await readPages(client, 'gather_evidence', {});
const sections = (await gatherEvidence(root)).sections.filter(({ records }) => records.length > 0);
addRow('gather_evidence', sections, evidence, readEvidence(evidence));

const summary = await readPages(client, 'ask_subagent', { question }, 1);
const ref = summary[0]?.receipt.ref;
const raw = ref ? await readPages(client, 'expand_result', { ref, raw: true }) : [];
const report = ref ? raw.map((page) => page.body).join('') : summary[0]?.text;
addRow('ask_subagent', await writeReport(root, question), [...summary, ...raw], report);

const token = await readPages(client, 'issue_token', {});
const unstored = token.filter((page) => page.receipt.ref === null);
addRow(
  'issue_token',
  token.flatMap(readRows),
  token,
  unstored.flatMap(readRows),
  'secret: ref null',
);
await client.close();

for (const [tool = '', ...cells] of table) {
  const verdict = cells.pop();
  console.log(
    `${tool.padEnd(16)}${cells.map((cell, i) => cell.padStart(i === 4 ? 7 : 15)).join('')}  ${verdict}`,
  );
}
const config = { mcpServers: { 'repository-explorer': { command: 'node', args } } };
console.log(`\nTo use this server from an MCP host, add:\n\n${JSON.stringify(config, null, 2)}`);
