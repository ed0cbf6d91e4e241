// The first views of results in the shapes that real servers send.
import { describe, expect, it } from 'vitest';
import { json, open, times } from './fixtures';
import { COLOURED_BUILD, linesFrom, NOISY_LOG, orders, timeAt } from './samples';

const fields = (count: number, make: (index: number) => [string, unknown]) =>
  Object.fromEntries(times(count, make));

describe('data', () => {
  it('shows flags, the whole page token, and a row without its nulls', async () => {
    const issues = times(50, (i) => ({
      self: `https://tracker.example/issue/${i}`,
      fields: {
        ...fields(60, (c) => [`customfield_${10000 + c}`, null]),
        summary: `Checkout fault ${i}`,
        status: { self: 'https://tracker.example/status/1', name: i % 4 ? 'Open' : 'Done' },
      },
    }));
    const nextPageToken = 'tok3n'.repeat(400);
    const { body } = await open(json({ issues, nextPageToken, isLast: false }, 2)).preview();
    expect(body).toContain(`nextPageToken:"${nextPageToken}", isLast:false`);
    expect(body).toContain('name:"Open"×37|"Done"×13');
    expect(body).toContain('60 always null');
    expect(body).toContain('.issues[0]: {fields:{summary:"Checkout fault 0",status:{name:"Done"}}');
    expect(body).not.toContain('customfield');
  });

  it.each([1, 3])('shows %i errors and a deep flag beside wide rows', async (count) => {
    const nodes = orders
      .slice(0, 50)
      .map((order) => ({ ...order, ...fields(70, (f) => [`attribute_${f}`, `v${order.id + f}`]) }));
    const errors = times(count, (i) => ({
      path: ['refunds', i],
      message: `This token may not read refund ${i}.`,
      trace: 'x'.repeat(200),
    }));
    const data = { shop: { orders: { nodes, pageInfo: { hasNextPage: true } } } };
    const { body, text } = await open(json({ data, errors })).preview();
    for (const { message } of errors) expect(body).toContain(message);
    expect(body).toContain('hasNextPage:true');
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(1500);
  });

  it('names every root key, and each level of maps on a line of its own', async () => {
    let next = 0;
    const tree = (widths: number[]) =>
      widths.length === 0
        ? { since: next % 90 }
        : fields(widths[0], () => [`k${(next++).toString(36)}`, tree(widths.slice(1))]);
    const names = [...'abcdefghijklmn'].map((letter) => `room_${letter}`);
    const { lines } = await open(json(fields(14, (i) => [names[i], tree([220, 3, 3])]))).preview();
    for (const name of names) expect(lines[0]).toContain(name);
    expect(lines.slice(1, 5).map((line) => line.split(': ')[0])).toEqual([
      '.[]',
      '.[][]',
      '.[][][]',
      '.[][][][]',
    ]);
  });

  it('warns of numbers in strings', async () => {
    const { body } = await open(
      json(orders.map((order) => ({ ...order, total: `${order.total}` }))),
    ).preview();
    expect(body).toContain('total:"0".."96" (tonumber)');
  });
});

describe('a log', () => {
  it('has each pattern once, the rarest error first, and its last line', async () => {
    const { receipt, lines } = await open(NOISY_LOG).preview();
    expect(receipt).toMatchObject({ format: 'log', total: 9000 });
    expect(lines.slice(1)).toEqual([
      `5121: ${timeAt(5120)} FATAL disk /data is full`,
      '1 (×224): * ERROR no avatar for user *',
      '2 (×8775): * INFO request * took * ms',
      `Last: ${NOISY_LOG.split('\n').at(-1)}`,
    ]);
  });

  it('tells statuses apart, and keeps what all of the errors share', async () => {
    const line = (i) =>
      `10.0.0.${i % 9} - - [${timeAt(i)}] "GET ${i % 50 ? `/p/${i} HTTP/1.1" 200` : '/api/export HTTP/1.1" 503'} ${i}`;
    expect((await open(linesFrom(2000, line)).preview()).lines[1]).toBe(
      '1 (×40): * - - [*] "GET /api/export HTTP/1.1" 503 *',
    );
  });

  it('finds a level between bars, and one rare word among many patterns', async () => {
    const name = (i) =>
      ['ann', 'bob', 'cyd', 'dov', 'eli', 'fay', 'gus', 'hal', 'ivy', 'jon'][i % 10];
    const message = (i) =>
      i === 70
        ? 'ERROR|gave up'
        : `INFO|payment ${i === 901 ? 'rejected' : 'accepted'} for user ${name(i)}`;
    const { body } = await open(linesFrom(2000, (i) => `${timeAt(i)}|${message(i)}`)).preview();
    expect(body).toMatch(/\n71: \S+\|ERROR\|gave up\n902: .*rejected for user bob\n1 \(×1998\)/);
  });

  it("has the lines that explain an error, and a run's summary", async () => {
    const word = (i) =>
      [...i.toString(26)]
        .map((digit) => String.fromCharCode(103 + (Number.parseInt(digit, 26) % 20)))
        .join('');
    const failure = 'not ok 500 sums\n  ---\n    expected: 12\n    at: cart.js:144';
    const run = linesFrom(2000, (i) =>
      i === 500 ? failure : i % 5 ? `ok ${i} ${word(i)}` : `# ${word(i)}`,
    );
    const { body } = await open(`${run}\n\n# tests 1600\n# pass 1599\n# fail 1\n`).preview();
    expect(body).toContain('501: not ok 500 sums\n  expected: 12\n  at: cart.js:144\n');
    expect(body).toMatch(/# tests 1600.*# pass 1599.*# fail 1$/s);
  });

  it('does not call errors in plain words harmless', async () => {
    const line = (i) =>
      `${timeAt(i)} ${i === 300 ? '# Background saving error' : `- Accepted client ${i}`}`;
    expect((await open(linesFrom(2000, line)).preview()).lines[1]).toMatch(/^301: .*saving error$/);
  });

  it('has no colour codes or redrawn lines in any reply but raw', async () => {
    const { preview, expand, search, query } = open(COLOURED_BUILD);
    expect((await preview()).body).toContain('1902: error: linker ran out of memory');
    expect((await expand({ limit: 2 })).lines).toEqual(['fetching 99.75%', 'ok unit 0']);
    expect((await search('error: linker')).lines).toEqual([
      '1902: error: linker ran out of memory',
    ]);
    expect((await query('.[:2]')).body).toBe('["fetching 99.75%","ok unit 0"]');
    expect((await expand({ raw: true })).body).toContain('\r\x1b[2Kfetching 0%');
  });
});

it('lists the files of a diff, and a hit says which it is in', async () => {
  const added = linesFrom(2000, (i) => `+new line ${i}`);
  const source = [
    'commit 1a2b\nAuthor: A\n\n    Tidy up\n',
    'diff --git a/a b.sql b/a b.sql\n--- a/a b.sql\t\n+++ b/a b.sql\t\n@@ -1,2 +1,2 @@\n keep\n--- a comment\n+++ needle',
    `diff --git a/big.txt b/big.txt\nnew file mode 100644\n--- /dev/null\n+++ b/big.txt\n@@ -0,0 +1,2000 @@\n${added}`,
    'diff --git a/old b/old\ndeleted file mode 100644\n--- a/old\n+++ /dev/null\n@@ -1 +0,0 @@\n-gone\n\\ No newline at end of file',
    'diff --git a/x.png b/x.png\nBinary files a/x.png and b/x.png differ\n',
  ].join('\n');
  const { preview, search } = open(source);
  const { receipt, lines } = await preview();
  expect(receipt.format).toBe('diff');
  expect(lines).toEqual([
    ...['commit 1a2b', 'Author: A', 'Tidy up', '4 files, +2001 -2, by line number:'],
    ...[
      '6: a b.sql +1 -1',
      '13: big.txt +2000 -0 new',
      '2018: old +0 -1 deleted',
      '2025: x.png +0 -0 binary',
    ],
  ]);
  expect((await search('needle')).body).toBe('12 (a b.sql): +++ needle');
});

describe('Markdown', () => {
  const prose = linesFrom(
    40,
    (i) => `Finding ${i}: ${'the samples behaved as expected, '.repeat(12)}and so on.\n`,
  );

  it('has its headings outside fences, and a hit says which it is under', async () => {
    const sections = ['Corrosion', 'Fatigue', 'Welding', 'Cost'].map(
      (title) => `## ${title}\n\n${prose}`,
    );
    const { preview, search } = open(`${sections.join('\n')}\n\`\`\`sh\n# a comment\n\`\`\`\n`);
    const { receipt, lines } = await preview();
    expect(receipt.format).toBe('markdown');
    expect(lines.slice(-4)).toEqual([
      '1: ## Corrosion',
      '83: ## Fatigue',
      '165: ## Welding',
      '247: ## Cost',
    ]);
    expect((await search('Finding 3:')).lines[1]).toMatch(/^91 \(Fatigue\): Finding 3/);
  });

  it('has only as many levels as fit', async () => {
    const chapter = (i) =>
      `# Chapter ${i}\n\n${linesFrom(40, (j) => `## Section ${j}\n\n${prose.slice(0, 300)}\n`)}`;
    const { body } = await open(linesFrom(5, chapter)).preview();
    expect(body).toMatch(/5 of 205 headings.*\n(?:\d+: # Chapter \d\n?){5}$/);
  });

  it('is not what a program with comments is', async () => {
    const source = `import os\n\n${linesFrom(900, (i) => `# Step ${i}\ndef step_${i}():\n    return ${i}\n`)}`;
    expect((await open(source).preview()).receipt.format).not.toBe('markdown');
  });
});
