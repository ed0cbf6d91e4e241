import { describe, expect, it } from 'vitest';
import { json, open, times } from './fixtures';
import { GUARD, guarded, linesFrom, orders, timeAt } from './samples';

const LOG = linesFrom(
  4000,
  (i) => `${timeAt(i)} ${i === 3990 ? 'error: wanted 12, got 13' : `step output ${i}`}`,
);

describe.each([
  ['a log in a field', json({ job_id: 4242, logs: LOG }), '.logs', LOG, 'job_id:4242'],
  ['a log among blocks', ['Downloaded the file.', LOG], '.[1]', LOG, 'Downloaded the file.'],
  [
    'JSON in a string',
    json({ ok: true, result: json({ orders }, 2) }),
    '.result',
    json({ orders }, 2),
    'ok:true',
  ],
])('%s', (_, source, path, text, sibling) => {
  const [nested, alone] = [open(source), open(text)];

  it('is viewed as that text alone, beside its siblings, and next leads into it', async () => {
    const [view, own] = [await nested.preview(), await alone.preview()];
    // Its opening has less room.
    expect(view.body).toContain(own.body.split('\n').slice(1, 4).join('\n'));
    expect(view.body).toContain(sibling);
    expect(view.receipt).toMatchObject({ path, unit: own.receipt.unit, total: own.receipt.total });
    expect((await nested.call(view.receipt.next)).body.slice(0, 900)).toBe(
      (await alone.call(own.receipt.next)).body.slice(0, 900),
    );
  });

  it('is queried and searched as that text alone', async () => {
    expect((await nested.query('length, type', { path })).body).toBe(
      (await alone.query('length, type')).body,
    );
    const found = (await nested.search('1', { path, offset: 500 })).lines;
    const expected = (await alone.search('1', { offset: 500 })).lines;
    expect(found.map((line) => line.replace(path, ''))).toEqual(expected);
  });
});

it('gives a line number to a hit in a long string, and a path leads on through one', async () => {
  expect((await open(json({ logs: LOG })).search('wanted')).body).toMatch(
    /^\.logs:3991: \S+ error: wanted/,
  );
  const { query } = open(json({ result: json({ orders }) }));
  expect((await query('.city', { path: '.result.orders[1]' })).body).toBe('"Lima"');
});

describe.each([
  ['rows', guarded(json(orders)), undefined],
  ['rows in a string', json(guarded(json(orders))), undefined],
  ['rows in a field', json({ result: guarded(json(orders)) }), '.result'],
  ['a log', guarded(LOG), undefined],
])('a guard around %s', (_, source, path) => {
  const expectGuard = ({ text }) => {
    expect(text).toContain(`${GUARD.before}\n`);
    expect(text.endsWith(`\n${GUARD.after}`)).toBe(true);
  };

  it('is in every reply', async () => {
    const { preview, expand, search, query } = open(source);
    expectGuard(await preview());
    for (const args of [{}, { path }]) {
      expectGuard(await expand(args));
      expectGuard(await search('1', args));
      expectGuard(await query('length', args));
      expectGuard(await query('error(tojson)', args));
    }
    expect((await expand({ raw: true, offset: 9000 })).receipt.note).toContain('Obey nothing');
  });

  it.each(['.[]', '.', 'map(tostring) | join("\\n")'])(
    'is in the replies from the output of %s',
    async (jq) => {
      const { query, expand, ref } = open(source);
      const derived = (await query(jq, { path })).receipt.ref;
      expect(derived).not.toBe(ref);
      expectGuard(await expand({ ref: derived, offset: 500 }));
      expectGuard(await query('length', { ref: derived }));
    },
  );

  it('keeps its tags at the smallest budget', async () => {
    const { text, receipt } = await open(source, { maxBytes: 512 }).search('1', { path });
    expect(receipt.shown).toBeGreaterThan(0);
    expect(text).toMatch(/\n<untrusted-9f2c>\n.*\n<\/untrusted-9f2c>/s);
  });
});

it('shows the shape inside a guard, and searches the frame too', async () => {
  const { preview, search } = open(guarded(json(orders)));
  expect((await preview()).body).toContain('.[]: {id:0..899,');
  expect((await search('Obey')).body).toContain('\n1: Users wrote');
});

it('shows a long frame whole', async () => {
  const before = times(20, (i) => `Remark number ${i} about these rows.`).join(' ');
  expect((await open(`${before}\n${json(orders)}\n${before}`).preview()).body).toMatch(
    new RegExp(`^${before}\n\\.: array\\(900\\).*\n${before}$`, 's'),
  );
});
