import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { planUnwrap } from '../src/config/plan-unwrap';
import { planWrap } from '../src/config/plan-wrap';
import { CLI } from './support/sessions';

const NODE = process.execPath;
const PROXY = [CLI, '--no-tools', '--'];
const TOOLS = { command: NODE, args: [CLI, 'tools'] };

const SHARED = { 'no-tools': true };
const file = { path: '/config.json', isShared: false };

/** With a shared tools server unless told otherwise, since that form has the most to get right. */
const wrap = (text: string, flags: object = SHARED, more = {}) =>
  planWrap(text, { file, flags, findLauncher: () => [NODE, CLI], ...more });
const plan = (config, flags?, more?) => wrap(JSON.stringify(config, null, 2), flags, more);
const wrapped = (config, flags?, more?) => JSON.parse(plan(config, flags, more).text);
const unwrapped = (config) => JSON.parse(planUnwrap(JSON.stringify(config, null, 2)).text);
function read(text: string) {
  const errors = [];
  const value = parse(text.replace(/^\uFEFF/, ''), errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  return value;
}

describe('shapes', () => {
  const server = { command: 'npx', args: ['-y', 'files'] };
  const proxied = { command: NODE, args: [...PROXY, 'npx', '-y', 'files'] };

  test.each([
    ['no args', { command: 'files' }, { command: NODE, args: [...PROXY, 'files'] }, TOOLS],
    [
      'env, which the tools server does not get',
      { ...server, env: { A: 'b' } },
      { ...proxied, env: { A: 'b' } },
      TOOLS,
    ],
    [
      "Copilot's list of tools",
      { type: 'local', ...server, tools: ['read'] },
      { type: 'local', ...proxied, tools: ['read'] },
      { type: 'local', ...TOOLS, tools: ['*'] },
    ],
    [
      "Cline's transport",
      { transport: { type: 'stdio', ...server } },
      { transport: { type: 'stdio', ...proxied } },
      { transport: { type: 'stdio', ...TOOLS } },
    ],
  ])('%s', (_, before, files, tools) => {
    expect(wrapped({ mcpServers: { files: before } })).toEqual({
      mcpServers: { files, 'mcp-budget': tools },
    });
  });

  test('the tools server is trusted only if every server that it serves is', () => {
    const a = { ...server, trust: true };
    const toolsBeside = (b) => wrapped({ mcpServers: { a, b } }).mcpServers['mcp-budget'];
    expect(toolsBeside(a)).toEqual({ ...TOOLS, trust: true });
    expect(toolsBeside(server)).toEqual(TOOLS);
  });

  test("OpenCode's array command", () => {
    expect(wrapped({ mcp: { servers: { type: 'local', command: ['a', 'b'] } } }).mcp).toEqual({
      servers: { type: 'local', command: [NODE, ...PROXY, 'a', 'b'] },
      'mcp-budget': { type: 'local', command: [NODE, CLI, 'tools'] },
    });
  });

  test("VS Code's servers, in mcp.json and in settings", () => {
    const servers = { files: proxied, 'mcp-budget': TOOLS };
    expect(wrapped({ servers: { files: server } })).toEqual({ servers });
    expect(wrapped({ mcp: { servers: { files: server } } })).toEqual({ mcp: { servers } });
  });

  test("Claude Code's projects share a general tools server, or else get their own", () => {
    const projects = { '/a': { mcpServers: { files: server } }, '/b': { mcpServers: {} } };
    expect(wrapped({ projects, mcpServers: { other: server } })).toEqual({
      projects: { ...projects, '/a': { mcpServers: { files: proxied } } },
      mcpServers: { other: proxied, 'mcp-budget': TOOLS },
    });
    expect(wrapped({ projects }).projects['/a'].mcpServers['mcp-budget']).toEqual(TOOLS);
  });

  test('the tools server avoids a name that is taken, even in a project', () => {
    const projects = { '/a': { mcpServers: { 'mcp-budget-2': server } } };
    const config = { mcpServers: { 'mcp-budget': server }, projects };
    expect(wrapped(config).mcpServers).toEqual({ 'mcp-budget': proxied, 'mcp-budget-3': TOOLS });
    expect(unwrapped(wrapped(config))).toEqual(config);
  });

  test('of a repeated key, the last is wrapped', () => {
    const { text } = wrap('{"mcpServers":{"a":{"command":"x"},"a":{"command":"y","command":"z"}}}');
    expect(JSON.parse(text).mcpServers.a.args).toEqual([...PROXY, 'z']);
  });

  test.each([
    { command: 'npx', args: ['-y', 'files', '/code/mcp-budget'] },
    { command: 'uvx', args: ['files'], env: { HOME: '$HOME', USERPROFILE: '{env:USERPROFILE}' } },
  ])('$command with $args is an ordinary server', (files) => {
    expect(plan({ mcpServers: { files } }).steps[0].action).toBe('wrap');
  });
});

describe('by default', () => {
  const a = { command: 'a', args: ['b'] };
  const behind = (...flags) => ({ command: NODE, args: [CLI, ...flags, '--', 'a', 'b'] });

  test.each(['mcpServers', 'context_servers'])('no server is added to %s', (key) => {
    expect(wrapped({ [key]: { a } }, {})).toEqual({ [key]: { a: behind() } });
  });

  test('a server with its own home is wrapped, since it reads its own results', () => {
    const env = { HOME: '/elsewhere' };
    expect(wrapped({ mcpServers: { a: { ...a, env } } }, {}).mcpServers.a).toEqual({
      ...behind(),
      env,
    });
  });

  test('an entry with --no-tools is brought up to date, and its tools server goes', () => {
    const old = { mcpServers: { 'mcp-budget': TOOLS, a: behind('--no-tools', '--skip', 'x') } };
    expect(wrapped(old, {})).toEqual({ mcpServers: { a: behind('--skip=x') } });
    expect(unwrapped(old)).toEqual({ mcpServers: { a } });
  });

  test('such an entry keeps the tools server if its own list would hide the three tools', () => {
    const old = {
      mcpServers: { 'mcp-budget': TOOLS, a: { ...behind('--no-tools'), includeTools: ['read'] } },
    };
    expect(wrapped(old, {})).toEqual(old);
    expect(plan(old, {}).steps[0].detail).toContain('add expand_result');
  });

  test('a tools server that no entry has left stays, for the proxies of other files', () => {
    expect(
      wrapped({ mcpServers: { 'mcp-budget': TOOLS, a, b: behind() } }, { skip: ['x'] }).mcpServers[
        'mcp-budget'
      ],
    ).toEqual(TOOLS);
  });

  test('new options join those that an entry has', () => {
    const config = { mcpServers: { a: behind('--secret=x', '--max-bytes=2000', '--memory') } };
    expect(
      wrapped(config, { secret: ['-y'], 'max-bytes': '4000', store: '/s' }).mcpServers.a,
    ).toEqual(behind('--secret=x', '--secret=-y', '--max-bytes=4000', '--store=/s'));
  });

  test('only the named servers change', () => {
    const old = wrapped({ mcpServers: { a, b: a } });
    expect(wrapped(old, {}, { names: ['a'] }).mcpServers).toEqual({
      ...old.mcpServers,
      a: behind(),
    });
    expect(JSON.parse(planUnwrap(JSON.stringify(old), ['a']).text).mcpServers).toEqual({
      ...old.mcpServers,
      a,
    });
  });
});

test('the tools server follows its proxies to another store and prefix', () => {
  const config = wrapped({ mcpServers: { a: { command: 'a' } } });
  const moved = wrapped(config, { ...SHARED, store: '/s', prefix: 'x_', skip: ['b'] });
  expect(Object.keys(moved.mcpServers)).toEqual(['mcp-budget', 'a']);
  expect(moved.mcpServers['mcp-budget'].args).toEqual([CLI, 'tools', '--store=/s', '--prefix=x_']);
});

describe('skipped servers', () => {
  test.each([
    [{ command: 'a', disabled: true }, 'disabled'],
    [{ command: ['a'], enabled: false }, 'disabled'],
    [{ type: 'http', url: 'https://example.com' }, 'mcp-remote'],
    [{ httpUrl: 'https://example.com' }, 'mcp-remote'],
    [{ transport: { type: 'sse', url: 'https://example.com' } }, 'mcp-remote'],
    [{ command: 'a', args: [8080] }, 'strings'],
    [{ command: 'a', sandboxEnabled: true }, 'sandboxed'],
    [{ command: 'a', env: { XDG_CACHE_HOME: '/elsewhere' } }, 'its own XDG_CACHE_HOME'],
    [{ command: ['a'], environment: { HOME: '/elsewhere' } }, 'its own HOME'],
    [{ command: 'mcp-budget', args: ['--store=/s', 'a'] }, 'by hand'],
    [{ command: 'npx -y files' }, 'move them to args'],
    [{ command: `${NODE} /srv/a.js` }, 'move them to args'],
    [{ command: 'a', env: { NODE_OPTIONS: '--require ./setup.js' } }, 'its NODE_OPTIONS'],
    [{ command: 'node', dev: { debug: { type: 'node' } } }, 'its dev.debug'],
    [{ command: '/p/node_modules/.bin/mcp-budget', args: ['--', 'a'] }, 'by hand'],
    [{ command: 'cmd', args: ['/c', 'npx', '-y', '@x/mcp-budget@1', 'a'] }, 'by hand'],
  ])('%j: %s', (a, reason) => {
    const config = { mcpServers: { a } };
    expect(plan(config).steps).toEqual([
      { action: 'skip', server: 'a', detail: expect.stringContaining(reason) },
    ]);
    expect(wrapped(config)).toEqual(config);
    expect(unwrapped(config)).toEqual(config);
  });

  test.each([
    { mcpServers: { a: { command: 'a' } }, mcp: { excluded: ['a'] } },
    { projects: { '/p': { mcpServers: { a: { command: 'a' } }, disabledMcpServers: ['a'] } } },
  ])('disabled by a list: %j', (config) => expect(wrapped(config)).toEqual(config));
});

describe('after later changes', () => {
  test('a proxy that was set up by hand stays, and keeps the tools server', () => {
    const config = wrapped({ mcpServers: { a: { command: 'a' } } });
    config.mcpServers.a = { command: 'npx', args: ['mcp-budget', '--no-tools', '--', 'a'] };
    expect(unwrapped(config)).toEqual(config);
    expect(wrapped(config, {})).toEqual(config);
  });

  test("a person's own tools server is used, and stays", () => {
    const config = { mcpServers: { mine: TOOLS, a: { command: 'a' } } };
    expect(Object.keys(wrapped(config).mcpServers)).toEqual(['mine', 'a']);
    expect(JSON.parse(planUnwrap(plan(config).text).text)).toEqual(config);
  });

  test('a tools server on another store does not count', () => {
    const mine = { command: 'mcp-budget', args: ['tools', '--store', '/s'] };
    const config = { mcpServers: { 'mcp-budget': mine, a: { command: 'a' } } };
    expect(wrapped(config).mcpServers['mcp-budget-2']).toEqual(TOOLS);
  });

  test('unwrap works on a file that the host reformatted and reordered', () => {
    const { a } = wrapped({ mcpServers: { a: { command: 'a' } } }).mcpServers;
    expect(unwrapped({ mcpServers: { a, 'mcp-budget': TOOLS } })).toEqual({
      mcpServers: { a: { command: 'a', args: [] } },
    });
  });

  test('unwrap keeps comments that were put among our words', () => {
    const { text } = plan({ mcpServers: { a: { command: 'a', args: ['b'] } } });
    const noted = text.replace('"--",', '"--", // one').replace('"tools"', '"tools" /* two */');
    const after = planUnwrap(noted).text;
    expect(after).toMatch(/\/\* two \*\/.*\/\/ one/s);
    expect(read(after)).toEqual({ mcpServers: { a: { command: 'a', args: ['b'] } } });
  });

  test('wrap repairs the path of a Node that is gone, and keeps the options', () => {
    const { text } = plan({ mcpServers: { a: { command: 'a' } } }, { ...SHARED, secret: ['key'] });
    expect(wrap(text.replaceAll(JSON.stringify(NODE), '"/gone/v18/bin/node"')).text).toBe(text);
  });
});

test("it names what Gemini's list of allowed servers lacks", () => {
  const notes = (allowed) => plan({ mcp: { allowed }, mcpServers: { a: { command: 'a' } } }).notes;
  expect(notes(['a']).join()).toContain('Add "mcp-budget" to mcp.allowed');
  expect(notes(['a', 'mcp-budget']).join()).not.toContain('mcp.allowed');
});

describe('layout', () => {
  test('new lines follow the tabs and CRLF of the file', () => {
    const write = (config) => JSON.stringify(config, null, '\t').replaceAll('\n', '\r\n');
    const a = { command: NODE, args: [...PROXY, 'a', 'b'] };
    expect(wrap(write({ mcpServers: { a: { command: 'a', args: ['b'] } } })).text).toBe(
      write({ mcpServers: { 'mcp-budget': TOOLS, a } }),
    );
  });

  const word = fc.oneof(fc.string(), fc.constantFrom('--', '--no-tools', '// x', 'é😀', '$&'));
  const words = fc.array(word, { maxLength: 3 });
  const command = fc.constantFrom('npx', 'node', '/opt/é', 'C:\\bin\\a.exe');
  const stdio = fc.record(
    { args: words, command, env: fc.constant({ A: 'b' }) },
    { requiredKeys: ['command'] },
  );
  const entry = fc.oneof(
    stdio,
    stdio.map((fields) => Object.fromEntries(Object.entries(fields).reverse())),
    fc.record({ transport: stdio }),
    fc.tuple(command, words).map(([first, rest]) => ({ command: [first, ...rest] })),
    fc.constantFrom({ url: 'https://example.com' }, { command: 'a', disabled: true }),
  );
  const group = fc.dictionary(fc.constantFrom('a', 'b', 'mcp-budget', 'é "'), entry);
  const config = fc.record(
    {
      projects: fc.dictionary(fc.constantFrom('/a', '/b'), fc.record({ mcpServers: group })),
      mcpServers: group,
      servers: group,
      mcp: group,
    },
    { requiredKeys: [] },
  );
  const gap = fc.constantFrom(
    '',
    '',
    ' ',
    '\t',
    '\n',
    '\n  ',
    '\r\n\t',
    ' // a, "b"\n',
    '/* ,\n] */',
  );

  /** JSONC with any gap between any two tokens, trailing commas and needless escapes. */
  function write(value, gaps: Iterator<string>, coins: Iterator<boolean>): string {
    const pad = (text: string) => gaps.next().value + text + gaps.next().value;
    if (typeof value !== 'object') {
      const json = JSON.stringify(value);
      return pad(coins.next().value ? json.replaceAll('é', '\\u00e9') : json);
    }
    const isList = Array.isArray(value);
    const parts = Object.entries(value).map(
      ([key, item]) => (isList ? '' : `${pad(JSON.stringify(key))}:`) + write(item, gaps, coins),
    );
    const body = parts.join(',') + (parts.length > 0 && coins.next().value ? ',' : '') + pad('');
    return pad(isList ? `[${body}]` : `{${body}}`);
  }

  const flags = fc.record(
    {
      'no-tools': fc.constant(true),
      secret: fc.array(word, { minLength: 1, maxLength: 2 }),
      store: fc.constantFrom('/s', '/t'),
    },
    { requiredKeys: [], noNullPrototype: true },
  );

  test('in any layout, wrap means the same, a second changes nothing, and unwrap gives the bytes back', () => {
    const streams = [fc.infiniteStream(gap), fc.infiniteStream(fc.boolean())] as const;
    const mark = fc.constantFrom('', '\uFEFF');
    fc.assert(
      fc.property(
        config,
        ...streams,
        mark,
        flags,
        flags,
        (value, gaps, coins, mark, first, later) => {
          const before = mark + write(value, gaps, coins);
          const { text } = wrap(before, first);
          expect(read(text)).toEqual(wrapped(value, first));
          expect(wrap(text, first).text).toBe(text);
          expect(planUnwrap(text).text).toBe(before);
          expect(planUnwrap(wrap(text, later).text).text).toBe(before);
        },
      ),
      { numRuns: 60 },
    );
  });
});
