import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

/** Runs statements in a process with a heap of 256 MB, and gives what they print. */
function printedBy(statements: string): string {
  const program = `import { expandResult, storeResult } from '@x/result-store';
    import { mock } from 'node:test';
    import { _setResultStoreClock } from '@x/result-store';
    try { ${statements} } catch (error) { console.log(error.code); }`;
  const args = ['--max-old-space-size=256', '--no-warnings', '--input-type=module', '-e', program];
  return String(
    execFileSync(process.execPath, args, { cwd: new URL('..', import.meta.url) }),
  ).trim();
}

it('stores a Buffer of 20 MB and reads it back', () => {
  const printed = printedBy(`
    const blob = Buffer.alloc(20e6, 'abc\\0');
    const { items } = expandResult(storeResult('rows', [{ blob }]).ref);
    console.log(Buffer.from(items[0].blob.base64, 'base64').equals(blob));`);
  expect(printed).toBe('true');
});

it.each([
  ['a Uint8Array of 70 MB', '[{ blob: new Uint8Array(70e6) }]'],
  [
    'hundreds of users and groups that list each other',
    `(() => {
      const users = Array.from({ length: 900 }, (_, id) => ({ id }));
      const groups = Array.from({ length: 50 }, (_, id) => ({ id, users }));
      return users.map((user) => Object.assign(user, { groups: [...groups] }));
    })()`,
  ],
])('refuses %s, and lives', (_, list) => {
  expect(printedBy(`storeResult('rows', ${list});`)).toBe('RESULT_TOO_LARGE');
});

it('expires a result under the fake timers of node:test, as the README shows', () => {
  const printed = printedBy(`
    mock.timers.enable();
    _setResultStoreClock(() => Date.now());
    const { ref } = storeResult('rows', [1]);
    mock.timers.tick(30 * 60 * 1000);
    console.log(expandResult(ref));`);
  expect(printed).toBe('null');
});
