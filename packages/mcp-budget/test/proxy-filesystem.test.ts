import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { bodyOf, bytesOf, range, readPages, receiptOf, textOf } from './support/replies';
import { createClient, overStdio, proxied, realServer, type Session } from './support/sessions';

const BUDGET = 32_000;
const STATUSES = ['paid', 'open', 'paid', 'failed'];

const orders = range(50_000).map((id) => ({ id, customer: `c${id}`, status: STATUSES[id % 4] }));
const logLine = (index: number) =>
  index === 41_234
    ? '2026-03-01T10:00:00Z ERROR payment gateway timed out'
    : `2026-03-01T10:00:00Z INFO request ${index} served from the cache in ${index % 90} ms`;
const setting = (index: number) => [
  `service_${index}`,
  { owner: `team-${index}`, port: index, region: 'eu-west' },
];
const feature = (id: number) => ({
  type: 'Feature',
  properties: { id },
  geometry: { type: 'Point', coordinates: [id / 100, 51.5] },
});

const FILES = {
  'orders.json': JSON.stringify(orders),
  'app.log': `${range(72_000).map(logLine).join('\n')}\n`,
  'settings.json': JSON.stringify(Object.fromEntries(range(29_000).map(setting))),
  'quakes.geojson': JSON.stringify(
    {
      type: 'FeatureCollection',
      features: range(3000).map(feature),
      metadata: { title: 'Quakes' },
    },
    null,
    2,
  ),
  'events.json': `[${range(10_000).map((n) => `{"id":${9007199254740000n + BigInt(n)},"n":${n}}`)}]`,
};

let folder: string;
let session: Session;
const connect = (kind: string) =>
  overStdio(createClient(kind, 'opencode'), proxied([realServer('server-filesystem'), folder]));
const read = (name: string, { call } = session) =>
  call('read_text_file', { path: join(folder, name) });

beforeAll(async () => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'mcp-budget-')));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  session = await connect('SDK 1');
});
afterAll(async () => {
  await session?.client.close();
  rmSync(folder, { recursive: true });
});

describe('two calls and 2,000 bytes', () => {
  it.each([
    [
      'find one record among 50,000',
      'orders.json',
      { jq: '.[] | select(.id == 43211)' },
      /c43211.*failed/,
    ],
    [
      'count and group them',
      'orders.json',
      { jq: 'group_by(.status) | map({(.[0].status): length}) | add' },
      '{"failed":12500,"open":12500,"paid":25000}',
    ],
    [
      'find the one error in a 5 MB log',
      'app.log',
      { pattern: 'ERROR' },
      /41235.*gateway timed out/,
    ],
    [
      'find a value in 2 MB of one-line JSON',
      'settings.json',
      { pattern: 'team-21987' },
      '.service_21987.owner',
    ],
    [
      "read a sibling of a GeoJSON's features",
      'quakes.geojson',
      { jq: '.metadata.title' },
      'Quakes',
    ],
    [
      'select a row by 64-bit id',
      'events.json',
      { jq: '.[] | select(.id == 9007199254740993)' },
      /^{"id":9007199254740993,"n":993}$/,
    ],
  ])('%s', async (_, name, args, answer) => {
    const view = await read(name);
    const tool = 'jq' in args ? 'query_result' : 'search_result';
    const reply = await session.call(tool, { ref: receiptOf(view).ref, ...args });
    expect(bodyOf(reply)).toMatch(answer);
    expect(Buffer.byteLength(textOf(view) + textOf(reply))).toBeLessThanOrEqual(2000);
  });
});

it.each(Object.keys(FILES))('reads %s back byte for byte, in full pages', async (name) => {
  const pages = await readPages(
    session,
    { ref: receiptOf(await read(name)).ref, raw: true },
    BUDGET,
  );
  expect(pages.map(bodyOf).join('') === FILES[name]).toBe(true);
  const isFull = (page) =>
    bytesOf(page) >= BUDGET * 0.9 || textOf(page).split('\n').length === 2000;
  expect(pages.slice(0, -1).filter((page) => !isFull(page))).toHaveLength(0);
});

it("gives an SDK 2 client a preview that the server's schema admits", async () => {
  const other = await connect('SDK 2 legacy');
  onTestFinished(() => other.client.close());
  const { structuredContent } = await read('quakes.geojson', other);
  expect(structuredContent.preview).toContain('metadata:{"title":"Quakes"}');
});
