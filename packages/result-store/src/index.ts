export {
  type AsJson,
  type Backend,
  type Base64Bytes,
  BudgetError,
  type Clock,
  type Fragment,
  joinPages,
} from '@x/budget-core';
export { type AsyncResultStoreOptions, createAsyncResultStore } from './async-store';
export {
  _resetResultStore,
  _resultStoreSize,
  _setResultStoreClock,
  defaultResultStore,
  deleteResult,
  expandResult,
  storeResult,
} from './default-store';
export {
  RESULT_STORE_DEFAULT_EXPAND_LIMIT,
  RESULT_STORE_DEFAULT_SHOWN,
  RESULT_STORE_MAX_ENTRIES,
  RESULT_STORE_MAX_EXPAND_LIMIT,
  RESULT_STORE_TTL_MS,
} from './limits';
export { createResultStore, type ResultStoreOptions } from './sync-store';
export type {
  AsyncResultStore,
  ExpandedResult,
  ExpandOptions,
  ResultStore,
  StoredResultView,
  StoreLimits,
  StoreOptions,
} from './types';
