// The server under test: plain tools behind `withBudget`, and one that pages by cursor.
import { McpServer } from '@modelcontextprotocol/server';
import { createEvidenceStream } from '@x/evidence-stream';
import { requestBudget, textResult, withBudget } from '@x/mcp-budget';
import type { AsyncResultStore } from '@x/result-store';
import { z } from 'zod';
import { makeHuge, makeRows, makeSecret, makeSmall, toText } from './data';

const inputSchema = z.object({ seed: z.number(), cursor: z.string().nullish() });

const TEXT_TOOLS: Record<string, (owner: string, seed: number) => string> = {
  small: makeSmall,
  secret: makeSecret,
  json: (owner, seed) => toText(makeRows(owner, seed), 'json'),
  text: (owner, seed) => toText(makeRows(owner, seed), 'text'),
  huge: (owner) => makeHuge(owner).text(),
};

export function createService(
  owner: string,
  store: AsyncResultStore,
  cursorKeys: string[],
): McpServer {
  const server = withBudget(new McpServer({ name: 'soak', version: '0.1.0' }), {
    store,
    secretTools: ['secret'],
  });
  for (const [name, make] of Object.entries(TEXT_TOOLS)) {
    server.registerTool(name, { inputSchema }, ({ seed }) => textResult(make(owner, seed)));
  }
  server.registerTool('stream', { inputSchema }, ({ seed, cursor }, ctx) => {
    const { maxBytes, measure, scope } = requestBudget(server, ctx);
    const sections = [{ section: 'rows', records: makeRows(owner, seed) }];
    const stream = createEvidenceStream(sections, {
      domain: scope,
      generation: String(seed),
      cursorKeys,
    });
    return textResult(stream.page({ cursor, maxBytes, measure }).text);
  });
  return server;
}
