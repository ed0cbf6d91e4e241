import { execFileSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { evidenceOf, makeFolder, overStdio, rowsFor } from './app';

const emptyFiles = (paths) => Object.fromEntries(paths.map((path) => [path, '']));

describe('the folder', () => {
  it('is never left, by a link or by an argument', async () => {
    const inside = { 'inside.md': '# walrus inside' };
    const parent = makeFolder({
      'root/inside.md': inside['inside.md'],
      'outside/private.md': '# walrus private',
      'outside/rules': '*.md',
    });
    const root = join(parent, 'root');
    symlinkSync('../outside/private.md', join(root, 'file.md'));
    symlinkSync(join(parent, 'outside'), join(root, 'folder'));
    symlinkSync('../outside/rules', join(root, '.gitignore'));
    symlinkSync('.', join(root, 'loop'));
    const app = await overStdio(root);

    expect(await app.listFiles()).toEqual(rowsFor(inside));
    const args = { question: 'walrus', path: '../outside', root: parent };
    for (const tool of ['list_files', 'gather_evidence', 'ask_subagent']) {
      const { text } = await app.call(tool, args);
      expect(text).toContain('inside.md');
      expect(text).not.toContain('private');
    }
    for (const ref of ['../outside/private.md', join(parent, 'outside/private.md')]) {
      expect((await app.call('expand_result', { ref })).text).toMatch(/^No result has this ref/);
    }
  });

  it('is listed without hidden files and what any .gitignore excludes', async () => {
    const rules = {
      '.gitignore': '\ufeff*.log\r\n# note\r\nbuild/\r\n/top.txt\r\n',
      'sub/.gitignore': '!keep.log\n!build/\nlocal.txt\n',
    };
    const kept = {
      ...emptyFiles(['UPPER.LOG', 'local.txt', 'other/build', 'sub/top.txt', 'sub/keep.log']),
      'sub/build/deep/back-in.txt': '',
    };
    const skipped = emptyFiles([
      '.git/config',
      'sub/.git',
      'a.log',
      'top.txt',
      'build/out.js',
      'sub/b.log',
      'sub/deep/local.txt',
      'sub/build/c.log',
    ]);
    const app = await overStdio(makeFolder({ ...rules, ...kept, ...skipped }));
    expect(await app.listFiles()).toEqual(rowsFor(kept));
  });

  it('is listed as git lists it, from any subfolder of a repository', async () => {
    const secrets = ['api/.env', 'api/db/.env', 'api/local.key', 'api/mine.txt', 'api/db/a.dump'];
    const repository = makeFolder({
      '.gitignore': '.env\n/api/db/*.dump\n/index.js\nout/\n*.log\n',
      'api/.gitignore': '!keep.log\n',
      'rules.txt': 'mine.txt\n',
      ...Object.fromEntries(secrets.map((path) => [path, 'password=hunter2'])),
      ...emptyFiles(['api/index.js', 'api/keep.log', 'api/db/schema.sql', 'api/out/deep/a.js']),
    });
    const git = (folder, ...args) =>
      execFileSync('git', args, { cwd: join(repository, folder), encoding: 'utf8' });
    git('.', 'init', '--quiet');
    git('.', 'config', 'core.excludesFile', 'rules.txt');
    writeFileSync(join(repository, '.git/info/exclude'), '*.key\n');

    for (const folder of ['.', 'api', 'api/db']) {
      const app = await overStdio(join(repository, folder));
      const listed = git(folder, 'ls-files', '--others', '--exclude-standard').split('\n');
      expect((await app.listFiles()).map(({ path }) => path)).toEqual(
        listed.filter((path) => path && !path.endsWith('.gitignore')),
      );
      const { text } = await app.call('ask_subagent', { question: 'password' });
      expect(text).not.toContain('hunter2');
    }
  });

  it('is refused with the reason if git ignores it', async () => {
    const repository = makeFolder({ '.gitignore': 'out/\n', 'out/deep/a.js': '' });
    execFileSync('git', ['init', '--quiet'], { cwd: repository });
    const app = await overStdio(join(repository, 'out/deep'));
    const reply = await app.call('list_files');
    expect([reply.isError, reply.text]).toEqual([
      true,
      expect.stringContaining('Git ignores this folder'),
    ]);
  });

  it('never has a hidden file quoted, though it is outside git', async () => {
    const secret = 'password=hunter2';
    const app = await overStdio(
      makeFolder({ '.env': secret, '.aws/config': secret, 'a.md': 'password' }),
    );
    const { text } = await app.call('ask_subagent', { question: 'password' });
    expect(text).toContain('a.md');
    expect(text).not.toContain('hunter2');
  });

  it('is listed without what a repository inside it excludes', async () => {
    const root = makeFolder(emptyFiles(['a.key', 'inner/a.key', 'inner/b.txt']));
    execFileSync('git', ['init', '--quiet'], { cwd: join(root, 'inner') });
    writeFileSync(join(root, 'inner/.git/info/exclude'), '*.key\n');
    const app = await overStdio(root);
    expect(await app.listFiles()).toEqual(rowsFor(emptyFiles(['a.key', 'inner/b.txt'])));
  });

  it('may have awkward file names', async () => {
    const names = [
      'a b',
      ' ',
      'a...',
      '-rf',
      '"q"',
      'back\\slash',
      'line\nbreak',
      '語🦊',
      '__proto__',
      '#[*]',
      '!x',
      'x'.repeat(255),
    ];
    const files = emptyFiles(names.flatMap((name) => [name, `d/${name}/${name}`]));
    const app = await overStdio(makeFolder({ '.gitignore': '*.log', ...files }));
    expect(await app.listFiles()).toEqual(rowsFor(files));
  });

  it('has its binary and huge files listed but not read, and its pipes left alone', async () => {
    const files = { 'binary.md': '# walrus\0', 'huge.md': '# walrus\n'.repeat(300_000) };
    const root = makeFolder(files);
    execFileSync('mkfifo', [join(root, '.gitignore'), join(root, 'pipe.md')]);
    const app = await overStdio(root);
    expect(evidenceOf([await app.call('gather_evidence')])).toEqual({ files: rowsFor(files) });
  });

  it('has a very long line quoted in part', async () => {
    const app = await overStdio(makeFolder({ 'min.js': `walrus${'🦊'.repeat(100_000)}` }));
    const { text } = await app.call('ask_subagent', { question: 'walrus' });
    expect(text).toContain(`1: walrus${'🦊'.repeat(194)}…\n`);
  });
});
