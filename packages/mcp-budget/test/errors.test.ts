import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startProxy } from './support/proxy';
import { LOG, receiptOf, says, textOf } from './support/replies';
import { budgeted } from './support/sessions';

const thrower = (message) => () => {
  throw new Error(message);
};

describe('the operator is told', () => {
  it.each([
    ['throws', thrower('No tenant in /srv/app'), /No tenant/],
    ['names nobody', () => undefined, /non-empty string/],
  ])('when a scope function %s, and the model is not', async (_, scope, cause) => {
    const errors = [];
    const { give, call } = await budgeted({ scope, onError: (error) => errors.push(error) });
    const reply = await give(says(LOG));
    expect(reply.isError).toBeUndefined();
    expect(receiptOf(reply).ref).toBeNull();
    const read = await call('expand_result', { ref: 'res_a' });
    expect(textOf(read)).toMatch(/^The result store is unavailable/);
    expect(errors.map((error) => error.cause.message)).toEqual(
      Array(2).fill(expect.stringMatching(cause)),
    );
  });

  it('when ownStores throws, and stored results still read', async () => {
    const errors = [];
    const onError = (error) => errors.push(error.cause.message);
    const { give, call } = await budgeted({ ownStores: thrower('No stores'), onError });
    const { ref } = receiptOf(await give(says(LOG)));
    expect((await call('expand_result', { ref })).isError).toBeUndefined();
    expect(textOf(await call('expand_result', { ref: 'key' }))).toContain('unavailable');
    expect(errors).toEqual(['No stores']);
  });

  it('each cause once on stderr by default, without what it quotes', async () => {
    const written = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => written.mockRestore());
    for (const scope of [() => JSON.parse('hunter2'), thrower('Other'), thrower('Other')]) {
      const { give } = await budgeted({ scope });
      await give(says(LOG));
      await give(says(LOG));
    }
    expect(written.mock.calls.flat()).toEqual([
      expect.stringMatching(/scope option failed.*not valid JSON/),
      'context-budget: The scope option failed. Cause: Other',
    ]);
    expect(String(written.mock.calls)).not.toContain('hunter2');
  });
});

// There, cross-spawn starts the shell in `comspec`, which ends with 1 for an unknown command.
it('exits with 127 for a missing command where the platform is Windows', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'windows-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [comspec, preload] = ['cmd', 'platform.cjs'].map((name) => join(folder, name));
  writeFileSync(comspec, '#!/bin/sh\nexit 1\n');
  chmodSync(comspec, 0o755);
  writeFileSync(preload, "Object.defineProperty(process, 'platform', { value: 'win32' });");
  const env = { comspec, NODE_OPTIONS: `--require ${preload}` };
  expect(await startProxy(['--', 'no-such-command'], env).ended).toMatchObject({
    code: 127,
    stderr: 'mcp-budget: cannot start no-such-command: command not found\n',
  });
});
