// The first views and the sections of documents, source code, diffs and the output of grep.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sectionAt } from '../src/formats/sections';
import { findSections } from '../src/formats/text/index';
import { open } from './fixtures';
import { linesFrom } from './samples';

const viewOf = (text: string) => open(text).preview();
const prose = linesFrom(
  40,
  (i) => `Finding ${i}: ${'the samples behaved as expected, '.repeat(9)}and so on.\n`,
);

/** The name and the lines of the section in which a text has `needle`. */
function ownerOf(text: string, needle: string) {
  const bytes = Buffer.from(text);
  const section = sectionAt(findSections(bytes), bytes.indexOf(needle));
  return section && [section.name, section.firstLine, section.lastLine];
}

describe('a text without sections', () => {
  it('has a long opening and a short end, and numbers exactly the lines between them', async () => {
    const { receipt, lines } = await viewOf(linesFrom(5000, (i) => `line ${i + 1}`));
    const gap = lines.findIndex((line) => line.startsWith('['));
    expect(lines[gap]).toBe(
      `[… unread: lines ${gap + 1}-${Number(lines[gap + 1]?.slice(5)) - 1} …]`,
    );
    expect(receipt.shown).toBe(gap);
    expect(gap).toBeGreaterThan((lines.length - gap) * 5);
  });

  it('has both ends of one huge line', async () => {
    const { receipt, body } = await viewOf(`开头${'港口的货物。'.repeat(9000)}结尾`);
    expect(receipt.shown).toBe(0);
    expect(body).toMatch(/^开头.{300,}…\n\[… unread: the rest of line 1 …\]\n….+结尾$/);
  });
});

describe('Markdown', () => {
  it('has its opening and its headings, and says that the rest is unread', async () => {
    const rules = linesFrom(12, (i) => `## Rule ${i}\n\n${prose.slice(0, 1500)}\n`);
    const { receipt, body } = await viewOf(
      `# Guide\n\nRead all of this first.\n\n${rules}\nNever guess.`,
    );
    expect(receipt.format).toBe('markdown');
    expect(body).toMatch(
      /^# Guide\n\nRead all of this first\.\n.*unread.*13 headings.*: ## Rule 11\n.*Never guess\.$/s,
    );
  });

  it('has the headings after a fence in a list, and none from inside a fence', async () => {
    const fence = '1. ```sh\n   # a comment\n   ```\n';
    const text = linesFrom(13, (i) => `## Step ${i}\n\n${i === 3 ? fence : ''}\n${prose}`);
    expect((await viewOf(text)).body.match(/^\d+: #.*/gm)).toHaveLength(13);
  });

  it('nests sections, underlined ones too', () => {
    const text = 'Café\n====\n\nOne\n\n## Menu\n\nSoup\n\nHours\n=====\n\nNoon\n';
    expect(findSections(Buffer.from(text))).toMatchObject([
      { name: 'Café', firstLine: 1, lastLine: 9, parent: undefined },
      { name: 'Menu', firstLine: 6, lastLine: 9, parent: 0 },
      { name: 'Hours', firstLine: 10, lastLine: 13, parent: undefined },
    ]);
  });

  it('has only as many levels as fit, and counts the rest', async () => {
    const chapter = (i) =>
      `# Chapter ${i}\n\n${linesFrom(60, (j) => `## Section ${j}\n\n${prose.slice(0, 300)}\n`)}`;
    expect((await viewOf(linesFrom(5, chapter))).body).toMatch(
      /305 headings.*\n(?:\d+: # Chapter \d\n){5}…300 more/,
    );
  });

  it('has the headings of a page snapshot that it wraps', async () => {
    const links = linesFrom(900, (i) => `  - link "Item ${i}" [ref=e${i}]`);
    const tree = `- main:\n${links}\n  - heading "Offers" [level=1]\n${links}`;
    const { body } = await viewOf(
      `### Page\n- Title: Shop\n### Content\n\`\`\`yaml\n${tree}\n\`\`\`\n`,
    );
    expect(body).toContain('\n906: Offers');
  });

  it('finds every heading of a huge text, whose view says how far it looked', async () => {
    const text = `# A\n\n## B\n\n\`\`\`\n${'# code\n\n'.repeat(90_000)}\`\`\`\n${linesFrom(90, (i) => `## Part ${i}\n\n${prose}`)}`;
    expect(findSections(Buffer.from(text))).toHaveLength(92);
    expect((await viewOf(text)).body).toMatch(/headings in lines 1-\d+ alone/);
  });
});

it.each([
  ['LaTeX', (i) => `\\section{Trial ${i}}`, 'Trial 2'],
  ['page marks', (i) => `--- Page ${i} ---`, 'Page 2'],
  ['form feeds', (i) => `${i ? '\f' : ''}Annual report`, 'Page 3'],
  ['numbered headings', (i) => `${i}.1 Related work`, '2.1 Related work'],
  ['Chinese chapters', (i) => `第${'一二三四'[i]}章 合同`, '第三章 合同'],
  ['a manual page', (i) => `PART ${i}\n       Its text.`, 'PART 2'],
])('outlines prose by %s', async (_, heading, name) => {
  const text = linesFrom(4, (i) => `${heading(i)}\n${prose}\nThe end of part ${i}.`);
  expect((await viewOf(text)).body).toContain('Found 4 headings');
  expect(ownerOf(text, 'end of part 2')?.[0]).toBe(name);
});

it('names the same sections in a search, whether or not a view has found them first', async () => {
  const text = linesFrom(9, (i) => `## Part ${i}\n\n${prose}\nThe end of part ${i}.\n`);
  const viewed = open(text);
  await viewed.preview();
  const set = vi.spyOn(viewed.store.cache, 'set');
  const { body } = await viewed.search('end of part 4');
  expect(body).toContain('(Part 4, lines');
  expect(body).toBe((await open(text).search('end of part 4')).body);
  expect(set.mock.calls.map(([, key]) => key)).not.toContain('sections .');
});

it('makes sections of paragraphs that begin alike', () => {
  const text = linesFrom(9, (i) => `Package: p${i}\nDepends: lib${i}\n\nNotes:\nnone\n`);
  expect(ownerOf(text, 'lib4')).toEqual(['Package: p4', 25, 30]);
});

describe('source code', () => {
  it('has its definitions, and each ends where its block does', async () => {
    const define = (i) =>
      `/** Loads one. */\nexport async function load${i}(id: string) {\n  if (!id) {\n    throw new Error('${'no '.repeat(150)}${i}!');\n  }\n}\n`;
    const text = `import { db } from './db';\n\n${linesFrom(30, define)}`;
    const { receipt, body } = await viewOf(text);
    expect(receipt.format).toBe('code');
    expect(body.match(/^\d+: .*function load\d+/gm)).toHaveLength(30);
    expect(ownerOf(text, ' 2!')).toEqual(['function load2', 18, 22]);
  });

  it('has its constants, but not its imports or local names', () => {
    const namesIn = (text: string) => findSections(Buffer.from(text)).map(({ name }) => name);
    expect(
      namesIn("const fs = require('fs');\nconst limit = 5;\nfunction f() {\n  const a = 1;\n}\n"),
    ).toEqual(['const limit', 'function f']);
    expect(namesIn('MAX_ROWS = 5\ncount = 0\ndef f():\n    LOCAL = 1\n')).toEqual([
      'MAX_ROWS',
      'def f',
    ]);
  });

  it.each([
    [
      'Python',
      '# One\n\nclass A:\n    def run(\n        self,\n    ):\n        s = """\ntext\n"""\n        if s:\n            here()\n\n# Two\n\nx = 1\n',
      ['def run', 4, 11],
    ],
    [
      'Java',
      'public class A {\n  public int run(int a)\n  {\n    while (a) {\n      here();\n    }\n  }\n}\n',
      ['int run', 2, 7],
    ],
    ['Go', 'func (s *S) Run() {\n\tfor {\n\t\there()\n\t}\n}\n', ['func (s *S) Run', 1, 5]],
    [
      'SQL',
      'CREATE TABLE users (\n  here int\n);\nCREATE TABLE b (\n  a int\n);\n',
      ['CREATE TABLE users', 1, 3],
    ],
  ])('needs no grammar for %s', (_, text, owner) => {
    expect(ownerOf(text, 'here')).toEqual(owner);
  });
});

describe('the output of grep', () => {
  it('has its files with their counts', async () => {
    const file = (f) =>
      linesFrom(f === 23 ? 46 : 10, (i) => `lib/m${f}.py:${i + 1}:    total = rate(amount, ${i})`);
    const { receipt, body } = await viewOf(linesFrom(40, file));
    expect(receipt.format).toBe('grep');
    expect(body).toContain('436 matching lines in 40 files');
    expect(body).toContain('\n231: lib/m23.py (×46)\n');
    expect(body.match(/\(×10\)/g)).toHaveLength(39);
  });

  it('does not count the lines around a match', async () => {
    const group = (i) =>
      `m${i >> 5}.py-${i}-at = "10:30:00" # line ${i}.\nm${i >> 5}.py:${i + 1}:rate()\n--`;
    const text = linesFrom(300, group);
    expect((await viewOf(text)).body).toContain('300 matching lines in 10 files');
    expect(ownerOf(text, 'line 32.')?.[0]).toBe('m1.py');
  });
});

describe('joined files', () => {
  const content = linesFrom(700, (i) => `# Note ${i}\n\n---\nkey:\nsome text`);

  it.each([
    ['\n---\n', (path) => `${path}:`],
    ['\n\n', (path) => `==> ${path} <==`],
  ])('are listed by name', async (separator, header) => {
    const text = ['api', 'web']
      .map((dir) => `${header(`/srv/${dir}.md`)}\n${content} of ${dir}`)
      .join(separator);
    const { receipt, lines } = await viewOf(text);
    expect(receipt.format).toBe('files');
    expect(lines.slice(-2)).toEqual(['1: /srv/api.md', '3503: /srv/web.md']);
    expect(ownerOf(text, 'of web')?.[0]).toBe('/srv/web.md');
  });

  it('include one that could not be read', async () => {
    const { lines } = await viewOf(`a.md:\n${content}\n---\nb.md: Error - ENOENT`);
    expect(lines.at(-1)).toBe('3503: b.md (error)');
  });
});

describe('a diff', () => {
  const body = (tag: string) =>
    `${linesFrom(600, (i) => `${['  ', '- ', '-- '][i % 3]}${tag} item ${i}`)}\n`;

  function repository() {
    const cwd = mkdtempSync(join(tmpdir(), 'diffs-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
    const git = (...args: string[]) =>
      spawnSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
        cwd,
        env,
        encoding: 'utf8',
      }).stdout;
    const commit = (subject: string, files: Record<string, string | null>) => {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(cwd, name)), { recursive: true });
        if (text === null) rmSync(join(cwd, name));
        else writeFileSync(join(cwd, name), text);
      }
      git('add', '-A');
      git('commit', '-m', subject);
    };
    git('init', '-b', 'main');
    return { git, commit };
  }

  it('has the counts that git gives', async () => {
    const { git, commit } = repository();
    commit('First', { 'a b.txt': body('old'), gone: 'gone', moved: 'same\n' });
    commit('Second', {
      'a b.txt': body('new'),
      gone: null,
      moved: null,
      'to/moved': 'same\n',
      'x.png': '\0',
    });
    expect(git('diff', '--shortstat', 'HEAD~')).toMatch(/4 files.* 600 ins.* 601 del/);
    const { receipt, lines } = await viewOf(git('diff', 'HEAD~'));
    expect(receipt.format).toBe('diff');
    expect(lines.slice(-5).map((line) => line.replace(/^\d+: /, ''))).toEqual([
      '4 files, +600 -601. By line number:',
      ...['a b.txt +600 -600', 'gone +0 -1 (deleted)', 'to/moved (rename)', 'x.png (new)'],
    ]);
  });

  it('counts a file once however many commits change it', async () => {
    const { git, commit } = repository();
    for (const tag of ['one', 'two', 'three']) commit(`Say ${tag}`, { 'a.txt': body(tag) });
    const log = git('log', '-p');
    expect((await viewOf(log)).body).toContain('3 commits, 1 file, +1800 -1200.');
    expect(ownerOf(log, 'Say two')?.[0]).toMatch(/^\w{10} Say two$/);
  });

  it('gives no counts for words, a conflict or a file that is cut short', async () => {
    const { git, commit } = repository();
    commit('First', { 'a.txt': body('old') });
    git('branch', 'side');
    commit('Ours', { 'a.txt': body('ours') });
    const [words, cut] = [git('diff', '--word-diff', 'HEAD~'), git('diff', 'HEAD~').slice(0, -900)];
    git('checkout', 'side');
    commit('Theirs', { 'a.txt': body('theirs') });
    git('merge', 'main');
    for (const [text, file] of [
      [words, '1: a.txt'],
      [cut, '1: a.txt'],
      [git('diff'), '1: a.txt (merge)'],
    ])
      expect((await viewOf(text)).lines.slice(-2)).toEqual(['1 file. By line number:', file]);
  });

  it('names a file that is on one side only', async () => {
    const changed = `diff -ru old/a new/a\n--- old/a\t2027-01-04\n+++ new/a\t2027-01-04\n@@ -0,0 +1,2000 @@\n${'+a new line\n'.repeat(2000)}`;
    const { lines } = await viewOf(
      `Only in old: b\n${changed}Binary files old/c and new/c differ\n`,
    );
    expect(lines.slice(-4)).toEqual([
      '3 files. By line number:',
      ...['1: old/b (one side only)', '2: new/a +2000 -0', '2006: new/c (binary)'],
    ]);
  });
});

it('gives sections that lie within their parents, with the line numbers of their bytes', () => {
  const line = fc.constantFrom(
    ...[
      '',
      '# A',
      '## é',
      'text',
      '===',
      '```',
      'class A {',
      '  run() {',
      '    x = 1;',
      '  }',
      '}',
      'Key: 1',
    ],
    ...[
      '\\section{S}',
      '=== Page 1 ===',
      '\fpage',
      'diff --git a/x b/x',
      '@@ -1 +1 @@',
      '+a',
      '-b',
      'a.c:1:x',
      '--',
    ],
  );
  const texts = fc
    .uniqueArray(line, { minLength: 1 })
    .chain((some) => fc.array(fc.constantFrom(...some), { maxLength: 40, size: 'max' }));
  fc.assert(
    fc.property(texts, (lines) => {
      const bytes = Buffer.from(lines.join('\n'));
      const lineOf = (at: number) => bytes.toString('latin1', 0, at).split('\n').length;
      const sections = findSections(bytes);
      for (const { start, end, firstLine, lastLine, parent } of sections) {
        expect(end).toBeGreaterThan(start);
        expect([firstLine, lastLine]).toEqual([lineOf(start), lineOf(end - 1)]);
        expect(end).toBeLessThanOrEqual(sections[parent ?? -1]?.end ?? bytes.length);
      }
    }),
    { seed: 20, numRuns: 1000 },
  );
});
