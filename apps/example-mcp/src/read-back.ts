// The client's side: follow `next` to the end, and put the pages together again.
import type { Client } from '@modelcontextprotocol/client';
import type { EvidenceFragment, EvidenceSection } from '@x/evidence-stream';
import type { Receipt } from '@x/mcp-budget';

export interface Page {
  text: string;
  /** The size of the whole result, as it counts against the budget. */
  bytes: number;
  /** The first line. For `gather_evidence`, that is the whole page. */
  receipt: Partial<Receipt> & { evidence?: Record<string, unknown[]>; fragment?: EvidenceFragment };
  body: string;
}

export async function readPages(
  client: Client,
  tool: string,
  args: Record<string, unknown>,
  maxPages = Infinity,
): Promise<Page[]> {
  const pages: Page[] = [];
  let call: Receipt['next'] = { tool, arguments: args };
  while (call && pages.length < maxPages) {
    const { _meta, ...result } = await client.callTool({
      name: call.tool,
      arguments: call.arguments,
    });
    const text = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    if (result.isError) throw new Error(text);
    const [first = '', ...body] = text.split('\n');
    const receipt: Page['receipt'] = first.startsWith('{') ? JSON.parse(first) : {};
    pages.push({
      text,
      bytes: Buffer.byteLength(JSON.stringify(result)),
      receipt,
      body: body.join('\n'),
    });
    call = receipt.next;
  }
  return pages;
}

export function readRows({ receipt: { columns }, body }: Page): unknown[] {
  const rows = body ? body.split('\n').map((line) => JSON.parse(line)) : [];
  return columns
    ? rows.map((row) => Object.fromEntries(columns.map((key, i) => [key, row[i]])))
    : rows;
}

export function readEvidence(pages: Page[]): EvidenceSection[] {
  const sections = new Map<string, unknown[]>();
  const add = (section: string, records: unknown[]): void => {
    if (!sections.get(section)?.push(...records)) sections.set(section, [...records]);
  };
  let pieces = '';
  for (const { evidence = {}, fragment } of pages.map((page) => page.receipt)) {
    for (const [section, records] of Object.entries(evidence)) add(section, records);
    if (!fragment) continue;
    pieces = fragment.byteOffset === 0 ? fragment.text : pieces + fragment.text;
    if (Buffer.byteLength(pieces) === fragment.totalBytes)
      add(fragment.section, [JSON.parse(pieces)]);
  }
  return [...sections].map(([section, records]) => ({ section, records }));
}
