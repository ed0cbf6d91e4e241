import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { McpServer } from '@modelcontextprotocol/server';
import type { EvidenceStream } from '@x/evidence-stream';
import { requestBudget, textResult, withBudget } from '@x/mcp-budget';
import type { AsyncResultStore, ResultStore } from '@x/result-store';
import { z } from 'zod';
import { type Answers, answerResult } from './answers';
import { describeLargest, listFiles } from './files';

/** Over HTTP each request gets a new server, so whatever must last is made outside it. */
export interface Explorer {
  root: string;
  store: ResultStore | AsyncResultStore;
  answers: Answers;
  getEvidence(): Promise<EvidenceStream>;
}

const annotations = { readOnlyHint: true, openWorldHint: false };

export function createServer({ root, store, answers, getEvidence }: Explorer): McpServer {
  const server = withBudget(new McpServer({ name: 'repository-explorer', version: '0.1.0' }), {
    store,
    ownStores: (scope) => [answers.scope(scope)],
    secretTools: ['issue_token'],
  });

  // This tool does nothing about its size: `withBudget` is enough. The others shape their own pages.
  server.registerTool(
    'describe_largest',
    { description: 'Describe the 24 largest files.', annotations },
    async () => textResult(JSON.stringify(await describeLargest(root), null, 2)),
  );

  server.registerTool(
    'list_files',
    { description: 'List every file of the repository, with its size.', annotations },
    async (ctx) => {
      const budget = requestBudget(server, ctx);
      const view = await store.scope(budget.scope).storeResult('list_files', await listFiles(root));
      return budget.listResult('list_files', view);
    },
  );

  server.registerTool(
    'gather_evidence',
    {
      description: "Page through the repository's files, function signatures, imports and docs.",
      inputSchema: z.object({
        cursor: z.string().nullish(),
        max_bytes: z.coerce.number().nullish().describe('Lowers the page size, down to 4096'),
      }),
      annotations,
    },
    async ({ cursor, max_bytes }, ctx) => {
      const { maxBytes, measure } = requestBudget(server, ctx);
      const page = (await getEvidence()).page({
        cursor,
        maxBytes: Math.min(max_bytes || maxBytes, maxBytes),
        measure,
        envelope: (next) => ({
          next: next && { tool: 'gather_evidence', arguments: { cursor: next } },
        }),
      });
      return textResult(page.text);
    },
  );

  server.registerTool(
    'ask_subagent',
    {
      description: 'Ask about the repository. No model runs: a text search stands in for one.',
      inputSchema: z.object({ question: z.string().min(1).max(1000) }),
      annotations,
    },
    async ({ question }, ctx) => {
      const { scope } = requestBudget(server, ctx);
      const worker = new Worker(new URL('./subagent-worker.js', import.meta.url), {
        workerData: { root, question },
      });
      const { signal } = ctx.mcpReq;
      const [report] = await once(worker, 'message', { signal }).finally(() => worker.terminate());
      return answerResult(report, await answers.scope(scope).storeAnswer(report));
    },
  );

  server.registerTool(
    'issue_token',
    {
      description: 'Issue a random demo credential, which is shown once and never stored.',
      annotations,
    },
    async (ctx) => {
      const token = `demo_${randomBytes(24).toString('base64url')}`;
      const view = await store.storeResult('issue_token', [{ token }], { secret: true });
      return requestBudget(server, ctx).listResult('issue_token', view);
    },
  );

  return server;
}
