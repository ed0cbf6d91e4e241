import { expect, it } from 'vitest';
import { json, open, times } from './fixtures';

const manual = (options: number) =>
  times(options, (i) => {
    const text =
      i === 222
        ? 'Ends a session that is idle in an open transaction.'
        : 'Sets how a session logs.';
    return `   --flag-${i}\n          ${text}\n`;
  }).join('\n');

it.each([
  ['idle transaction', 300],
  ['how do I end idling Transactions?', 300],
  ['idle transaction', 40_000],
])('gives the passage for %j in a manual of %i options, with a total of 0', async (words, size) => {
  for (const source of [manual(size), json({ page: manual(size) })]) {
    const { receipt, body } = await open(source).search(words);
    expect(receipt).toMatchObject({
      total: 0,
      shown: 0,
      note: expect.stringContaining('passages'),
    });
    expect(body).toMatch(/\b668\b.*idle in an open transaction/);
    expect(body.length).toBeLessThan(1000);
  }
});

it.each([
  ['退款 提交', '仓库每天清点货物', '退款申请应当在三十天内提交'],
  ['提交退款的期限', '仓库每天清点货物', '退款申请应当在三十天内提交'],
  ['返金の期限', '倉庫では毎日荷物を数えます', '返金は三十日の期限内に申請します'],
])('finds the passage for %s in one line without spaces', async (words, filler, answer) => {
  const text = times(1500, (i) => (i === 900 ? answer : filler)).join('。');
  const { receipt, lines } = await open(text).search(words);
  expect([receipt.total, lines]).toEqual([0, [expect.stringContaining(answer)]]);
});

it('finds a record by words from several of its fields, and from parts of names', async () => {
  const rows = times(300, (id) => ({
    id,
    city: id % 10 ? 'Lyon' : 'Zürich',
    job: id % 7 ? 'sendMail' : 'rotateConfigurationKeys',
  }));
  const { lines } = await open(json(rows.slice(1, 100))).search('zurich config rotation');
  expect(lines[0]).toBe(`.[69].job: ${json(rows[70])}`);
});

it('says which of the words it did not find', async () => {
  const { receipt, body } = await open(`${manual(300)}\nEach GPU idles.`).search(
    'idle GPUs overheat',
  );
  expect(receipt.note).toMatch(/Not found in any form: overheat\.$/);
  expect(body.split('\n\n')[0]).toContain('Each GPU idles.');
});

it('gives a bare zero for one name, a regex, or words that are nowhere', async () => {
  const { search } = open(manual(300));
  for (const reply of [
    await search('idle_transaction'),
    await search('transaction idle', { regex: true }),
    await search('what is the tariff'),
  ]) {
    expect([reply.receipt.total, reply.receipt.note, reply.body]).toEqual([0, undefined, '']);
  }
});

it('does not call a word missing that stands inside another, or as the key of a long text', async () => {
  const page = `${manual(300)}\nSet GitHubToken in the database.`;
  for (const source of [`${page}\nhandbook`, json({ handbook: page })]) {
    const { receipt } = await open(source).search('idle github base handbook overheat');
    expect(receipt.note).toMatch(/Not found in any form: overheat\.$/);
  }
});
