// The same calls with and without us. Within budget, the caller must see no difference.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { withBudget } from '../src';
import { receiptOf } from './support/replies';
import { createClient, listen, overHttp, overStdio, pathOf, proxied } from './support/sessions';
import { JSON_SCHEMAS, typedServers, ZOD_SCHEMAS } from './support/typed-server.mjs';

const SERVER = pathOf('./typed-server.mjs');

/** What clients build types from. */
const DESCRIPTIVE = [
  'properties',
  'items',
  'title',
  'additionalProperties',
  'x-fastmcp-wrap-result',
];

describe.each([
  ['SDK 1', 'SDK 1'],
  ['SDK 1', 'SDK 2 legacy'],
  ['SDK 2', 'SDK 1'],
  ['SDK 2', 'SDK 2 legacy'],
  ['SDK 2', 'SDK 2 modern'],
])('an %s server and an %s client', (sdk, kind) => {
  const names = Object.keys(sdk === 'SDK 1' ? JSON_SCHEMAS : ZOD_SCHEMAS);
  const listeners = [];
  let sessions = [];
  let pairs = [];

  beforeAll(async () => {
    const stdio = (args) => overStdio(createClient(kind), args);
    const http = async (create) => {
      const listener = await listen(sdk, create);
      listeners.push(listener);
      return overHttp(createClient(kind), listener.url);
    };
    sessions = await Promise.all([
      stdio([SERVER, sdk, 'bare']),
      stdio([SERVER, sdk]),
      stdio(proxied([SERVER, sdk, 'bare'])),
      http(typedServers[sdk]),
      http(() => withBudget(typedServers[sdk]())),
    ]);
    const [bare, wrapped, behindProxy, bareHttp, wrappedHttp] = sessions;
    pairs = [
      [bare, wrapped],
      [bare, behindProxy],
      [bareHttp, wrappedHttp],
    ];
  });
  afterAll(async () => {
    await Promise.all(sessions.map(({ client }) => client.close()));
    for (const listener of listeners) listener.close();
  });

  it.each(names)('see no difference in %s, and accept its view', async (name) => {
    const outcome = ({ call }, which) => call(name, { which }).catch(({ code }) => ({ code }));
    for (const [without, within] of pairs) {
      const expected = await outcome(without, 'sample');
      expect(expected).toHaveProperty('structuredContent');
      expect(await outcome(within, 'sample')).toEqual(expected);
      expect(await outcome(within, 'bad')).toEqual(await outcome(without, 'bad'));
      expect(receiptOf(await within.call(name, { which: 'large' })).ref).toMatch(/^res_/);

      const [before, after] = [without, within].map(({ tools }) =>
        tools.find((tool) => tool.name === name),
      );
      expect({ ...after, outputSchema: 0 }).toEqual({ ...before, outputSchema: 0 });
      for (const keyword of name === 'pointer' ? [] : DESCRIPTIVE) {
        expect(after.outputSchema[keyword]).toEqual(before.outputSchema[keyword]);
      }
      expect(after.outputSchema.$defs ?? {}).toMatchObject(before.outputSchema.$defs ?? {});
    }
  });
});
