import { fingerprint } from '@x/budget-core';
import { toolDefinitions } from '@x/result-reader';
import type { Settings } from './options';
import { errorResponse, type Fields, fieldsOf, isFields, toolNameOf } from './protocol';

/** Without these, a host must take a tool for destructive and open-world. */
const ANNOTATIONS = { readOnlyHint: true, openWorldHint: false };

const PREVIEW_SCHEMA = {
  type: 'object',
  properties: { receipt: { type: 'object' }, preview: { type: 'string' } },
  required: ['receipt'],
};

export function readingToolNames(prefix: string): string[] {
  return Object.values(toolDefinitions).map(({ name }) => prefix + name);
}

/** One page of the server's tool list, with our tools on the first and schemas that admit a preview. */
export function rewriteToolList(
  response: Fields,
  isFirstPage: boolean,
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

  const tools = listed.map((tool) => {
    const { outputSchema } = fieldsOf(tool);
    if (!isFields(outputSchema) || settings.isExempt(toolNameOf(fieldsOf(tool)))) return tool;
    return { ...fieldsOf(tool), outputSchema: admitPreview(outputSchema) };
  });
  for (const definition of isFirstPage ? Object.values(toolDefinitions) : []) {
    tools.push({ ...definition, name: prefix + definition.name, annotations: ANNOTATIONS });
  }
  return { ...response, result: { ...result, tools } };
}

/**
 * Clients check structured content against the listed schema. The `$id` keeps the original's `#`
 * references pointing into the original. Legacy clients insist on `type: "object"` at the root,
 * and only modern servers can have another type there.
 */
function admitPreview({ $schema, ...original }: Fields): Fields {
  const $id = `urn:mcp-budget:${fingerprint(original).slice(0, 16)}`;
  return {
    ...($schema !== undefined && { $schema }),
    ...(original.type === 'object' && { type: 'object' }),
    anyOf: [{ $id, ...original }, PREVIEW_SCHEMA],
  };
}
