import { describe, expect, it } from 'vitest';
import { json, jsonLines, open, times } from './fixtures';

const rows = times(300, (id) => ({ id, name: `é${id}` }));
const withBom = (text: string) => `\ufeff${text}`;
const withCrlf = (text: string) => text.replaceAll('\n', '\r\n');
const withBlankLines = (text: string) => `\n${text.replaceAll('\n', '\n \n')}\n\n`;
const withFinalBreak = (text: string) => `${text}\n`;

async function observe(source: string) {
  const { view, expand, search, query } = open(source);
  const replies = [
    view(),
    await expand({ limit: 5 }),
    await expand({ path: '.[0]' }),
    await expand({ path: '.[-2:]' }),
    await search('id'),
    await search('^.*é29.?$', { regex: true }),
    await search('É299', { ignore_case: true }),
    await query('length, first, last'),
  ];
  // A byte count with one more digit leaves a first view less room, so only its ends are compared.
  return replies.map(({ receipt, lines }, i) => [
    receipt.total,
    i ? lines : [lines.slice(0, 6), lines.at(-1)],
  ]);
}

describe.each([
  ['JSON', json(rows, 2), [withBlankLines]],
  ['JSON Lines', jsonLines(rows), [withBlankLines]],
  ['text', rows.map(({ id, name }) => `id ${id},${name}`).join('\n'), []],
])('%s', (_, clean, more) => {
  const changes = [withBom, withCrlf, withFinalBreak, ...more];
  it.each(changes.map((change) => [change.name, change] as const))(
    'reads the same %s, and exactly when raw',
    async (_, change) => {
      expect(await observe(change(clean))).toEqual(await observe(clean));
      const { expand, follow } = open(change(clean));
      expect((await follow(expand({ raw: true }))).map(({ body }) => body).join('')).toBe(
        change(clean),
      );
    },
  );
});
