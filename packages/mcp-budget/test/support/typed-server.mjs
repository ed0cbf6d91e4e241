// Tools with the schemas that real servers list. `sample` fits, `bad` breaks the schema, and `large`
// is over every budget. Run with an SDK's name, and `bare` to leave out the wrapper, it serves stdio.
import { fileURLToPath } from 'node:url';
import { Server as Server1 } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { withBudget } from '../../dist/index.js';

const INFO = { name: 'typed', version: '1.0.0' };
const LONG = 'x'.repeat(40_000);
const string = { type: 'string' };
const object = (properties, more) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  ...more,
});
const named = (schema, more = {}) => ({
  schema,
  sample: { name: 'a', ...more },
  bad: { name: 7, ...more },
  large: { name: LONG, ...more },
});
const NAMED = object({ name: string });

export const JSON_SCHEMAS = {
  wrapped: {
    schema: object({ result: string }, { 'x-fastmcp-wrap-result': true, title: 'Out' }),
    sample: { result: 'hello' },
    bad: {},
    large: { result: LONG },
  },
  closed: named({ ...NAMED, additionalProperties: false, minProperties: 1, maxProperties: 1 }),
  map: named({ type: 'object', additionalProperties: string, propertyNames: { maxLength: 4 } }),
  patterns: named({
    type: 'object',
    patternProperties: { '^[a-z]+$': string },
    additionalProperties: false,
  }),
  root_ref: named({
    type: 'object',
    $ref: '#/$defs/a~1b',
    $defs: { 'a/b': { $ref: '#/$defs/n' }, n: { ...NAMED, additionalProperties: false } },
  }),
  draft_07: named({
    $schema: 'http://json-schema.org/draft-07/schema#',
    ...object({ name: { $ref: '#/definitions/s' } }, { additionalProperties: false }),
    definitions: { s: string },
  }),
  any_of: named({ type: 'object', anyOf: [NAMED, object({ id: string })] }),
  pointer: named(
    {
      type: 'object',
      allOf: [NAMED],
      properties: { alias: { $ref: '#/allOf/0/properties/name' } },
      oneOf: [{ required: ['alias'] }, { required: ['id'] }],
      unevaluatedProperties: false,
    },
    { alias: 'b' },
  ),
  own_receipt: named(
    object({ name: string, receipt: object({ total: string }), preview: { type: 'boolean' } }),
    { receipt: { total: '9.50' }, preview: true },
  ),
};

const Tree = z.strictObject({
  name: z.string(),
  get children() {
    return z.array(Tree).optional();
  },
});

export const ZOD_SCHEMAS = {
  tree: named(Tree, { children: [{ name: 'b' }] }),
  with_id: named(z.object({ name: z.string() }).meta({ id: 'Named' })),
  record: named(z.record(z.string(), z.string())),
  union: named(z.union([z.object({ name: z.string() }), z.object({ id: z.number() })])),
  list: { schema: z.array(z.string()).meta({ id: 'L' }), sample: ['a'], bad: [7], large: [LONG] },
  word: { schema: z.string(), sample: 'hello', bad: 7, large: LONG },
};

const resultOf = (structuredContent) => ({
  content: [{ type: 'text', text: JSON.stringify(structuredContent) }],
  structuredContent,
  _meta: { trace: 7 },
});

export const typedServers = {
  'SDK 1'() {
    const server = new Server1(INFO, { capabilities: { tools: {} } });
    const tools = Object.entries(JSON_SCHEMAS).map(([name, { schema }]) => ({
      name,
      inputSchema: { type: 'object' },
      outputSchema: schema,
    }));
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
    server.setRequestHandler(CallToolRequestSchema, ({ params }) =>
      resultOf(JSON_SCHEMAS[params.name][params.arguments.which]),
    );
    return server;
  },
  'SDK 2'() {
    const server = new McpServer(INFO);
    const inputSchema = z.object({ which: z.string() });
    for (const [name, tool] of Object.entries(ZOD_SCHEMAS)) {
      server.registerTool(name, { inputSchema, outputSchema: tool.schema }, ({ which }) =>
        resultOf(tool[which]),
      );
    }
    return server;
  },
};

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [sdk, bare] = process.argv.slice(2);
  const create = () => (bare ? typedServers[sdk]() : withBudget(typedServers[sdk]()));
  if (sdk === 'SDK 2') serveStdio(create);
  else await create().connect(new StdioServerTransport());
}
