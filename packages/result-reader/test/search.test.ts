import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  budgets,
  documents,
  json,
  jsonDocuments,
  jsonLines,
  linesOf,
  open,
  texts,
  times,
} from './fixtures';

const regex = { regex: true };
const count = (text: string, word: string) => text.split(word).length - 1;
const asRegex = (literal: string) => literal.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const REPORTED_PATH = /^(?:"(?:[^"\\]|\\.)*"|[^": ])*/s;

/** Without the lines around the matches. */
const matching = (lines: string[]) => lines.filter((line) => !/^\d+- /.test(line));

/** Each line as many times as it has matches. */
const unfold = (lines: string[]) =>
  matching(lines).flatMap((line) =>
    times(Number(/ \[(\d+) matches\]$/.exec(line)?.[1] ?? 1), () => line),
  );

/** Every key, string and other scalar in a value. */
function leavesOf(value: unknown): string[] {
  if (typeof value === 'string') {
    return [Buffer.byteLength(json(value)) > 1024 ? linesOf(value).join('\n') : value];
  }
  if (typeof value !== 'object' || !value) return [json(value)];
  return [
    ...(Array.isArray(value) ? [] : Object.keys(value)),
    ...Object.values(value).flatMap(leavesOf),
  ];
}

it('counts as a naive search does, and shows each match once', async () => {
  const words = fc.constantFrom('🦊', '語', 'é', 'a', 'e', '1');
  await fc.assert(
    fc.asyncProperty(documents, words, budgets, async ({ source, value }, word, budget) => {
      const expected = leavesOf(value).reduce((sum, leaf) => sum + count(leaf, word), 0);
      const { search, follow } = open(source, budget);
      const offset = Math.max(0, expected - 70);
      const pages = await follow(search(word, { offset }));
      expect(pages[0]?.receipt.total).toBe(expected);
      expect(pages.flatMap(({ lines }) => unfold(lines))).toHaveLength(expected - offset);
    }),
  );
});

it('gives the line number of each match', async () => {
  await fc.assert(
    fc.asyncProperty(texts, async ({ source, units }) => {
      const expected = units.flatMap((line, i) => times(count(line, '語'), () => i + 1));
      const { lines } = await open(source, { maxBytes: 50_000 }).search('語');
      expect(unfold(lines).map((line) => Number.parseInt(line, 10))).toEqual(expected.slice(0, 30));
    }),
  );
});

it('shows an excerpt once however many matches it has, and every match in some excerpt', async () => {
  const long = times(100, (i) => `key${i}`).join(' and then ');
  const { search } = open(`first\nkey and key\nthird\n${long}`);
  const { receipt, lines } = await search('key', { limit: 200, context: 1 });
  expect(receipt).toMatchObject({ shown: 102, total: 102 });
  expect(lines.slice(0, 3)).toEqual(['1- first', '2: key and key [2 matches]', '3- third']);
  expect(lines.length).toBeLessThan(20);
  for (let i = 0; i < 100; i++) expect(lines.join()).toMatch(new RegExp(`key(${i}\\b|\\d?…)`));
  expect((await search('key', { offset: 1, limit: 1 })).lines).toEqual(['2: key and key']);
});

it('reports only paths that work as path', async () => {
  await fc.assert(
    fc.asyncProperty(
      jsonDocuments,
      fc.constantFrom('🦊', 'a', '"', ',', ']', '{'),
      async ({ source }, word) => {
        const { search, expand } = open(source);
        for (const line of (await search(word)).lines) {
          const { isError, text } = await expand({ path: REPORTED_PATH.exec(line)?.[0], limit: 1 });
          expect(isError, text).toBe(false);
        }
      },
    ),
  );
});

it('finds with a regex what it finds with the same literal', async () => {
  const words = fc.constantFrom('🦊', '語é', 'a', 'null', '.', '$', '\t', '\r', 'u001f');
  await fc.assert(
    fc.asyncProperty(documents, words, async ({ source }, word) => {
      const { search } = open(source, { maxBytes: 50_000 });
      const [literal, expression] = [await search(word), await search(asRegex(word), regex)];
      expect([expression.receipt.total, expression.body]).toEqual([
        literal.receipt.total,
        literal.body,
      ]);
    }),
    { numRuns: 200 },
  );
});

it('centres the excerpt on a word in the middle of a 2 MB line', async () => {
  const half = 'x'.repeat(1_000_000);
  const { body } = await open(`${half}needle${half}`).search('needle');
  expect(body).toMatch(/^1: …x{297}needlex{297}…$/);
});

const jobs = {
  jobs: [
    { status: 'ok', tags: ['a', 'b'] },
    { status: 'failed', note: 'say "hi"\nbye' },
  ],
};

it.each([
  ['"status":"failed"', {}, '.jobs[1].status'],
  ['"status": "failed"', {}, '.jobs[1].status'],
  ['"STATUS": "Failed"', { ignore_case: true }, '.jobs[1].status'],
  ['"status": "fail\\w+"', regex, '.jobs[1].status'],
  ['(?i)FAILED', regex, '.jobs[1].status'],
  ['^failed$', regex, '.jobs[1].status'],
  ['"tags": ["a", "b"]', {}, '.jobs[0].tags'],
  ['"ok","tags":[ "a"', {}, '.jobs[0].status'],
  ['"status":"fail\\w+"', regex, '.jobs[1].status'],
  ['"failed"', {}, '.jobs[1].status'],
  ['note', {}, '.jobs[1].note'],
  ['say "hi"', {}, '.jobs[1].note'],
  ['say \\"hi\\"\\nbye', {}, '.jobs[1].note'],
])('finds %s however the JSON is indented', async (pattern, options, path) => {
  for (const indent of [0, 1, 4]) {
    const { lines } = await open(json(jobs, indent)).search(pattern, options);
    expect(lines.map((line) => line.split(': ')[0])).toEqual([path]);
  }
});

it('counts a regex as a plain reference does, each hit at its own path', async () => {
  const word = fc.constantFrom('', 'a', 'b', 'ab', 'a b', 'b\na', '[ ]', 'a,b', 'é');
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 5 },
      word,
      fc.constantFrom(1, null, true),
      fc.array(tie('node'), { maxLength: 4 }),
      fc.dictionary(word, tie('node'), { maxKeys: 4 }),
    ),
  }));
  // The first five stay inside one key or value, and the others need the printed member.
  const inside = ['a', '^$', '^a.?b$', 'a\\sb|b\\sa', '\\[ \\]|a,'];
  const across = ['^"a": "a', 'b": (1|null)', '"ab": .*b', '"b": \\[\\]'];
  function pathsOf(value, pattern, path = '.', key?: string): string[] {
    const isScalar = typeof value !== 'object' || value === null;
    const text = typeof value === 'string' ? value : json(value);
    const opening = isScalar || text.length === 2 ? text : text[0];
    const printed = `"${key}": ${typeof value === 'string' ? `"${text}"` : opening}`;
    const tokens = [...(key === undefined ? [] : [key]), ...(isScalar ? [text] : [])];
    const texts = inside.includes(pattern) ? tokens : key === undefined ? [] : [printed];
    const own = texts.flatMap((one) => [...one.matchAll(new RegExp(pattern, 'gm'))]);
    const children = Object.entries(isScalar ? {} : value).flatMap(([name, child]) => {
      if (Array.isArray(value)) return pathsOf(child, pattern, `${path}[${name}]`);
      const step = /^[ab]+$/.test(name)
        ? `${path === '.' ? '' : path}.${name}`
        : `${path}[${json(name)}]`;
      return pathsOf(child, pattern, step, name);
    });
    return [...own.map(() => path), ...children];
  }
  const patterns = fc.constantFrom(...inside, ...across);
  await fc.assert(
    fc.asyncProperty(
      fc.array(node, { minLength: 3 }),
      patterns,
      fc.nat(2),
      async (value, pattern, indent) => {
        const source = json(value, indent).replaceAll('é', '\\u00e9');
        const { receipt, lines } = await open(source, { maxBytes: 500_000 }).search(pattern, {
          ...regex,
          limit: 1000,
        });
        const expected = pathsOf(value, pattern);
        expect(unfold(lines).map((line) => REPORTED_PATH.exec(line)[0])).toEqual(expected);
        expect(receipt.total).toBe(expected.length);
      },
    ),
    { numRuns: 400 },
  );
});

it('never runs from one member into the next, and says so', async () => {
  for (const source of [json(jobs), json(jobs, 2), jsonLines(jobs.jobs)]) {
    const { receipt } = await open(source).search('failed[^x]*.*hi', regex);
    expect(receipt).toMatchObject({ total: 0, note: expect.stringContaining('use a query') });
  }
});

it('finds each licence of a lockfile at its own package', async () => {
  const packages = times(500, (i) => [
    `node_modules/p${i}`,
    { license: i % 100 === 40 ? 'GPL-3.0' : 'MIT' },
  ]);
  const { lines } = await open(json({ packages: Object.fromEntries(packages) }, 2)).search(
    'license.*GPL',
    regex,
  );
  expect(lines).toEqual(
    times(5, (i) => `.packages["node_modules/p${i * 100 + 40}"].license: {"license":"GPL-3.0"}`),
  );
});

it('takes no bracket or comma of the structure for text', async () => {
  const tasks = open(
    json(times(1000, (i) => ({ labels: [], body: i < 3 ? '- [ ] to do' : i < 7 ? '' : 'done' }))),
  );
  expect((await tasks.search('[ ]')).receipt.total).toBe(3);
  expect((await tasks.search('\\[ ?\\]', regex)).receipt.total).toBe(3);
  expect((await tasks.search('^$', regex)).receipt.total).toBe(4);
  const amounts = open(json(times(1000, (i) => [i % 2 ? '1, 234' : '1,234', 1, 234])));
  expect((await amounts.search('1, 234')).receipt.total).toBe(500);
});

it('gives the count of another reading with a zero', async () => {
  const { search } = open('ERROR one\nFATAL two\nfine');
  const noteOf = async (pattern) => (await search(pattern)).receipt.note;
  expect(await noteOf('ERROR|FATAL')).toBe('With regex:true there are 2 matches.');
  expect(await noteOf('error')).toBe('With ignore_case:true there is 1 match.');
  expect(await noteOf('error|fatal')).toContain('regex:true and ignore_case:true there are 2');
  expect(await noteOf('(absent')).toBeUndefined();
});

it('takes a path, a limit, and lines of context that overlap', async () => {
  const log = times(400, (i) => ([9, 11, 399].includes(i) ? 'hit' : `step ${i + 1}`)).join('\n');
  const { search, follow } = open(json({ name: 'hit', log }));
  expect((await search('hit', { path: '.log', context: 1 })).lines).toEqual([
    ...['9- step 9', '10: hit', '11- step 11', '12: hit', '13- step 13'],
    ...['399- step 399', '400: hit'],
  ]);
  const pages = await follow(search('hit', { limit: 3 }));
  expect(pages.map(({ lines }) => lines.map((line) => line.split(': ')[0]))).toEqual([
    ['.name', '.log:10', '.log:12'],
    ['.log:400'],
  ]);
  expect((await search('hit', { offset: -1 })).lines).toEqual(['.log:400: hit']);
});

it('gives each text of a result its own lines of context, each once', async () => {
  const logOf = (name, hits) =>
    times(400, (i) => (hits.includes(i + 1) ? 'hit' : `${name} ${i + 1}`)).join('\n');
  const { search } = open(json({ out: logOf('out', [50, 51]), err: logOf('err', [3]) }));
  expect((await search('hit', { context: 1 })).lines).toEqual([
    ...['49- out 49', '.out:50: hit', '.out:51: hit', '52- out 52'],
    ...['2- err 2', '.err:3: hit', '4- err 4'],
  ]);
});

it('shows exactly the lines within the context of a match, in order', async () => {
  const matches = fc.array(fc.boolean(), { minLength: 2, maxLength: 25 });
  await fc.assert(
    fc.asyncProperty(matches, fc.nat(4), async (isHit, context) => {
      const { search } = open(isHit.map((is) => (is ? 'a hit' : 'other')).join('\n'));
      const expected = isHit.flatMap((is, i) => {
        const isNear = isHit.slice(Math.max(0, i - context), i + context + 1).includes(true);
        return is ? `${i + 1}: a hit` : isNear ? `${i + 1}- other` : [];
      });
      expect((await search('hit', { context })).body).toBe(expected.join('\n'));
    }),
    { seed: 13 },
  );
});

it.each(['é', '\\u00e9', '9007199254740993', '1.10'])(
  'finds %s in source text',
  async (pattern) => {
    const source = '{"id":9007199254740993,"price":1.10,"name":"caf\\u00e9"}';
    const { receipt, body } = await open(source).search(pattern);
    expect(receipt.total).toBe(1);
    expect(body).toContain('"id":9007199254740993,"price":1.10');
  },
);

it('does not find the letters of an escape', async () => {
  const { search } = open(json(['a\tab', '\x1f']));
  for (const pattern of ['tab', '1f']) {
    expect((await search(pattern)).receipt.total).toBe(0);
    expect((await search(pattern, regex)).receipt.total).toBe(0);
  }
});

it('finds a literal whether its accents are composed or not', async () => {
  const names = ['Zo\u00eb', 'Zoe\u0308', 'Zoe'];
  for (const source of [json(names), names.join('\n')]) {
    const { search } = open(source);
    expect((await search(names[0])).receipt.total).toBe(2);
    expect((await search(names[1], { ignore_case: true })).receipt.total).toBe(2);
  }
});

it('shows no half character for the escape of one', async () => {
  expect((await open('["a\\ud83e"]').search('a')).body).toBe('.[0]: ["a\ufffd"]');
});

it('reports an ancestor in place of a path that is too long', async () => {
  const { body } = await open(json({ a: { ['k'.repeat(900)]: 'needle' } })).search('needle');
  expect(body).toMatch(/^\.a: .*needle/);
});

it('anchors ^ and $ to each line', async () => {
  const { search } = open('error a\r\nno error\r\n\r\nerror\r\n');
  expect(matching((await search('^error', regex)).lines)).toEqual(['1: error a', '4: error']);
  expect(matching((await search('error$', regex)).lines)).toEqual(['2: no error', '4: error']);
  expect(matching((await search('^$', regex)).lines)).toEqual(['3: ']);
});

it('is literal and case-sensitive by default', async () => {
  const { search } = open('a.c abc A.C');
  expect((await search('a.c')).receipt).toMatchObject({ unit: 'matches', total: 1 });
  expect((await search('a.c', { ignore_case: true })).receipt.total).toBe(2);
});

it.each(['(a', '[[:digit:]]', '\\Aa'])(
  'refuses the regex %s rather than find nothing',
  async (pattern) => {
    const { isError, text } = await open('a 1').search(pattern, regex);
    expect([isError, text]).toEqual([
      true,
      expect.stringContaining('not a valid JavaScript regex'),
    ]);
  },
);

it('finds JSON inside a string, with or without its spaces', async () => {
  const reader = open(json([{ body: '{"status": "failed", "n": 1}' }, { status: 'failed', n: 1 }]));
  for (const pattern of ['"status":"failed","n":1', '"status": "failed", "n": 1']) {
    expect((await reader.search(pattern)).receipt.total).toBe(2);
  }
});

it('finds JSON on each line of a string of 15 MB, on a late page too', async () => {
  const rows = times(300_000, (id) =>
    json({ id, name: 'é\u0001', status: id % 9 ? 'ok' : 'failed' }),
  );
  const { search } = open(json({ body: rows.join('\n') }));
  const { receipt, lines } = await search('"status": "failed"', { offset: 30_000 });
  expect(receipt).toMatchObject({ shown: 30, total: 33_334 });
  expect(lines).toEqual(
    times(30, (i) => (30_000 + i) * 9).map((id) => `.body:${id + 1}: ${rows[id]}`),
  );
});

it('finds a literal in any letter case just where the same regex does', async () => {
  const words = fc.constantFrom('A', 'É', '🦊', 'NULL', '1', 'aa', 'K');
  await fc.assert(
    fc.asyncProperty(documents, words, async ({ source }, word) => {
      const { search } = open(source);
      const literal = await search(word, { ignore_case: true });
      const regex = await search(word === 'É' ? 'É|E\u0301' : word, {
        ignore_case: true,
        regex: true,
      });
      expect([literal.receipt.total, literal.lines[0]]).toEqual([
        regex.receipt.total,
        regex.lines[0],
      ]);
    }),
    { numRuns: 60 },
  );
});

it('never shows the match of another page as a line of context', async () => {
  const matches = fc.array(fc.boolean(), { minLength: 2, maxLength: 40 });
  const sizes = fc.record({ context: fc.nat(4), limit: fc.integer({ min: 1, max: 5 }) });
  await fc.assert(
    fc.asyncProperty(matches, sizes, async (isHit, options) => {
      const { search, follow } = open(isHit.map((is) => (is ? 'a hit' : 'other')).join('\n'));
      const shown = (await follow(search('hit', options))).flatMap(({ lines }) => lines);
      expect(shown.filter((line) => line.includes('hit'))).toEqual(
        isHit.flatMap((is, i) => (is ? `${i + 1}: a hit` : [])),
      );
    }),
    { seed: 23 },
  );
});

it('gives a later page the same whether or not the first was asked for', async () => {
  const source = json([{ a: 'hit', text: 'word '.repeat(100), b: 'hit' }]);
  const { search } = open(source);
  await search('hit');
  expect((await search('hit', { offset: 1 })).body).toBe(
    (await open(source).search('hit', { offset: 1 })).body,
  );
});

it.each(['[FATAL]', 'one()', 'o.e', 'fin*', 'ERROR | x', '|two|', 'x || y', 'fine?', '[1-2-3]'])(
  'does not advise a regex for the plain text %s',
  async (pattern) => {
    const { receipt } = await open('ERROR one\nFATAL two\nfine 1').search(pattern);
    expect([receipt.total, receipt.note ?? '']).toEqual([0, expect.not.stringContaining('regex')]);
  },
);

it.each(['^fine', 'one$', 'E.*one', 'fine \\d', '[Ff]ine', 'fine [0-9]', 'fi(ne|nd)', 'finn?e'])(
  'advises a regex for %s',
  async (pattern) => {
    const { receipt } = await open('ERROR one\nFATAL two\nfine 1').search(pattern);
    expect(receipt.note).toContain('With regex:true there is 1 match.');
  },
);
