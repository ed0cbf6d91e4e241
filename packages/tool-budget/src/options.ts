import { BudgetError, type EntryStore, type ErrorHook } from '@x/budget-core';
import { processWide, requireLimit } from '@x/budget-core/internal';
import { DEFAULT_PREVIEW_BYTES } from '@x/result-reader/internal';
import { createResultStore, type ResultStore, type StoreLimits } from '@x/result-store';
import type { BudgetEvent } from './events';

/** A store that keeps each user's results apart: either kind from `@x/result-store`. */
interface ScopedStore {
  scope(name: string): EntryStore;
}

export interface ToolBudgetOptions {
  /** The UTF-8 bytes of one result, at least 1,024. Default: 8,000, or more for a known MCP host. */
  maxBytes?: number | undefined;
  /** The text bytes of the first view of a stored result, at least 768. Default: 4,000. */
  previewBytes?: number | undefined;
  /** The size to which a model may raise one page of a stored result. Default: `maxBytes`, or 48,000 in an agent's loop. */
  maxPageBytes?: number | undefined;
  /** How long the default store keeps a result. Default: 30 minutes. */
  ttlMs?: number | undefined;
  /** The default store's limits. For each scope: 256 results and 128 MiB. In all: up to 512 MiB. */
  limits?: (Omit<StoreLimits, 'ttlMs'> & { maxTotalBytes?: number | undefined }) | undefined;
  /** Keeps results here instead, under this store's own limits and TTL. */
  store?: ScopedStore | undefined;
  /**
   * Your own result and answer stores for a scope, whose refs the tools then serve too. A caller with no
   * identity is also served the refs of `storeResult`.
   */
  ownStores?: ((scope: string) => readonly EntryStore[]) | undefined;
  /** Tools whose results are bounded but never stored. `*` and `?` are wildcards. */
  secretTools?: readonly string[] | undefined;
  /** Tools whose results pass untouched, whatever their size. `*` and `?` are wildcards. */
  exemptTools?: readonly string[] | undefined;
  /** Put before the names of the three reading tools, in case a tool of yours has the same name. */
  toolPrefix?: string | undefined;
  onEvent?: ((event: BudgetEvent) => void) | undefined;
  /** Gets the cause of each "unavailable". Default: each distinct cause once, to stderr. */
  onError?: ErrorHook | undefined;
}

/** Options that have been checked, with their defaults filled in. */
export interface Settings
  extends Pick<
    ToolBudgetOptions,
    'maxBytes' | 'maxPageBytes' | 'ownStores' | 'onEvent' | 'onError'
  > {
  /** Equal for budgets that keep and exempt the same tools. */
  policy: string;
  previewBytes: number;
  store: ScopedStore;
  /** An unknown tool, such as that of an MCP task which another replica started, may be any secret one. */
  isSecret(tool: string | undefined): boolean;
  isExempt(tool: string | undefined): boolean;
  prefix: string;
}

/** The owner of results whose owner has no name. Only the unguessable ref then guards one. */
export const ANONYMOUS = 'anonymous';

/** Room for a view's first line and a little data, both as text and as structured content. */
export const MIN_BUDGET_BYTES = 1024;
const MIN_PREVIEW_BYTES = 768;
/** More than a result store's 32, since every large result of a long run is kept without being asked for. */
const DEFAULT_MAX_ENTRIES = 256;
/** About 12,000 tokens. */
const LOOP_PAGE_BYTES = 48_000;

/** In an agent's own loop no host cuts a reply, so a model may ask for more at once. A `maxBytes` that was set still holds. */
export function inOwnLoop<Options extends ToolBudgetOptions>(options: Options): Options {
  return { ...options, maxPageBytes: options.maxPageBytes ?? options.maxBytes ?? LOOP_PAGE_BYTES };
}

export function resolveOptions(options: ToolBudgetOptions): Settings {
  const {
    maxBytes,
    maxPageBytes,
    previewBytes = DEFAULT_PREVIEW_BYTES,
    toolPrefix: prefix = '',
  } = options;
  if (typeof prefix !== 'string' || !/^[\w.-]{0,32}$/.test(prefix)) {
    throw invalid('toolPrefix can have up to 32 letters, digits, underscores, dots and hyphens.');
  }
  for (const name of ['ownStores', 'onEvent', 'onError'] as const) {
    const value = options[name];
    if (value !== undefined && typeof value !== 'function') {
      throw invalid(`${name} must be a function.`);
    }
  }
  if (maxBytes === Infinity) throw invalid('maxBytes must be finite.');
  const secret = globsToRegex('secretTools', options.secretTools);
  const exempt = globsToRegex('exemptTools', options.exemptTools);
  return {
    maxBytes:
      maxBytes === undefined ? undefined : requireLimit('maxBytes', maxBytes, MIN_BUDGET_BYTES),
    maxPageBytes:
      maxPageBytes === undefined
        ? undefined
        : requireLimit('maxPageBytes', maxPageBytes, MIN_BUDGET_BYTES),
    previewBytes: requireLimit('previewBytes', previewBytes, MIN_PREVIEW_BYTES),
    store: resolveStore(options),
    ownStores: options.ownStores,
    isSecret: (tool) => secret !== undefined && (tool === undefined || secret.test(tool)),
    isExempt: (tool) => tool !== undefined && exempt?.test(tool) === true,
    prefix,
    policy: `${secret} ${exempt}`,
    onEvent: options.onEvent,
    onError: options.onError,
  };
}

/** The `scope` option, as a function. */
export function resolveScope<Context>(
  scope: string | ((context: Context) => string) = ANONYMOUS,
): (context: Context) => string {
  if (typeof scope === 'string' && scope !== '') return () => scope;
  if (typeof scope !== 'function') throw invalid('scope must be a name or a function.');
  return scope;
}

function resolveStore({ store, limits, ttlMs }: ToolBudgetOptions): ScopedStore {
  if (store) {
    if (typeof store.scope !== 'function') throw invalid('store must come from @x/result-store.');
    if (limits || ttlMs !== undefined)
      throw invalid('With store, set limits and ttlMs on the store.');
    return store;
  }
  return defaultStore({ limits, ttlMs });
}

/** A service makes a server or its tools anew for each request, so equal limits share one store. */
export function defaultStore({ limits, ttlMs }: ToolBudgetOptions): ResultStore {
  const {
    maxEntries = DEFAULT_MAX_ENTRIES,
    maxBytes,
    maxResultBytes,
    maxTotalBytes,
  } = limits ?? {};
  const config = { maxEntries, maxBytes, maxResultBytes, maxTotalBytes, ttlMs };
  return processWide(`tool-budget.store.${Object.values(config)}`, () => createResultStore(config));
}

export function globsToRegex(
  name: string,
  globs: readonly string[] | undefined,
): RegExp | undefined {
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

export function invalid(message: string): BudgetError {
  return new BudgetError('INVALID_CONFIG', message);
}
