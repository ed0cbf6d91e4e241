import { readFileSync } from 'node:fs';
import { MockLanguageModelV3 } from 'ai/test';
import { expect, it } from 'vitest';
import { orchestrate } from '../examples/orchestrator';
import { json, times } from './fixtures';

it('lets an AI SDK model question a subagent’s report without receiving it', async () => {
  const report = times(20_000, (id) => ({ id, status: id === 12_345 ? 'failed' : 'ok' }));
  const outputs: Array<{ type: string; value: string }> = [];
  const model = new MockLanguageModelV3({
    doGenerate: async ({ prompt }) => {
      const last = prompt.at(-1);
      if (last?.role === 'tool') outputs.push(last.content[0].output);
      const ref = outputs[0]?.value.match(/a-[\da-f]+/)?.[0];
      const [toolName, input] =
        [
          ['delegate', { task: 'Check every job.' }],
          ['expand_result', { ref, path: '.jobs' }],
          ['expand_result', { ref, limit: '2' }],
          ['search_result', { ref, pattern: 'failed' }],
          ['query_result', { ref, jq: '.[] | select(.status == "failed").id' }],
        ][outputs.length] ?? [];
      const content = toolName
        ? { type: 'tool-call', toolCallId: `call-${outputs.length}`, toolName, input: json(input) }
        : { type: 'text', text: outputs.at(-1)?.value.split('\n')[1] };
      return {
        content: [content],
        finishReason: { unified: toolName ? 'tool-calls' : 'stop', raw: undefined },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      };
    },
  });

  expect(await orchestrate(model, async () => report, 'Which job failed?')).toBe('12345');
  expect(outputs.slice(1, 4)).toEqual([
    { type: 'error-text', value: expect.stringContaining('a list of 20000 items') },
    { type: 'text', value: expect.stringContaining('[0,"ok"]\n[1,"ok"]') },
    { type: 'text', value: expect.stringContaining('.[12345].status') },
  ]);
  expect(json(model.doGenerateCalls.at(-1)?.prompt).length).toBeLessThan(4000);
});

it('has the same recipe in the README as in the example', () => {
  const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
  expect(read('../README.md')).toContain(`\n${read('../examples/orchestrator.ts')}\`\`\``);
});
