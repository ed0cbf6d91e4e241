// The first views of results in the shapes that real servers send.
import { describe, expect, it } from 'vitest';
import { open, times } from './fixtures';
import { COLOURED_BUILD, linesFrom, NOISY_LOG, timeAt } from './samples';

describe('a log', () => {
  it('has the one error among a compiler’s warnings and quoted code', async () => {
    const word = (i: number) => i.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
    const warning = (i: number) =>
      `src/a.c:${i}:5: warning: unused variable ${word(i)}\n  ${i} |   int ${word(i)} = ${word(i * 7)}();\n      |       ^~~`;
    const error = 'src/b.c:17:10: fatal error: trees.h: No such file or directory';
    const { body } = await open(linesFrom(400, (i) => (i === 200 ? error : warning(i)))).preview();
    expect(body).toContain(error);
  });

  it('has an example of the lines that it is mostly of, even if they have no words', async () => {
    const report = linesFrom(600, (i) => `pkg/module_${i}.py     ${300 + i}     ${i % 9}    96%`);
    const { body } = await open(`Name Stmts Miss Cover\n${report}\n150 passed in 33.21s`).preview();
    expect(body).toContain('(×600): such as pkg/module_0.py 300 0 96%');
  });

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

  it('says what the paths of a pattern share, and lists a few', async () => {
    const line = (i) =>
      i % 500 === 0
        ? `${timeAt(i)} opened /var/lib/${i % 1000 ? 'a' : 'b'}.db`
        : `${timeAt(i)} root/root copied ./usr/share/${i === 1777 ? 'info' : 'doc'}/${i}.html`;
    const { body } = await open(linesFrom(2000, line)).preview();
    expect(body).toContain('(×4): * opened * (path /var/lib/{b.db,a.db})');
    expect(body).toContain('(×1996): * copied * (path ./usr/share/*)');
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

  const name = (i) => [...`${i}`].map((digit) => 'ghijklmnop'[digit]).join('');
  const testRun = (failures) =>
    [
      linesFrom(
        900,
        (i) => `t.py::test_${i < failures ? `${name(i)} FAILED` : `${i} PASSED`} [ 1%]`,
      ),
      linesFrom(
        failures,
        (i) => `E  ${i} 2 3\n 4 5\nE  KeyError: no ${name(i)}\nt.py:${i}: KeyError`,
      ),
      `== ${failures} failed, ${900 - failures} passed ==`,
    ].join('\n');

  it('lists a few failures of one kind whole, and no pattern without words', async () => {
    const { body } = await open(testRun(5)).preview();
    expect(body.match(/ FAILED /g)).toHaveLength(5);
    expect(body).not.toMatch(/\): (?:E )?\*(?: KeyError)?$/m);
  });

  it('counts the failures of a kind that it leaves out', async () => {
    const { body } = await open(testRun(12)).preview();
    const shown = body.match(/^\d+: .* FAILED /gm)?.length ?? 0;
    expect(body).toContain(`…${12 - shown} more of * FAILED *`);
  });

  it('has patterns that print the same as one', async () => {
    const line = (i) =>
      `${timeAt(i)} ${'the cache was read again and '.repeat(4)}${i % 2 ? 'hit' : 'was stale'}`;
    const { body } = await open(`started\n${linesFrom(900, line)}`).preview();
    expect(body.match(/\(×\d+\)/g)).toEqual(['(×900)']);
  });

  it.each(['EACCES', 'No space left on device'])(
    'knows %s, and shows the failure before a bad exit',
    async (reason) => {
      const line = (i) =>
        `${timeAt(i)} open /data/${i}/${'x/'.repeat(i === 1900 ? 90 : 0)} = ${i % 100 ? 3 : reason}`;
      const { body } = await open(`${linesFrom(2000, line)}\n+++ exited with 2 +++\n`).preview();
      expect(body).toMatch(new RegExp(`^1901: .*/data/1900/.*${reason}$`, 'm'));
    },
  );

  it('does not rule out errors in lines that it did not read to their end', async () => {
    const view = async (width) => {
      const line = (i) => `${timeAt(i)} ${`${name(i % 90)} `.repeat((i % 90) + 1).slice(0, width)}`;
      return (
        await open(linesFrom(2000, (i) => line(i) + (i === 7 ? ' y'.repeat(width) : ''))).preview()
      ).body;
    };
    expect(await view(60)).toContain('other lines, no error word in their patterns');
    expect(await view(300)).toMatch(/other lines$/m);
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

it('ends the view of a diff with a whole line, at any size', async () => {
  const file = (i) => `diff --git a/${i} b/${i}\n@@ -0,0 +1,40 @@\n${'+a new line\n'.repeat(40)}`;
  for (let count = 70; count < 110; count++) {
    const { receipt, body } = await open(times(count, file).join('')).preview();
    expect([receipt.format, body.at(-1)]).toEqual(['diff', expect.not.stringContaining('…')]);
  }
});

describe('joined files', () => {
  const content = linesFrom(700, (i) => `# Note ${i}\n\n---\nkey:\nsome text`);

  it.each([
    ['\n---\n', (path) => `${path}:`],
    ['\n\n', (path) => `==> ${path} <==`],
  ])('are listed by name, and a hit says which it is in', async (separator, header) => {
    const parts = ['api', 'web'].map(
      (dir) => `${header(`/srv/${dir}/notes.md`)}\n${content} of ${dir}`,
    );
    const { preview, search } = open(parts.join(separator));
    const { receipt, lines } = await preview();
    expect(receipt.format).toBe('files');
    expect(lines).toEqual([
      '2 files named /srv/*/notes.md, by line number:',
      '1: api',
      '3503: web',
    ]);
    expect((await search('of web')).body).toContain('(web/notes.md)');
  });

  it('include one that could not be read', async () => {
    const { lines } = await open(
      `a.md:\n${content}\n${content}\n---\nb.md: Error - ENOENT`,
    ).preview();
    expect(lines.at(-1)).toBe('7003: b.md (error)');
  });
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

  it('shows underlined headings as they can be searched for', async () => {
    const { preview, search } = open(linesFrom(3, (i) => `Release ${i}\n=========\n\n${prose}`));
    const last = (await preview()).lines.at(-1);
    expect(last).toBe('167: Release 2');
    expect((await search(last.slice(5))).receipt.total).toBe(1);
  });

  it('has only as many levels as fit', async () => {
    const chapter = (i) =>
      `# Chapter ${i}\n\n${linesFrom(40, (j) => `## Section ${j}\n\n${prose.slice(0, 300)}\n`)}`;
    const { body } = await open(linesFrom(5, chapter)).preview();
    expect(body).toMatch(/5 of 205 headings.*\n(?:\d+: # Chapter \d\n?){5}$/);
  });

  const wrap = (block) => `### Page\n- Title: Shop\n### Content\n\`\`\`yaml\n${block}\n\`\`\`\n`;

  it('has the headings of a page snapshot that it wraps', async () => {
    const links = linesFrom(900, (i) => `  - link "Item ${i}" [ref=e${i}]`);
    const tree = `- main:\n  - heading "Offers" [level=1] [ref=a]\n${links}\n  - heading [level=2] [ref=b]:\n    - link "Returns" [ref=c]\n${links}`;
    expect((await open(wrap(tree)).preview()).lines).toEqual([
      ...['### Page', '- Title: Shop', '### Content'],
      ...['Lines 5-1808 are a fenced block. Its headings:', '6: Offers', '907: Returns'],
    ]);
  });

  it('has the beginning of any other block that it wraps', async () => {
    expect((await open(wrap(`${prose}\n${prose}\n${prose}`)).preview()).body).toContain(
      'It begins:\nFinding 0:',
    );
  });

  it('leaves no fence open', async () => {
    const code = linesFrom(30, (i) => `run step ${i}`);
    const source = `# Tool\n\n\`\`\`sh\n${code}\n\`\`\`\n\n${linesFrom(3, (i) => `## Part ${i}\n\n${prose}`)}`;
    const { receipt, body } = await open(source).preview();
    expect(receipt.format).toBe('markdown');
    expect(body).not.toContain('```');
  });

  it('is not what a program with comments is', async () => {
    const source = `import os\n\n${linesFrom(900, (i) => `# Step ${i}\ndef step_${i}():\n    return ${i}\n`)}`;
    expect((await open(source).preview()).receipt.format).not.toBe('markdown');
  });
});
