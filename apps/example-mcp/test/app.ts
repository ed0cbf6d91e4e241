// Drives the built app from outside. Nothing here is imported from its source.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
export const REVISIONS = ['legacy', 'modern'];

export const range = (length) => Array.from({ length }, (_, i) => i);
const byPath = (a, b) => (a.path < b.path ? -1 : 1);
export const rowsFor = (files) =>
  Object.entries(files)
    .map(([path, text]) => ({ path, bytes: Buffer.byteLength(text) }))
    .sort(byPath);

/** Enough of every kind of record for many pages, and one that is larger than a page. */
const LONG_DOC = `# Long\n${'語 "quoted" \\ 🦊\n'.repeat(2000)}`;
export const modulePath = (i) => `src/module-${String(i).padStart(3, '0')}.ts`;
export const PROJECT = {
  'README.md': `# Short\nhello\n${LONG_DOC}`,
  ...Object.fromEntries(
    range(300).map((i) => [
      modulePath(i),
      `import x from 'dep-${i}';\nexport function walrus${i}(é) {\n}\n`,
    ]),
  ),
};
export const PROJECT_EVIDENCE = {
  files: rowsFor(PROJECT),
  signatures: range(300).map((i) => ({
    path: modulePath(i),
    line: 2,
    signature: `export function walrus${i}(é)`,
  })),
  imports: range(300).map((i) => ({ path: modulePath(i), line: 1, from: `dep-${i}` })),
  docs: [
    { path: 'README.md', line: 1, text: '# Short\nhello' },
    { path: 'README.md', line: 3, text: LONG_DOC },
  ],
};
export const WALRUS_REPORT = [
  'A text search, standing in for a model, looked for: walrus',
  ...range(300).map((i) => `## ${modulePath(i)}\n2: export function walrus${i}(é) {`),
  `Conclusion: 300 lines in 300 files match. Most are in: ${range(3).map(modulePath).join(', ')}.`,
].join('\n\n');

export function makeFolder(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'example-mcp-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

export function overStdio(root, revision = 'legacy', host = {}) {
  const args = [MAIN, '--root', root];
  return connect(new StdioClientTransport({ command: process.execPath, args }), revision, host);
}

export function overHttp(url, revision, headers = {}) {
  const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } });
  return connect(transport, revision);
}

export async function startHttp(root, flags = [], env = {}) {
  const child = spawn(process.execPath, [MAIN, '--root', root, '--http', '0', ...flags], { env });
  const kill = async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  };
  onTestFinished(kill);
  let log = '';
  const url = await new Promise((resolve, reject) => {
    child.once('exit', () => reject(new Error(log)));
    child.stderr.on('data', (text) => {
      log += text;
      const found = /Listening on (\S+)\n/.exec(log);
      if (found) resolve(found[1]);
    });
  });
  return { url, kill };
}

/** Every reply that goes through the returned `call` is checked against the budget. */
async function connect(transport, revision, { name = 'test', budgetBytes = 8000 } = {}) {
  const isModern = revision === 'modern';
  const options = isModern ? { versionNegotiation: { mode: { pin: '2026-07-28' } } } : {};
  const client = new Client({ name, version: '1.0.0' }, options);
  onTestFinished(() => client.close());
  await client.connect(transport);
  const { tools } = await client.listTools();

  async function call(tool, args = {}) {
    const { _meta, ...result } = await client.callTool({ name: tool, arguments: args });
    const sent = isModern ? { ...result, resultType: 'complete' } : result;
    const bytes = Buffer.byteLength(JSON.stringify(sent));
    expect(bytes).toBeLessThanOrEqual(budgetBytes);
    const [{ text }] = result.content;
    const [first, ...lines] = text.split('\n');
    const receipt = first.startsWith('{') ? JSON.parse(first) : undefined;
    return { text, bytes, isError: result.isError === true, receipt, body: lines.join('\n') };
  }

  /** This page and all that its `next` leads to. */
  async function follow(first) {
    const pages = [await first];
    for (let next = pages[0].receipt.next; next; next = pages.at(-1).receipt.next) {
      pages.push(await call(next.tool, next.arguments));
    }
    return pages;
  }

  return {
    tools,
    call,
    follow,
    listFiles: async () => rowsOf(await follow(call('list_files'))).sort(byPath),
    readRaw: async (ref) =>
      (await follow(call('expand_result', { ref, raw: true }))).map(({ body }) => body).join(''),
  };
}

export function rowsOf(pages) {
  return pages.flatMap(({ receipt: { columns }, body }) =>
    (body ? body.split('\n') : [])
      .map((line) => JSON.parse(line))
      .map((row) => (columns ? Object.fromEntries(columns.map((key, i) => [key, row[i]])) : row)),
  );
}

export function evidenceOf(pages) {
  const sections = {};
  let pieces = '';
  const add = (section, records) => {
    sections[section] = [...(sections[section] ?? []), ...records];
  };
  for (const { evidence, fragment } of pages.map(({ text }) => JSON.parse(text))) {
    for (const [section, records] of Object.entries(evidence)) add(section, records);
    if (!fragment) continue;
    expect(fragment.byteOffset).toBe(Buffer.byteLength(pieces));
    pieces += fragment.text;
    if (Buffer.byteLength(pieces) < fragment.totalBytes) continue;
    add(fragment.section, [JSON.parse(pieces)]);
    pieces = '';
  }
  return sections;
}

export const keyIn = ({ body }) => /\ba-[\w-]{16,}/.exec(body)[0];
