import { type Fields, fieldsOf } from '@x/tool-budget/internal';
import { usesViewKeys } from './output-schema';

/** What a tool's definition says about its results. */
export interface ToolTraits {
  /** Its structured content is for a widget, which is a page that the host shows under MCP Apps. */
  feedsWidget: boolean;
  /** It does not say who may call it, so any widget of its server may. */
  isOpenToWidgets: boolean;
  /** Only a widget calls it. */
  isAppOnly: boolean;
  /** The characters that it asks Claude Code to let through, or 0. */
  declaredChars: number;
  /** Its output schema has its own use for `receipt` or `preview`. */
  usesViewKeys: boolean;
}

export function traitsOf(definition: Fields): ToolTraits {
  const meta = fieldsOf(definition._meta);
  const { resourceUri, visibility } = fieldsOf(meta.ui);
  // The last two are the spellings of the first drafts of MCP Apps, and of ChatGPT.
  const page = resourceUri ?? meta['ui/resourceUri'] ?? meta['openai/outputTemplate'];
  const callers: unknown[] = Array.isArray(visibility) ? visibility : [];
  const declared = meta['anthropic/maxResultSizeChars'];
  return {
    feedsWidget: typeof page === 'string' || callers.includes('app'),
    isOpenToWidgets: !Array.isArray(visibility),
    isAppOnly: callers.includes('app') && !callers.includes('model'),
    declaredChars: typeof declared === 'number' ? Math.floor(declared) : 0,
    usesViewKeys: usesViewKeys(fieldsOf(definition.outputSchema)),
  };
}

/** For a tool whose definition we have not seen. */
export const NO_TRAITS: ToolTraits = { ...traitsOf({}), isOpenToWidgets: false };
