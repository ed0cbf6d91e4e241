import { expect, it } from 'vitest';
import { createAsyncResultStore, createResultStore } from '../src';

it.each([
  ['a NaN overall cap', () => createResultStore({ maxTotalBytes: Number.NaN })],
  ['a negative overall cap', () => createResultStore({ maxTotalBytes: -1 })],
  ['a bare function as the clock', () => createResultStore({ clock: () => 0 })],
  ['an asynchronous store without a backend', () => createAsyncResultStore({})],
  ['an asynchronous store without options', () => createAsyncResultStore()],
])('rejects %s at construction', (_, create) => {
  expect(create).toThrow(expect.objectContaining({ code: 'INVALID_CONFIG' }));
});
