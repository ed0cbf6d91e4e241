import type { ToolDefinition } from '@x/result-reader';
import {
  asString,
  type Fields,
  fieldsOf,
  isFields,
  isText,
  readingDefinitions,
  withoutUndefined,
} from '@x/tool-budget/internal';
import type { Client } from './client';
import type { Settings } from './options';
import { admitView } from './output-schema';
import { errorResponse, toolNameOf } from './protocol';
import { TAKES_REFS } from './ref-arguments';
import { traitsOf } from './traits';

/** Without these hints, a host must assume that a tool destroys data and reaches other systems. */
const ANNOTATIONS = { readOnlyHint: true, openWorldHint: false };

/** The tools that we add, and answer. */
export function addedTools({ readingTools, prefix }: Settings): ToolDefinition[] {
  return readingTools ? readingDefinitions(prefix) : [];
}

/** One page of the server's tool list, with our tools on the first and schemas that admit a view. */
export function rewriteToolList(
  response: Fields,
  isFirstPage: boolean,
  client: Client,
  settings: Settings,
): Fields {
  const result = fieldsOf(response.result);
  const listed = result.tools as unknown[];
  const added = addedTools(settings);
  const clash = added.find(({ name }) => listed.some((tool) => fieldsOf(tool).name === name));
  if (clash) {
    return errorResponse(
      response.id,
      `This server has its own tool named ${clash.name}, which mcp-budget adds too. Set toolPrefix (or --prefix) to rename the added tools.`,
    );
  }

  const keepsItsData = (tool: Fields): boolean =>
    client.isScript ||
    settings.isExempt(toolNameOf(tool)) ||
    (client.mayShowWidgets && traitsOf(tool).feedsWidget);
  const tools = listed.map((tool) => {
    if (!isFields(tool)) return tool;
    const { description, outputSchema } = tool;
    const changed = { ...tool };
    if (isFields(outputSchema) && !keepsItsData(tool))
      changed.outputSchema = admitView(outputSchema);
    if (settings.acceptsRefs(toolNameOf(tool))) {
      changed.description = isText(description)
        ? `${asString(description)}\n${TAKES_REFS}`
        : TAKES_REFS;
    }
    return changed;
  });
  const extras = withoutUndefined({ annotations: ANNOTATIONS, _meta: settings.toolMeta });
  if (isFirstPage) tools.push(...added.map((tool) => ({ ...tool, ...extras })));
  // The schemas now depend on the client, so no shared cache may keep the list. The protocol wants
  // the same `cacheScope` on every page, so this goes for a page without schemas too.
  const scope = result.cacheScope === 'public' && { cacheScope: 'private' };
  return { ...response, result: { ...result, tools, ...scope } };
}
