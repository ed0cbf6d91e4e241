import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { McpServer } from '@modelcontextprotocol/server';
import type { EvidenceStream } from '@x/evidence-stream';
import { LargeAnswerStore } from '@x/large-answer-store';
import { receiptResult, requestBudget, textResult, withBudget } from '@x/mcp-budget';
import type { AsyncResultStore, ResultStore } from '@x/result-store';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { listFiles } from './files';

export interface Explorer {
  root: string;
  store: ResultStore | AsyncResultStore;
  getEvidence(): Promise<EvidenceStream>;
}

// Over HTTP each request gets a new server, so whatever must last lives outside `createServer`.
const answersByScope = new LRUCache<string, LargeAnswerStore>({
  max: 16,
  memoMethod: () => new LargeAnswerStore(),
});

const annotations = { readOnlyHint: true, openWorldHint: false };

export function createServer({ root, store, getEvidence }: Explorer): McpServer {
  const server = withBudget(new McpServer({ name: 'repository-explorer', version: '0.1.0' }), {
    store,
    ownStores: (scope) => [answersByScope.memo(scope)],
    secretTools: ['issue_token'],
  });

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
      const budget = requestBudget(server, ctx);
      const worker = new Worker(new URL('./subagent-worker.js', import.meta.url), {
        workerData: { root, question },
      });
      const { signal } = ctx.mcpReq;
      const [report] = await once(worker, 'message', { signal }).finally(() => worker.terminate());
      const { key, summary, inline } = answersByScope.memo(budget.scope).storeAnswer(report);
      if (inline) return textResult(summary);
      // The key works in this process only. The ref works on every replica.
      return receiptResult(await budget.keep('ask_subagent', report, key), summary);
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
