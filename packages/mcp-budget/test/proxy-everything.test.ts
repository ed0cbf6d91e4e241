import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import {
  CreateMessageRequestSchema,
  ElicitRequestSchema,
  ListRootsRequestSchema,
  ResourceUpdatedNotificationSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { text, textOf } from './support/replies';
import { INFO, overStdio, proxied, realServer } from './support/sessions';

const SERVER = [realServer('server-everything'), 'stdio'];
const LONG_RUNNING = 'trigger-long-running-operation';

function connect(args: string[]) {
  const client = new Client(INFO, { capabilities: { sampling: {}, elicitation: {}, roots: {} } });
  client.setRequestHandler(CreateMessageRequestSchema, ({ params }) => ({
    model: 'scripted',
    role: 'assistant',
    content: text(`Sampled ${params.maxTokens}`),
  }));
  client.setRequestHandler(ElicitRequestSchema, () => ({
    action: 'accept',
    content: { name: 'Ada' },
  }));
  client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: 'file:///project' }] }));
  return overStdio(client, args);
}

let sessions = [];
beforeAll(async () => {
  sessions = await Promise.all([SERVER, proxied(SERVER)].map(connect));
});
afterAll(() => Promise.all(sessions.map(({ client }) => client.close())));

/** Does the same directly and through the proxy, and returns what both gave. */
async function sameBothWays(act) {
  const [direct, through] = await Promise.all(sessions.map(act));
  expect(through).toEqual(direct);
  return through;
}

it('has the same capabilities, instructions and tools', async () => {
  const [, , tools] = await sameBothWays(async ({ client }) => [
    client.getServerCapabilities(),
    client.getInstructions(),
    (await client.listTools()).tools
      .filter(({ name }) => !name.endsWith('_result'))
      .map(({ outputSchema, ...tool }) => tool),
  ]);
  expect(tools.length).toBeGreaterThan(10);
});

it('has the same prompts', async () => {
  const [, prompt] = await sameBothWays(async ({ client }) => [
    await client.listPrompts(),
    await client.getPrompt({ name: 'args-prompt', arguments: { city: 'Oslo' } }),
  ]);
  expect(prompt.messages[0].content.text).toContain('Oslo');
});

it('has the same resources, whatever their size', async () => {
  const contents = await sameBothWays(async ({ client }) => {
    const { resources } = await client.listResources();
    return Promise.all(resources.map(({ uri }) => client.readResource({ uri })));
  });
  expect(contents.length).toBeGreaterThan(0);
});

it.each([
  ['echo', { message: 'é 🦊' }, 'é 🦊'],
  ['get-tiny-image', {}, 'image/png'],
  ['get-structured-content', { location: 'Chicago' }, 'structuredContent'],
  ['get-sum', { a: 'one' }, 'isError'],
  ['trigger-sampling-request', { prompt: 'hi', maxTokens: 7 }, 'Sampled 7'],
  ['trigger-elicitation-request', {}, 'Ada'],
  ['get-roots-list', {}, 'file:///project'],
])('gives the same result for %s', async (name, args, expected) => {
  expect(JSON.stringify(await sameBothWays(({ call }) => call(name, args)))).toContain(expected);
});

it('reports progress, and serves on after a cancellation', async () => {
  const outcome = await sameBothWays(async ({ client, call }) => {
    const controller = new AbortController();
    const onprogress = ({ progress, total }) => controller.abort(`at ${progress} of ${total}`);
    const params = { name: LONG_RUNNING, arguments: { duration: 1, steps: 20 } };
    const error = await client
      .callTool(params, undefined, { signal: controller.signal, onprogress })
      .catch(String);
    return [error, textOf(await call('echo', { message: 'after' }))];
  });
  expect(outcome).toEqual([expect.stringContaining('at 1 of 20'), 'Echo: after']);
});

it('notifies a subscriber', async () => {
  const uri = 'demo://resource/dynamic/text/1';
  const update = await sameBothWays(async ({ client, call }) => {
    const updated = new Promise((resolve) =>
      client.setNotificationHandler(ResourceUpdatedNotificationSchema, resolve),
    );
    await client.subscribeResource({ uri });
    await call('toggle-subscriber-updates');
    await updated;
    await call('toggle-subscriber-updates');
    return updated;
  });
  expect(update.params).toEqual({ uri });
});
