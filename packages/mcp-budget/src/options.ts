import { BudgetError, type EntryStore, type ErrorHook } from '@x/budget-core';
import { processWide, requireLimit } from '@x/budget-core/internal';
import { DEFAULT_PREVIEW_BYTES } from '@x/result-reader/internal';
import { createResultStore, type StoreLimits } from '@x/result-store';
import type { BudgetEvent } from './events';
import { type Caller, defaultScope } from './scope';

/** A store that keeps each user's results apart: either kind from `@x/result-store`. */
interface ScopedStore {
  scope(name: string): EntryStore;
}

export interface BudgetOptions {
  /** The bytes of one serialized result, at least 1,024. Default: by host, 8,000 to 32,000. */
  maxBytes?: number | undefined;
  /** The text bytes of the first view of a stored result, at least 768. Default: 1,500. */
  previewBytes?: number | undefined;
  /** How long the default store keeps a result. Default: 30 minutes. */
  ttlMs?: number | undefined;
  /** The default store's limits. For each scope: 256 results and 128 MiB. In all: 512 MiB. */
  limits?: (Omit<StoreLimits, 'ttlMs'> & { maxTotalBytes?: number | undefined }) | undefined;
  /** Keeps results here instead, under this store's own limits and TTL. */
  store?: ScopedStore | undefined;
  /** The server's own result and answer stores for a scope, whose refs the tools then serve too. */
  ownStores?: ((scope: string) => readonly EntryStore[]) | undefined;
  /** Names the owner of a request's results. Default: {@link defaultScope}. */
  scope?: ((caller: Caller) => string) | undefined;
  /** Tools whose results are bounded but never stored. `*` and `?` are wildcards. */
  secretTools?: readonly string[] | undefined;
  /** Tools whose results pass untouched, whatever their size. `*` and `?` are wildcards. */
  exemptTools?: readonly string[] | undefined;
  /** Put before the names of the three reading tools, in case the server has the same names. */
  toolPrefix?: string | undefined;
  /** Bounds the results of calls that a host's script makes, too. Default: scripts get the data. */
  boundScripts?: boolean | undefined;
  onEvent?: ((event: BudgetEvent) => void) | undefined;
  /** Gets the cause of each "unavailable". Default: each distinct cause once, to stderr. */
  onError?: ErrorHook | undefined;
}

/** Options that have been checked, with their defaults filled in. */
export interface Settings
  extends Pick<BudgetOptions, 'maxBytes' | 'ownStores' | 'onEvent' | 'onError'> {
  boundScripts: boolean;
  /** Equal for servers that keep and exempt the same tools. */
  policy: string;
  previewBytes: number;
  store: ScopedStore;
  scope(caller: Caller): string;
  /** A task that another replica started has no known tool, so it may be any secret one. */
  isSecret(tool: string | undefined): boolean;
  isExempt(tool: string | undefined): boolean;
  prefix: string;
}

/** Room for a receipt and a little data, in both channels of a result. */
export const MIN_BUDGET_BYTES = 1024;
const MIN_PREVIEW_BYTES = 768;
const DEFAULT_MAX_ENTRIES = 256;

export function resolveOptions(options: BudgetOptions): Settings {
  const { maxBytes, previewBytes = DEFAULT_PREVIEW_BYTES, toolPrefix: prefix = '' } = options;
  if (typeof prefix !== 'string' || !/^[\w.-]{0,32}$/.test(prefix)) {
    throw invalid('toolPrefix can have up to 32 letters, digits, underscores, dots and hyphens.');
  }
  for (const name of ['ownStores', 'scope', 'onEvent', 'onError'] as const) {
    const value = options[name];
    if (value !== undefined && typeof value !== 'function') {
      throw invalid(`${name} must be a function.`);
    }
  }
  const { boundScripts = false } = options;
  if (typeof boundScripts !== 'boolean') throw invalid('boundScripts must be true or false.');
  if (maxBytes === Infinity) throw invalid('maxBytes must be finite.');
  const secret = globsToRegex('secretTools', options.secretTools);
  const exempt = globsToRegex('exemptTools', options.exemptTools);
  return {
    maxBytes:
      maxBytes === undefined ? undefined : requireLimit('maxBytes', maxBytes, MIN_BUDGET_BYTES),
    previewBytes: requireLimit('previewBytes', previewBytes, MIN_PREVIEW_BYTES),
    store: resolveStore(options),
    ownStores: options.ownStores,
    scope: options.scope ?? defaultScope,
    isSecret: (tool) => secret !== undefined && (tool === undefined || secret.test(tool)),
    isExempt: (tool) => tool !== undefined && exempt?.test(tool) === true,
    prefix,
    boundScripts,
    policy: `${secret} ${exempt}`,
    onEvent: options.onEvent,
    onError: options.onError,
  };
}

/** HTTP makes a new server for each request, so servers with the same limits share one store. */
function resolveStore({ store, limits, ttlMs }: BudgetOptions): ScopedStore {
  if (store) {
    if (typeof store.scope !== 'function') throw invalid('store must come from @x/result-store.');
    if (limits || ttlMs !== undefined)
      throw invalid('With store, set limits and ttlMs on the store.');
    return store;
  }
  const {
    maxEntries = DEFAULT_MAX_ENTRIES,
    maxBytes,
    maxResultBytes,
    maxTotalBytes,
  } = limits ?? {};
  const config = { maxEntries, maxBytes, maxResultBytes, maxTotalBytes, ttlMs };
  return processWide(`mcp-budget.store.${Object.values(config)}`, () => createResultStore(config));
}

function globsToRegex(name: string, globs: readonly string[] | undefined): RegExp | undefined {
  if (globs === undefined) return undefined;
  if (!Array.isArray(globs) || globs.some((glob) => typeof glob !== 'string')) {
    throw invalid(`${name} must be an array of tool names.`);
  }
  const sources = globs.map((glob) =>
    glob
      .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
      .replaceAll('?', '.')
      .replaceAll('*', '.*'),
  );
  return globs.length > 0 ? new RegExp(`^(?:${sources.join('|')})$`, 's') : undefined;
}

function invalid(message: string): BudgetError {
  return new BudgetError('INVALID_CONFIG', message);
}
