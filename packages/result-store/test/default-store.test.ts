import { afterEach, expect, it } from 'vitest';
import * as api from '../src';

const { storeResult, expandResult, _resetResultStore, _resultStoreSize, _setResultStoreClock } =
  api;

afterEach(() => {
  _resetResultStore();
  _setResultStoreClock(null);
});

it('exports its limits', () => {
  expect({ ...api }).toMatchObject({
    RESULT_STORE_MAX_ENTRIES: 32,
    RESULT_STORE_TTL_MS: 1_800_000,
    RESULT_STORE_DEFAULT_SHOWN: 20,
    RESULT_STORE_DEFAULT_EXPAND_LIMIT: 100,
    RESULT_STORE_MAX_EXPAND_LIMIT: 1000,
  });
});

it('drops a result at exactly 30 minutes, although it was just read', () => {
  let nowMs = 0;
  _setResultStoreClock(() => nowMs);
  const { ref } = storeResult('rows', [1]);
  nowMs = api.RESULT_STORE_TTL_MS - 1;
  expect(expandResult(ref)?.items).toEqual([1]);
  nowMs++;
  expect(_resultStoreSize()).toBe(0);
  expect(expandResult(ref)).toBeNull();
});

it('keeps nothing of a secret', () => {
  storeResult('token', ['hunter2'], { secret: true });
  expect(_resultStoreSize()).toBe(0);
});

it('counts and resets the results of every scope', () => {
  const alice = api.defaultResultStore.scope('alice');
  const refs = [storeResult('rows', [1]).ref, alice.storeResult('rows', [2]).ref];
  expect(_resultStoreSize()).toBe(2);
  _resetResultStore();
  expect([expandResult(refs[0]), alice.expandResult(refs[1])]).toEqual([null, null]);
  expect(_resultStoreSize()).toBe(0);
});

it('shares nothing with a store of one’s own', () => {
  expect(expandResult(api.createResultStore().storeResult('rows', [1]).ref)).toBeNull();
});

it('refuses more than 64 MiB without repeating the data or evicting anything', () => {
  const { ref } = storeResult('rows', [1]);
  expect(() => storeResult('rows', Array(65).fill('z'.repeat(2 ** 20)))).toThrow(
    expect.objectContaining({
      code: 'RESULT_TOO_LARGE',
      message: expect.not.stringContaining('zz'),
    }),
  );
  expect(expandResult(ref)?.items).toEqual([1]);
});
