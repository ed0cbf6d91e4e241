import { toolDefinitions } from '@x/result-reader';
import type { Client } from './client';
import type { Settings } from './options';
import { admitView } from './output-schema';
import { errorResponse, type Fields, fieldsOf, isFields, toolNameOf } from './protocol';
import { traitsOf } from './traits';

/** Without these, a host must take a tool for destructive and open-world. */
const ANNOTATIONS = { readOnlyHint: true, openWorldHint: false };

export function readingToolNames(prefix: string): string[] {
  return Object.values(toolDefinitions).map(({ name }) => prefix + name);
}

/** One page of the server's tool list, with our tools on the first and schemas that admit a view. */
export function rewriteToolList(
  response: Fields,
  { isFirstPage, client }: { isFirstPage: boolean; client: Client },
  settings: Settings,
): Fields {
  const result = fieldsOf(response.result);
  const listed = result.tools as unknown[];
  const { prefix } = settings;
  const clash = readingToolNames(prefix).find((name) =>
    listed.some((tool) => fieldsOf(tool).name === name),
  );
  if (clash) {
    return errorResponse(
      response.id,
      `This server has its own tool named ${clash}, which mcp-budget adds too. Set toolPrefix (or --prefix) to rename the added tools.`,
    );
  }

  const keepsItsData = (tool: Fields): boolean =>
    client.isScript ||
    settings.isExempt(toolNameOf(tool)) ||
    (client.mayShowWidgets && traitsOf(tool).feedsWidget);
  const tools = listed.map((tool) =>
    isFields(tool) && isFields(tool.outputSchema) && !keepsItsData(tool)
      ? { ...tool, outputSchema: admitView(tool.outputSchema) }
      : tool,
  );
  for (const definition of isFirstPage ? Object.values(toolDefinitions) : []) {
    tools.push({ ...definition, name: prefix + definition.name, annotations: ANNOTATIONS });
  }
  return { ...response, result: { ...result, tools } };
}
