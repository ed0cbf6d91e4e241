// The client's side: follow `next` to the end, and put the pages together again.
import type { Client } from '@modelcontextprotocol/client';
import type { EvidenceFragment } from '@x/evidence-stream';
import type { Receipt } from '@x/mcp-budget';

export interface Page {
  text: string;
  /** The size of the whole result, as it counts against the budget. */
  bytes: number;
  /** The first line. For `gather_evidence`, that is the whole page. */
  receipt: Partial<Receipt> & { evidence?: Record<string, unknown[]>; fragment?: EvidenceFragment };
  body: string;
}

export async function readPage(
  client: Client,
  tool: string,
  args: Record<string, unknown>,
): Promise<Page> {
  const { _meta, ...result } = await client.callTool({ name: tool, arguments: args });
  const text = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  if (result.isError) throw new Error(`${tool} failed: ${text}`);
  const [first = '', ...body] = text.split('\n');
  return {
    text,
    bytes: Buffer.byteLength(JSON.stringify(result)),
    receipt: first.startsWith('{') ? JSON.parse(first) : {},
    body: body.join('\n'),
  };
}

/** Reads at least one page, and goes on for at most `maxMs`. */
export async function readPages(
  client: Client,
  tool: string,
  args: Record<string, unknown>,
  maxMs: number,
): Promise<Page[]> {
  const pages: Page[] = [];
  const startedAt = performance.now();
  let call: Receipt['next'] = { tool, arguments: args };
  while (call && (pages.length === 0 || performance.now() - startedAt < maxMs)) {
    const page = await readPage(client, call.tool, call.arguments);
    pages.push(page);
    call = page.receipt.next;
  }
  return pages;
}

export function readRows({ receipt: { columns }, body }: Page): unknown[] {
  const rows = body ? body.split('\n').map((line) => JSON.parse(line)) : [];
  return columns
    ? rows.map((row) => Object.fromEntries(columns.map((key, i) => [key, row[i]])))
    : rows;
}

/** Each whole record, with the name of its section. */
export function readEvidence(pages: Page[]): Array<[string, unknown]> {
  const found: Array<[string, unknown]> = [];
  let pieces = '';
  for (const { evidence = {}, fragment } of pages.map((page) => page.receipt)) {
    for (const [section, records] of Object.entries(evidence)) {
      for (const record of records) found.push([section, record]);
    }
    if (!fragment) continue;
    pieces = fragment.byteOffset === 0 ? fragment.text : pieces + fragment.text;
    if (Buffer.byteLength(pieces) === fragment.totalBytes)
      found.push([fragment.section, JSON.parse(pieces)]);
  }
  return found;
}
