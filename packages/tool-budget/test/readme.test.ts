// The docs check only types and starts an example. These two are tested for what they do.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { expect, it, onTestFinished } from 'vitest';
import { createToolBudget } from '../src';
import { bodyOf, ORDERS, receiptOf } from './support/story';

function importExample(marker: string) {
  const readme = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
  const examples = [...readme.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  const folder = new URL('../.cache/', import.meta.url);
  const file = new URL(`${marker}.ts`, folder);
  mkdirSync(folder, { recursive: true });
  const code = examples.find((example) => example.includes(marker));
  writeFileSync(file, code.replace("'@x/tool-budget'", "'../src'"));
  return import(file.href);
}

it('feeds OpenTelemetry', async () => {
  const { recordIn } = await importExample('recordIn');
  const reader = new (class extends MetricReader {
    async onShutdown() {}
    async onForceFlush() {}
  })();
  const meter = new MeterProvider({ readers: [reader] }).getMeter('test');
  const budget = createToolBudget({ onEvent: recordIn(meter) });
  const view = await budget.bound('orders', ORDERS);
  const page = await budget.readingTools()[0].handler({ ref: view.receipt.ref });

  const [{ metrics }] = (await reader.collect()).resourceMetrics.scopeMetrics;
  expect(metrics.map(({ dataPoints }) => dataPoints[0])).toMatchObject([
    { attributes: { tool: 'orders' }, value: view.receipt.bytes - view.text.length },
    { attributes: { tool: 'expand_result' }, value: page.text.length },
    { attributes: { tool: 'expand_result', outcome: 'ok' }, value: { count: 1 } },
  ]);
});

it('bounds a fastmcp server', async () => {
  const { server } = await importExample('FastMCP');
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'test', version: '1.0.0' });
  onTestFinished(() => client.close());
  await Promise.all([server.connect(far), client.connect(near)]);
  const call = async (name, args) =>
    (await client.callTool({ name, arguments: args })).content[0].text;

  const { ref } = receiptOf(await call('list_orders', {}));
  expect(bodyOf(await call('query_result', { ref, jq: 'length' }))).toBe('50000');
});
