import {
  globsToRegex,
  invalid,
  resolveScope,
  resolveOptions as resolveToolOptions,
  type ToolBudgetOptions,
  type Settings as ToolSettings,
} from '@x/tool-budget/internal';
import { type Caller, defaultScope } from './scope';

export interface BudgetOptions extends ToolBudgetOptions {
  /** Names the owner of a request's results. Default: {@link defaultScope}. */
  scope?: string | ((caller: Caller) => string) | undefined;
  /** Bounds the results of calls that a host's script makes, too. Default: scripts get the data. */
  boundScripts?: boolean | undefined;
  /** `false` leaves out the three tools, where another connection to the same store lists them. */
  readingTools?: boolean | undefined;
  /** Tools that get the stored text in place of an argument that is a ref. `*` and `?` are wildcards. */
  acceptRefs?: readonly string[] | undefined;
}

/** Options that have been checked, with their defaults filled in. */
export interface Settings extends ToolSettings {
  scope(caller: Caller): string;
  boundScripts: boolean;
  readingTools: boolean;
  acceptsRefs(tool: string): boolean;
  /** The prefix to change to if the server's own tool list has one of the three names. */
  sparePrefix?: string;
  /** The `_meta` of the three tools. */
  toolMeta?: Record<string, unknown>;
}

export function resolveOptions(options: BudgetOptions): Settings {
  const { scope = defaultScope, boundScripts = false, readingTools = true } = options;
  for (const [name, value] of Object.entries({ boundScripts, readingTools })) {
    if (typeof value !== 'boolean') throw invalid(`${name} must be true or false.`);
  }
  const accepting = globsToRegex('acceptRefs', options.acceptRefs);
  return {
    ...resolveToolOptions(options),
    scope: resolveScope(scope),
    boundScripts,
    readingTools,
    acceptsRefs: (tool) => accepting?.test(tool) === true,
  };
}
