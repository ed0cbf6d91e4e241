import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

/** Runs a program on the built package. It fails if the process does not end by itself. */
function run(body: string): unknown {
  const program = `
    import { createRequire } from 'node:module';
    import * as esm from '@x/result-store';
    const cjs = createRequire(import.meta.url)('@x/result-store');
    console.log(JSON.stringify((() => { ${body} })()));`;
  const options = { cwd: new URL('..', import.meta.url), timeout: 30_000 };
  return JSON.parse(
    String(execFileSync(process.execPath, ['--input-type=module', '-e', program], options)),
  );
}

it('shares the default store and its clock between the ESM and CJS builds', () => {
  const seen = run(`
    const { ref } = esm.storeResult('rows', [1]);
    const { items } = cjs.expandResult(ref);
    cjs._setResultStoreClock(() => 1e12);
    return [esm.createResultStore === cjs.createResultStore, items, esm.expandResult(ref)];`);
  expect(seen).toEqual([false, [1], null]);
});

it('throws errors that are instances of either build’s BudgetError', () => {
  const seen = run(`
    try { cjs.createResultStore({ ttlMs: -1 }); }
    catch (error) { return [esm, cjs].map((build) => error instanceof build.BudgetError); }`);
  expect(seen).toEqual([true, true]);
});

it('lets the process end while results are stored', () => {
  expect(run(`esm.storeResult('rows', [1]); return esm._resultStoreSize();`)).toBe(1);
});
