import {
  blocksOf,
  type Fields,
  fieldsOf,
  isMedia,
  withoutUndefined,
} from '@x/tool-budget/internal';
import type { Call } from '../call';

/** A result, divided into what a model reads and what is there for others. */
export interface Divided {
  /** The part that counts against the budget. */
  forModel: Fields;
  /** The whole result again, with `bounded` in the place of that part. */
  rejoin(bounded: Fields): Fields;
}

export function divide(call: Call, result: Fields): Divided {
  const { client } = call;
  const isForOthers = (block: unknown): boolean =>
    isMedia(block) || isOnlyForUser(block) || (client.mayShowWidgets && isWidgetPage(block));
  const blocks = blocksOf(result).filter(isForOthers);
  const _meta = client.host.showsMeta ? undefined : result._meta;
  const structuredContent =
    result.structuredContent !== undefined && call.mayFeedWidget
      ? result.structuredContent
      : undefined;
  if (blocks.length === 0 && _meta === undefined && structuredContent === undefined) {
    return { forModel: result, rejoin: (bounded) => bounded };
  }

  const fields = withoutUndefined({ structuredContent, _meta });
  const passing = new Set(blocks);
  const content = blocksOf(result).filter((block) => !passing.has(block));
  const rest = Object.entries(result).filter(([name]) => !Object.hasOwn(fields, name));
  return {
    forModel: { ...Object.fromEntries(rest), content },
    rejoin: (bounded) => ({
      ...bounded,
      content: bounded.content === content ? result.content : [...blocksOf(bounded), ...blocks],
      ...fields,
    }),
  };
}

function isOnlyForUser(block: unknown): boolean {
  const { audience } = fieldsOf(fieldsOf(block).annotations);
  return Array.isArray(audience) && audience.includes('user') && !audience.includes('assistant');
}

/** The page of a widget, embedded or linked. */
function isWidgetPage(block: unknown): boolean {
  const { resource = block } = fieldsOf(block);
  const { uri } = fieldsOf(resource);
  return typeof uri === 'string' && uri.startsWith('ui://');
}
