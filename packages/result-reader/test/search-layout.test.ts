import fc from 'fast-check';
import { expect, it } from 'vitest';
import { json, open, times } from './fixtures';

const WORDS = ['the', 'lease', 'ends', 'when', 'café', 'R&D', 'a', 'leases', 'it,'];
const word = fc.constantFrom(...WORDS);
const gap = fc.constantFrom(' ', ' ', '  ', '\n', '\r\n', '\n        ', '\t', '&nbsp;', '\n// ');
const dress = fc.constantFrom<(text: string) => string>(
  (text) => text,
  (text) => text,
  (text) => text.replace('&', '&amp;').replace('é', '&eacute;'),
  (text) => text.replace('é', '&#xE9;'),
  (text) => text.replace('leas', 'le-\n  as'),
  (text) => `**${text}**`,
  (text) => `_${text}_`,
  (text) => `\`${text}\``,
  (text) => `<span class="x">${text}</span>`,
  (text) => `[${text}](/p/1)`,
);

it('counts a phrase in rewrapped and marked-up prose as in the plain prose', async () => {
  const prose = fc.array(fc.tuple(word, dress, gap), {
    minLength: 20,
    maxLength: 300,
    size: 'max',
  });
  const phrase = fc.array(word, { minLength: 2, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(prose, phrase, fc.nat(40), async (parts, wanted, copies) => {
      const pattern = wanted.join(' ');
      const plain = `${parts.map(([text]) => `${text} `).join('')}End. `.repeat(copies + 1);
      const one = `${parts.map(([text, dressed, after]) => dressed(text) + after).join('')}End.\n`;
      const text = `Terms of use.\n${one.repeat(copies + 1)}`;
      for (const source of [text, json({ n: 1, text })]) {
        const { total } = (await open(source).search(pattern, { limit: 1 })).receipt;
        expect(total).toBe(plain.split(pattern).length - 1);
      }
    }),
    { seed: 21, numRuns: 80 },
  );
});

it('counts every match once in a text that is scanned in several turns', async () => {
  const lines = times(60_000, (i) =>
    i % 7 ? `step ${i} of the long run` : 'lease\n  ends, 終わり',
  );
  const { search } = open(lines.join('\n') + '\naaaaaaa'.repeat(100_000));
  for (const pattern of ['lease ends', 'LEASE ENDS', '終わり', 'ends,']) {
    const { receipt, lines: shown } = await search(pattern, {
      offset: -1,
      ignore_case: pattern === 'LEASE ENDS',
    });
    expect(receipt.total).toBe(8572);
    expect(shown.at(-1)).toMatch(/^68570\b.*ends, 終わり$/);
  }
  expect((await search('aa')).receipt.total).toBe(300_000);
});

it('sees the opening mark of emphasis that begins before the piece being scanned', async () => {
  const { search } = open(`Notes\n${`A **${'very '.repeat(30)}long** lease.\n`.repeat(2000)}`);
  expect((await search('long lease')).receipt.total).toBe(2000);
});

it('finds a JSON string with the comma or bracket that follows it', async () => {
  const { search } = open(json({ tags: ['red', 'blue'], colour: 'dark red', n: 7, last: 1 }, 2));
  const totalOf = async (pattern: string) => (await search(pattern)).receipt.total;
  expect(await Promise.all(['"red",', 'red",', '"blue"]', '"blue",'].map(totalOf))).toEqual([
    1, 2, 1, 0,
  ]);
  expect((await search('7,')).receipt.note).toContain('within one key');
});

it('counts a phrase of a manual page however it is justified, and shows all of its lines', async () => {
  const clashes = [
    'It  conflicts  with --a.',
    'It conflicts\n          with --b.',
    'It conflicts with --c.',
  ];
  const page = times(
    200,
    (i) => `   --flag-${i}\n          ${clashes[i - 50] ?? 'Sets a flag.'}\n`,
  );
  const { receipt, body } = await open(page.join('\n')).search('conflicts with');
  expect(receipt.total).toBe(3);
  expect(body).toMatch(/^155\b.*: +It conflicts\n156: +with --b\.$/m);
});

it.each([
  ['返金申請', '期限内に返金\n申請を出す', 1],
  ['well-known', 'a well-\n  known port', 1],
  ['refund, then', 'a <b>refund</b>, then', 1],
  ['&nbsp;', 'a&nbsp;b c', 1],
  ['a b', 'a * b, a_b, ab', 0],
  ['int p', 'int *p, *q;', 0],
  ['char const', 'char* const a; char* const b;', 0],
  ['int,', 'pair<int*,int*> p; /*x*/', 0],
  ['GLint view', 'f(GLint *view, GLdouble near, GLdouble* x);', 0],
  ['PyObject,', 'int (*from)(PyObject*, PyObject*);', 0],
  ['FIELD field', 'FIELD *field; // the inner one\n  Type* type;', 0],
  ['dl.prev', 'elem->_dl_.prev', 0],
  ['the word, then', 'says **see the word, or another**; the *word*, then', 1],
  ['say yes, go on now', 'say **yes, go on** now', 1],
  ['BIO b', 'int f(BIO *b);\n/* Gives a type. */', 0],
  ['ssl.', 'from util.ssl_ import x; ssl_.wrap()', 0],
  ['def init', 'def __init__(self):', 0],
  ['queue below', 'see ***the long\nqueue*** below, and _a queue_ below', 2],
  ['café', `${'Menu. '.repeat(2000)}ca-\nfé`, 1],
  ['self.x', 'self._x', 0],
  ['INFO main', 'INFO [main] up', 0],
  ['  pass', 'pass\n pass\n  pass', 1],
])('finds %j in %j %i times', async (pattern, text, total) => {
  expect((await open(`Notes\n${text}`).search(pattern)).receipt.total).toBe(total);
});

it.each(['* ', '&nbsp; ', '<b> ', '` ', '語', 'é '])(
  'answers a long literal of %j on a text of the same',
  async (piece) => {
    const { search } = open(`Notes\n${piece.repeat(3000)}`);
    for (const length of [90, 190, 1900]) {
      const pattern = `${piece.repeat(length / piece.length)}!`;
      expect((await search(pattern)).receipt.total).toBe(0);
    }
  },
);
