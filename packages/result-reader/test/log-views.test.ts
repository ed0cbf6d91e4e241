// The first views of logs and test runs, and of listings that only look like them.
import { expect, it } from 'vitest';
import { open } from './fixtures';
import { COLOURED_BUILD, linesFrom, NOISY_LOG, timeAt } from './samples';

const bodyOf = async (text: string) => (await open(text).preview()).body;
const name = (i: number) => [...`${i}`].map((digit) => 'ghijklmnop'[digit]).join('');
const timed = (message: (i: number) => string) =>
  linesFrom(2000, (i) => `${timeAt(i)} ${message(i)}`);

it('has each pattern once, the rarest error first, and the last line', async () => {
  const { receipt, body } = await open(NOISY_LOG).preview();
  expect(receipt).toMatchObject({ format: 'log', total: 9000 });
  expect(body).toContain(
    `\n5121: ${timeAt(5120)} FATAL disk /data is full\n1 (×224): * ERROR no avatar for user *\n`,
  );
  expect(body).toContain('\n2 (×8775): * INFO request * took * ms\n');
  expect(body.endsWith(NOISY_LOG.slice(NOISY_LOG.lastIndexOf('\n')))).toBe(true);
});

it.each([
  ['a count of failures', 'import done: 90 ok, # failed', 0, 37],
  ['an exit code', 'worker exited with code #', 0, 137],
  ['a status without a name', 'GET /cart # 12ms', 200, 500],
  ['a status in Chinese', '请求完成，状态#。', 200, 500],
])('shows the one line that differs from its pattern by %s', async (_, message, usual, odd) => {
  for (const at of [0, 700]) {
    const body = await bodyOf(
      timed((i) => (i % 5 ? `INFO tick ${i}` : message.replace('#', `${i === at ? odd : usual}`))),
    );
    expect(body).toContain(`\n${at + 1}: ${timeAt(at)} ${message.replace('#', `${odd}`)}\n`);
    expect(body).not.toContain('error word');
  }
});

it('shows a bad exit code that is not rare, with its count', async () => {
  const body = await bodyOf(timed((i) => `job ${i} exited with code ${i % 4 === 3 ? 1 : 0}`));
  expect(body).toContain(`4 (×500): such as ${timeAt(3)} job 3 exited with code 1`);
});

it('counts the rare pattern of a log in Chinese', async () => {
  const body = await bodyOf(timed((i) => (i % 100 === 37 ? `用户${i}无法登录` : `用户${i}已登录`)));
  expect(body).toContain('38 (×20): * 用户*无法登录');
});

it('has the failing test of a run that explains it after its count', async () => {
  const passed = linesFrom(1200, (i) => `    ✔ reports an error for ${name(i)}`);
  const stack = linesFrom(30, (i) => `      at step${i} (lib/cart.js:${i}:9)`);
  const failure = '  1) cart adds up:\n     AssertionError: expected 3 to equal 4';
  expect(
    await bodyOf(`${passed}\n\n  1200 passing (4s)\n  1 failing\n\n${failure}\n${stack}`),
  ).toContain('1203: 1 failing\n  1) cart adds up:\n  AssertionError: expected 3 to equal 4');
});

it('shows a stack trace once, however many error lines stand above it', async () => {
  const passed = linesFrom(1200, (i) => `    ✔ sums ${name(i)}`);
  const stack = linesFrom(30, (i) => `      at step${i} (lib/cart.js:${i}:9)`);
  const failure = '  1) cart adds up:\n     AssertionError: expected 3 to equal 4';
  const body = await bodyOf(`${passed}\n  1200 passing\n  1 failing\n\n${failure}\n${stack}`);
  expect(body.match(/at step0 /g)).toHaveLength(1);
});

it("explains the failed test of Node's spec reporter, and not its suite", async () => {
  const passed = (suite: string) =>
    `▶ ${suite}\n${linesFrom(300, (i) => `  ✔ sums ${name(i)} (${i}ms)`)}`;
  const failure = '  ✖ adds up (1ms)\n    AssertionError [ERR_ASSERTION]: 3 !== 4';
  const body = await bodyOf(
    `${passed('cart')}\n${failure}\n✖ cart (9ms)\n${passed('errors')}\nℹ fail 1\n`,
  );
  expect(body).toContain('✖ adds up (1ms)\n  AssertionError [ERR_ASSERTION]: 3 !== 4\n');
  expect(body).not.toMatch(/^ +▶/m);
});

it.each([390, 900, 5000])('shows an error that comes %i bytes into its line', async (bytes) => {
  const filler = 'sent one part, '.repeat(400).slice(0, bytes - 40);
  const reason = (i: number) => (i === 700 ? 'then write failed: ENOSPC' : 'then done');
  const body = await bodyOf(timed((i) => `INFO ${filler} ${reason(i)}`));
  expect(body).toMatch(/\n701: .*failed: ENOSPC\n/);
});

it.each([
  [
    'a folder listing',
    (i) => `[FILE] ${i === 9 ? 'ERROR.log' : `report_${i}.${i % 3 ? 'csv' : 'pdf'}`}`,
  ],
  ['a listing with times', (i) => `2027-01-04 10:00:00 ${i} photos/${i}.jpg`],
  [
    'an accessibility snapshot',
    (i) => `  - ${i === 9 ? 'alert "Error: no stock"' : `link "Item ${i}"`} [ref=e${i}]`,
  ],
  ['a bullet list', (i) => `- Order ${i} was ${i % 9 ? 'sent' : 'refused'} on time`],
])('does not take %s for a log', async (_, line) => {
  const last = `Next page token: ${'t0ken'.repeat(50)}`;
  const { receipt, body } = await open(`${linesFrom(2000, line)}\n${last}`).preview();
  expect(receipt.format).not.toBe('log');
  expect(body).toContain(linesFrom(15, line));
  expect(body).toContain(last);
});

it('has the one error among a compiler’s warnings and quoted code', async () => {
  const warning = (i: number) =>
    `src/a.c:${i}:5: warning: unused variable ${name(i)}\n  ${i} |   int ${name(i)} = f();\n      |       ^~~`;
  const error = 'src/b.c:17:10: fatal error: trees.h: No such file or directory';
  expect(await bodyOf(linesFrom(400, (i) => (i === 200 ? error : warning(i))))).toContain(error);
});

it('has an example of the lines that it is mostly of, even if they have no words', async () => {
  const report = linesFrom(600, (i) => `pkg/module_${i}.py     ${300 + i}     ${i % 9}    96%`);
  expect(await bodyOf(`Name Stmts Miss Cover\n${report}\n\n150 passed in 33.21s`)).toContain(
    '(×600): such as pkg/module_0.py 300 0 96%',
  );
});

it('tells statuses apart, and keeps what all of the errors share', async () => {
  const line = (i) =>
    `10.0.0.${i % 9} - - [${timeAt(i)}] "GET ${i % 50 ? `/p/${i} HTTP/1.1" 200` : '/api/export HTTP/1.1" 503'} ${i}`;
  expect(await bodyOf(linesFrom(2000, line))).toContain(
    '1 (×40): * - - [*] "GET /api/export HTTP/1.1" 503 *',
  );
});

it('finds a level between bars, and one rare word among many patterns', async () => {
  const body = await bodyOf(
    timed((i) =>
      i === 70
        ? '|ERROR|gave up'
        : `|INFO|payment ${i === 901 ? 'rejected' : 'accepted'} for user ${name(i % 10)}`,
    ),
  );
  expect(body).toMatch(/\n71: .*ERROR\|gave up\n.*\(×1998\).*\n902: [^\n]*rejected/s);
});

it("has the lines that explain an error, and a run's summary", async () => {
  const failure = 'not ok 500 sums\n  ---\n    expected: 12\n    at: cart.js:144';
  const run = linesFrom(2000, (i) =>
    i === 500 ? failure : i % 5 ? `ok ${i} ${name(i)}` : `# ${name(i)}`,
  );
  const body = await bodyOf(`${run}\n\n# tests 1600\n# pass 1599\n# fail 1\n`);
  expect(body).toContain('501: not ok 500 sums\n  expected: 12\n  at: cart.js:144\n');
  expect(body).toMatch(/# tests 1600\n# pass 1599\n# fail 1$/);
});

it('lists a few failures whole, and counts those that it leaves out', async () => {
  const run = (failures: number) =>
    `${linesFrom(900, (i) => `t.py::test_${i >= 99 && i < 99 + failures ? `${name(i)} FAILED` : `${i} PASSED`} [ 1%]`)}\n== ${failures} failed ==`;
  expect((await bodyOf(run(5))).match(/ FAILED /g)).toHaveLength(5);
  const many = await bodyOf(run(200));
  // The line that counts the failures has an error word too.
  expect(many).toContain(`…${201 - (many.match(/^\d+: .*(?:FAILED|failed)/gm)?.length ?? 0)} more`);
});

it.each(['EACCES', 'No space left on device'])(
  'knows %s, and shows the failure before a bad exit',
  async (reason) => {
    const calls = timed(
      (i) => `open /data/${i}/${'x/'.repeat(i === 1900 ? 90 : 0)} = ${i % 100 ? 3 : reason}`,
    );
    expect(await bodyOf(`${calls}\n+++ exited with 2 +++\n`)).toMatch(
      new RegExp(`^1901: .*/data/1900/.*${reason}$`, 'm'),
    );
  },
);

it('has no colour codes or redrawn lines in any reply but raw', async () => {
  const { preview, expand, search, query } = open(COLOURED_BUILD);
  expect((await preview()).body).toContain('1902: error: linker ran out of memory');
  expect((await expand({ limit: 2 })).lines).toEqual(['fetching 99.75%', 'ok unit 0']);
  expect((await search('error: linker')).lines).toEqual(['1902: error: linker ran out of memory']);
  expect((await query('.[:2]')).body).toBe('["fetching 99.75%","ok unit 0"]');
  expect((await expand({ raw: true })).body).toContain('\r\x1b[2Kfetching 0%');
});
