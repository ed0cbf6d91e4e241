// The tour's second part: following `next` to the end gives back each tool's whole result.
import { isDeepStrictEqual } from 'node:util';
import type { Client } from '@modelcontextprotocol/client';
import { gatherEvidence } from '../evidence';
import { type FileRow, MAX_READ_BYTES } from '../files';
import { writeReport } from '../report';
import { type Page, readEvidence, readPage, readPages, readRows } from './read-back';

/** What the server grants a client whose name it does not know. */
const BUDGET_BYTES = 8000;
// These keep the tour of a very large folder short.
const MAX_READ_SECONDS = 15;
const MAX_FILES = 20_000;
const MAX_TEXT_BYTES = 128 * 1024 * 1024;

const HEAD = ['tool', 'full size', 'first reply', 'largest reply', 'pages', 'read back'];
const FAILED = 'FAILED';

/** Prints a row for each tool. Returns whether all came back whole, in replies within the budget. */
export async function pageThroughTools(
  client: Client,
  root: string,
  files: FileRow[],
): Promise<boolean> {
  console.log(
    `Nothing is lost: each result can also be read in pages of at most ${BUDGET_BYTES} bytes.\n` +
      'That costs about as much as the whole result, so it is for when a model needs all of it.\n' +
      "Here that is done for each of the server's tools: a list, evidence in sections, a subagent's\n" +
      'report, and a secret. The replies are measured as they are sent, with their JSON escapes.\n',
  );
  const read = (tool: string, args = {}): Promise<Page[]> =>
    readPages(client, tool, args, MAX_READ_SECONDS * 1000);

  const listing = await read('list_files');
  const rows = [check('list_files', files, listing, listing.flatMap(readRows))];

  const textBytes = files.reduce((sum, { bytes }) => sum + (bytes > MAX_READ_BYTES ? 0 : bytes), 0);
  if (files.length > MAX_FILES || textBytes > MAX_TEXT_BYTES) {
    console.log('Skipping the two tools that read every file. Try them on a smaller folder.\n');
  } else {
    const evidence = await read('gather_evidence');
    const { sections } = await gatherEvidence(root);
    const all = sections.flatMap(({ section, records }) => records.map((one) => [section, one]));
    rows.push(check('gather_evidence', all, evidence, readEvidence(evidence), { whole: sections }));

    const question = 'Which function handles each result and error?';
    const summary = await readPage(client, 'ask_subagent', { question });
    const { ref } = summary.receipt;
    const raw = ref ? await read('expand_result', { ref, raw: true }) : [];
    const report = ref ? raw.map((page) => page.body).join('') : summary.text;
    rows.push(check('ask_subagent', await writeReport(root, question), [summary, ...raw], report));
  }

  const token = await read('issue_token');
  const unstored = token.filter((page) => page.receipt.ref === null).flatMap(readRows);
  const verdict = 'shown, but never stored';
  rows.push(check('issue_token', token.flatMap(readRows), token, unstored, { verdict }));

  for (const [tool = '', ...cells] of [HEAD, ...rows]) {
    const last = cells.pop();
    console.log(`${tool.padEnd(16)}${cells.map((cell) => cell.padStart(15)).join('')}  ${last}`);
  }
  return rows.every((row) => row.at(-1) !== FAILED);
}

/** The cells of one tool's row. */
function check(
  tool: string,
  expected: string | unknown[],
  pages: Page[],
  readBack: string | unknown[],
  { verdict = 'matched', whole = expected } = {},
): string[] {
  const sizes = pages.map((page) => page.bytes);
  const largest = sizes.reduce((a, b) => Math.max(a, b));
  const isPartial = pages.at(-1)?.receipt.next !== undefined;
  const wanted = isPartial ? expected.slice(0, readBack.length) : expected;
  const isRight = isDeepStrictEqual(readBack, wanted) && largest <= BUDGET_BYTES;
  const full = Buffer.byteLength(typeof whole === 'string' ? whole : JSON.stringify(whole));
  const extent = isPartial ? ` so far (stopped after ${MAX_READ_SECONDS} s)` : '';
  return [
    tool,
    ...[full, sizes[0] ?? 0, largest, pages.length].map((figure) => figure.toLocaleString('en')),
    isRight ? verdict + extent : FAILED,
  ];
}
