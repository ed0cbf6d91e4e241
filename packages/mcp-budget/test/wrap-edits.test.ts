import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { planUnwrap } from '../src/config/plan-unwrap';
import { planWrap } from '../src/config/plan-wrap';
import { CLI } from './support/sessions';

const NODE = process.execPath;
const PROXY = [CLI, '--no-tools', '--'];
const TOOLS = { command: NODE, args: [CLI, 'tools'] };

const wrap = (text: string) => planWrap(text, undefined, () => [NODE, CLI]);
const plan = (config) => wrap(JSON.stringify(config, null, 2));
const wrapped = (config) => JSON.parse(plan(config).text);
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
    { command: 'C:\\Program Files\\nodejs\\npx.cmd', args: ['files'] },
    { command: 'npx', args: ['-y', 'files', '/code/mcp-budget'] },
    { command: 'uvx', args: ['files'], env: { HOME: '$HOME', USERPROFILE: '{env:USERPROFILE}' } },
  ])('$command with $args is an ordinary server', (files) => {
    expect(plan({ mcpServers: { files } }).steps[0].action).toBe('wrap');
  });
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
    [{ command: 'mcp-budget', args: ['--no-tools', '--store=/s', 'a'] }, 'by hand'],
    [{ command: 'npx -y files' }, 'move them to args'],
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
  test('a proxy that was given options stays, and keeps the tools server', () => {
    const config = wrapped({ mcpServers: { a: { command: 'a' } } });
    config.mcpServers.a.args.splice(2, 0, '--max-bytes', '4000');
    expect(unwrapped(config)).toEqual(config);
    expect(wrapped(config)).toEqual(config);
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

  test('wrap repairs the path of a Node that is gone', () => {
    const { text } = plan({ mcpServers: { a: { command: 'a' } } });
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
  const command = fc.constantFrom('npx', 'node', '/opt/my server/é', 'C:\\bin\\a.exe');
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

  test('in any layout, wrap means the same, a second changes nothing, and unwrap gives the bytes back', () => {
    const streams = [fc.infiniteStream(gap), fc.infiniteStream(fc.boolean())] as const;
    fc.assert(
      fc.property(config, ...streams, fc.constantFrom('', '\uFEFF'), (value, gaps, coins, mark) => {
        const before = mark + write(value, gaps, coins);
        const { text } = wrap(before);
        expect(read(text)).toEqual(wrapped(value));
        expect(wrap(text).text).toBe(text);
        expect(planUnwrap(text).text).toBe(before);
      }),
      { numRuns: 500 },
    );
  });
});
