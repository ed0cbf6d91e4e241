import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { CLI, realServer } from './support/sessions';

const SECRET = 'hunter2';
const files = { command: `/${SECRET}/run`, args: ['--key', SECRET], env: { KEY: SECRET } };
const remote = { url: `https://example.com/${SECRET}` };
const CONFIG = JSON.stringify({ mcpServers: { files, remote } }, null, 2);
const APPS = process.platform === 'darwin' ? 'Library/Application Support' : '.config';

let home: string;
beforeEach(() => {
  home = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'wrap-')));
  fs.mkdirSync(join(home, 'project'));
  return () => fs.rmSync(home, { recursive: true });
});

function put(name: string, content: string | Buffer = CONFIG, mode = 0o644) {
  const path = join(home, name);
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content, { mode });
  return path;
}
const textOf = (path: string) => fs.readFileSync(path, 'utf8');
const serversOf = (path: string) => JSON.parse(textOf(path)).mcpServers;
const place = (env = {}) => ({
  cwd: join(home, 'project'),
  env: { HOME: home, USERPROFILE: home, PATH: join(home, 'bin'), ...env },
});

function run(args: string[], env = {}, cli = CLI) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], place(env));
  const output = `${stdout}${stderr}`;
  expect(output).not.toContain(SECRET);
  return { status, output };
}

/** Runs wrap as if on a terminal, as far as its question. */
async function asked() {
  const terminal = ['--import', 'data:text/javascript,process.stdin.isTTY=true'];
  const child = spawn(process.execPath, [...terminal, CLI, 'wrap'], place());
  onTestFinished(() => void child.kill());
  expect(String(await once(child.stderr, 'data'))).toContain('[y/N]');
  return async (answer: string) => {
    child.stdin.end(answer);
    return (await once(child, 'exit'))[0];
  };
}

test("it finds each host's config, changes nothing the second time, and unwrap undoes it", () => {
  const paths = [
    '.claude.json',
    '.cline/data/settings/cline_mcp_settings.json',
    '.copilot/mcp-config.json',
    '.cursor/mcp.json',
    '.gemini/settings.json',
    '.config/opencode/opencode.jsonc',
    '.config/zed/settings.json',
    `${APPS}/Claude/claude_desktop_config.json`,
    `${APPS}/Code/User/mcp.json`,
    `${APPS}/Code/User/profiles/1a2b/mcp.json`,
  ].map((name) => put(name));
  const skipped = ['.codex/config.toml', '.pi/agent/mcp.json', 'project/.mcp.json'].map((name) =>
    put(name),
  );

  const { status, output } = run(['wrap', '--yes']);
  expect(status).toBe(0);
  expect(output).toMatch(
    /Codex calls tools from scripts.*Pi calls.*if you name it.*Changed 10 files/s,
  );
  for (const path of paths) expect(serversOf(path).files.args).toContain(CLI);
  for (const path of skipped) expect(textOf(path)).toBe(CONFIG);

  const inodes = () => paths.map((path) => fs.statSync(path).ino);
  const before = inodes();
  expect(run(['wrap'])).toEqual({
    status: 0,
    output: expect.stringContaining('Nothing to change'),
  });
  expect(inodes()).toEqual(before);

  expect(run(['unwrap', '--yes']).status).toBe(0);
  for (const path of paths) expect(textOf(path)).toBe(CONFIG);
});

test("a host's variable moves its config", () => {
  const path = put('elsewhere/.claude.json');
  expect(run(['wrap', '-y']).status).toBe(1);
  run(['wrap', '-y'], { CLAUDE_CONFIG_DIR: dirname(path) });
  expect(textOf(path)).not.toBe(CONFIG);
});

test.each([
  ['files', []],
  ['mcp-budget', ['--shared-tools']],
])('%s lists the three tools after wrap %j, with nothing on the PATH', (name, flags) => {
  const files = { command: process.execPath, args: [realServer('server-filesystem'), home] };
  const path = put('.claude.json', JSON.stringify({ mcpServers: { files } }));
  run(['wrap', '-y', ...flags]);
  const { command, args } = serversOf(path)[name];
  const input = '{"jsonrpc":"2.0","id":1,"method":"tools/list"}\n';
  expect(String(spawnSync(command, args, { ...place(), input }).stdout)).toContain('expand_result');
});

test("it takes the proxy's options, for named servers, and unwrap undoes them", () => {
  const config = JSON.stringify({ mcpServers: { a: files, b: files } });
  const path = put('.claude.json', config);
  run(['wrap', '-y', '--server', 'a', '--max-bytes', '90000', '--secret', 'key*', '--skip', 'x']);
  const { a, b } = serversOf(path);
  expect(a.args.slice(1, 5)).toEqual(['--max-bytes=90000', '--secret=key*', '--skip=x', '--']);
  expect(b).toEqual(files);
  run(['unwrap', '-y', '--server', 'a']);
  expect(textOf(path)).toBe(config);
});

test.each([
  [['--server', 'files', '--server', 'fiels'], 'No server is named fiels'],
  [['--max-bytes', 'many'], '--max-bytes'],
  [['--store', 'here'], 'absolute path'],
  [['--memory', '--shared-tools'], 'nothing could read'],
])('wrap %j is refused', (flags, reason) => {
  const path = put('.claude.json');
  expect(run(['wrap', '-y', ...flags])).toEqual({
    status: 2,
    output: expect.stringContaining(reason),
  });
  expect(textOf(path)).toBe(CONFIG);
});

test('a program with a space in its path is wrapped', () => {
  const command = put('my tools/run', '', 0o755);
  const path = put('.claude.json', JSON.stringify({ mcpServers: { a: { command } } }));
  run(['wrap', '-y']);
  expect(serversOf(path).a.args).toEqual([CLI, '--', command]);
});

test("an unknown host's file is a project's if it is below this folder or in a checkout", () => {
  put('.git/HEAD');
  put('other/.git/HEAD');
  for (const path of [put('project/.new/mcp.json'), put('other/.new/mcp.json')]) {
    expect(run(['wrap', '-y', path]).output).toContain("a project's file is shared");
    expect(textOf(path)).toBe(CONFIG);
  }
  put('.new/.git/HEAD');
  const personal = put('.new/mcp.json');
  run(['wrap', '-y', personal]);
  expect(serversOf(personal).files.args[0]).toBe(CLI);
});

describe('a list that names single tools', () => {
  const agent = (tools: string) =>
    `---\ndescription: Use when: "asked\n${tools}\nmodel: any\n---\nHi.`;
  const [CLAUDE, GEMINI, COPILOT] = [
    '.claude.json',
    '.gemini/settings.json',
    '.copilot/mcp-config.json',
  ];
  const OPENCODE = '.config/opencode/opencode.json';
  const allow = (...allow) => JSON.stringify({ permissions: { allow } });
  const three = (prefix) => ['expand', 'search', 'query'].map((verb) => `${prefix}${verb}_result`);

  function wrapWith(config: string, { entry = {}, settings = {}, beside = {} }, ...flags) {
    const servers = { files: { ...files, ...entry }, other: files };
    const path = put(config, JSON.stringify({ mcpServers: servers, ...settings }));
    for (const [name, text] of Object.entries<string>(beside)) put(name, text);
    const { output } = run(['wrap', '-y', ...flags]);
    expect(serversOf(path).other.args).toContain(CLI);
    return { output, isWrapped: serversOf(path).files.args.includes(CLI) };
  }

  test.each([
    [GEMINI, 'expand_result', { entry: { includeTools: ['read'] } }],
    [GEMINI, 'mcp_files_expand_result', { settings: { tools: { allowed: ['mcp_files_read'] } } }],
    [
      GEMINI,
      'mcp_files_expand_result',
      { beside: { '.gemini/agents/a.md': agent('tools:\n- grep\n- mcp_files_read') } },
    ],
    [COPILOT, 'search_result', { entry: { tools: ['read', 'expand_result'] } }],
    [
      COPILOT,
      'files/expand_result',
      { beside: { 'project/.github/agents/a.agent.md': agent("tools: [\n  'files/read'\n]") } },
    ],
    [
      CLAUDE,
      'mcp__files__expand_result',
      { beside: { '.claude/agents/team/a.md': agent('tools: Read, mcp__files__read') } },
    ],
    [
      CLAUDE,
      'mcp__files__expand_result',
      { beside: { 'project/.claude/settings.local.json': allow('mcp__files__read') } },
    ],
    [
      OPENCODE,
      'files_expand_result',
      { settings: { tools: { 'files_*': false }, agent: { a: { tools: { files_read: true } } } } },
    ],
    [
      OPENCODE,
      'files_expand_result',
      {
        beside: {
          '.config/opencode/agent/a.md': agent('permission:\n  "*": deny\n  files_read: allow'),
        },
      },
    ],
    [
      '.config/zed/settings.json',
      'expand_result',
      {
        settings: {
          agent: { profiles: { a: { context_servers: { files: { tools: { read: true } } } } } },
        },
      },
    ],
  ])('keeps its server out of %s, and wrap says to add %s (%#)', (config, missing, setup) => {
    expect(wrapWith(config, setup)).toEqual({
      output: expect.stringContaining(`names single tools: add ${missing}, `),
      isWrapped: false,
    });
  });

  test.each([
    ['--force', GEMINI, { entry: { includeTools: ['read'] } }, ['--force']],
    [
      'a tools server that it does not cover',
      COPILOT,
      { entry: { tools: ['read'] } },
      ['--shared-tools'],
    ],
    ['the three tools', GEMINI, { entry: { includeTools: ['read', ...three('')] } }, []],
    [
      'a wildcard',
      COPILOT,
      { beside: { '.copilot/agents/a.md': agent('tools: [files/read, files/*]') } },
      [],
    ],
    [
      'the whole server',
      CLAUDE,
      {
        beside: {
          '.claude/settings.json': allow('mcp__files'),
          'project/.claude/settings.json': allow('mcp__files__read'),
        },
      },
      [],
    ],
    [
      'no rule that denies the rest',
      OPENCODE,
      { settings: { permission: { files_write: 'ask' } } },
      [],
    ],
  ])('is no obstacle with %s', (_, config, setup, flags) => {
    expect(wrapWith(config, setup, ...flags).isWrapped).toBe(true);
  });
});

test('it prefers a lasting link to Node to its versioned path', () => {
  const folders = ['fnm_multishells/1/bin', 'brew/bin'].map((name) => join(home, name));
  for (const folder of folders) {
    fs.mkdirSync(folder, { recursive: true });
    fs.symlinkSync(process.execPath, join(folder, 'node'));
  }
  const path = put('.claude.json');
  run(['wrap', '-y'], { PATH: folders.join(':') });
  expect(serversOf(path).files.command).toBe(join(home, 'brew/bin/node'));
});

test("it does not point a config at npx's cache", () => {
  const cached = put('.npm/_npx/1a/cli.mjs', `import '${pathToFileURL(CLI)}';`);
  const path = put('.claude.json');
  expect(run(['wrap', '-y'], {}, cached)).toEqual({
    status: 1,
    output: expect.stringContaining('Install it'),
  });
  expect(textOf(path)).toBe(CONFIG);
});

test("a project's file gets this machine's paths only on request", () => {
  const path = put('project/.mcp.json');
  expect(run(['wrap', '-y', '.mcp.json']).output).toContain('not on your PATH');
  run(['wrap', '-y', '--absolute', '.mcp.json']);
  expect(serversOf(path).files.args[0]).toBe(CLI);
  run(['unwrap', '-y', '.mcp.json']);

  put('bin/mcp-budget', '', 0o755);
  run(['wrap', '-y', '.mcp.json']);
  expect(serversOf(path).files).toMatchObject({
    command: 'mcp-budget',
    args: ['--', files.command, ...files.args],
  });
  run(['unwrap', '-y', '.mcp.json']);
  expect(textOf(path)).toBe(CONFIG);
});

test('a link stays a link, and its target keeps its mode and byte order mark', () => {
  const target = put('dotfiles/claude.json', `\uFEFF${CONFIG}`, 0o600);
  const link = join(home, '.claude.json');
  fs.symlinkSync(target, link);
  expect(run(['wrap', '-y', link, target]).output).toContain('Changed 1 file.');
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
  expect(fs.statSync(target).mode & 0o777).toBe(0o600);
  expect(textOf(target)).toMatch(/^\uFEFF.*cli\.js/s);
  expect(fs.readdirSync(dirname(target))).toEqual(['claude.json']);
});

test.each(['wrap', 'unwrap'])('%s leaves a config whole if the disk takes only a part', (name) => {
  const path = put('dotfiles/a.json', `${CONFIG}\n// ${'x'.repeat(100_000)}`);
  if (name === 'unwrap') run(['wrap', '-y', path]);
  const before = textOf(path);
  const limited = ['-c', 'ulimit -f 40 && exec "$@"', '-', process.execPath, CLI, name, '-y', path];
  const { status, stdout } = spawnSync('/bin/sh', limited, place());
  expect([status, String(stdout)]).toEqual([1, expect.stringContaining('file too large')]);
  expect(textOf(path)).toBe(before);
  expect(fs.readdirSync(dirname(path))).toEqual(['a.json']);
});

test('the copy that a killed run leaves is removed by the next run', () => {
  const path = put('dotfiles/a.json');
  put('dotfiles/a.json.mcp-budget-backup');
  const dies = `import fs from 'fs'; fs.renameSync = () => process.kill(process.pid, 'SIGKILL')`;
  const args = ['--import', `data:text/javascript,${dies}`, CLI, 'wrap', '-y', path];
  expect(spawnSync(process.execPath, args, place()).signal).toBe('SIGKILL');
  expect(textOf(path)).toBe(CONFIG);
  expect(fs.readdirSync(dirname(path))).toHaveLength(3);
  run(['unwrap', '-y', path]);
  expect(fs.readdirSync(dirname(path))).toEqual(['a.json', 'a.json.mcp-budget-backup']);
});

test.each([
  [`{\n  "key": ${SECRET}\n}`, 'invalid symbol at line 2, column 10'],
  [`["${SECRET}"]`, 'not a JSON object'],
  [Buffer.from(CONFIG, 'utf16le'), 'not UTF-8'],
  [Buffer.from(`// é\n${CONFIG}`, 'latin1'), 'not UTF-8'],
])('a file that it cannot read is left alone, and the rest go on (%#)', (content, reason) => {
  const [bad, good] = [put('bad.json', content), put('good.json')];
  const { status, output } = run(['wrap', '-y', bad, 'missing.json', good]);
  expect(status).toBe(1);
  expect(output).toContain(reason);
  expect(output).toContain('no such file');
  expect(fs.readFileSync(bad)).toEqual(Buffer.from(content));
  expect(textOf(good)).not.toBe(CONFIG);
});

test('without a terminal, or on a dry run, it only shows the change', () => {
  const path = put('.claude.json');
  expect(run(['wrap'])).toEqual({
    status: 2,
    output: expect.stringMatching(/wrap +files.*--yes/s),
  });
  expect(run(['wrap', '--dry-run', '--yes']).status).toBe(0);
  expect(textOf(path)).toBe(CONFIG);
});

test.each(['n\n', '\n', ''])('the answer %j changes nothing', async (answer) => {
  const path = put('.claude.json');
  expect(await (await asked())(answer)).toBe(1);
  expect(textOf(path)).toBe(CONFIG);
});

test('a setting that the host saves during the question is kept', async () => {
  const path = put('.claude.json');
  const answer = await asked();
  put('.claude.json', JSON.stringify({ starts: 2, ...JSON.parse(CONFIG) }));
  expect(await answer('y\n')).toBe(0);
  expect(textOf(path)).toMatch(/"starts":2.*cli\.js/);
});

test('a server that appears during the question stops the write', async () => {
  const path = put('.claude.json');
  const answer = await asked();
  const later = JSON.stringify({ mcpServers: { files, remote, unseen: files } });
  put('.claude.json', later);
  expect(await answer('y\n')).toBe(1);
  expect(textOf(path)).toBe(later);
});

test('the proxy does not load the libraries that edit configs', () => {
  expect(textOf(CLI)).not.toMatch(/from "(jsonc-parser|js-yaml|which)"/);
});
