// Clients check structured content against the listed schema, so the schema must admit a view.
// They also build types from the schema, so the keywords that describe the data stay where they are.

import { unescape as unescapeUri } from 'node:querystring';
import { type Fields, fieldsOf, isFields, withoutUndefined } from '@x/tool-budget/internal';

/** Holds the view where the tool's own data has a `receipt` or a `preview`. */
export const NESTED_VIEW_KEY = 'mcp-budget/view';

const VIEW_KEYS = ['receipt', 'preview'];

const FLAT_VIEW = {
  type: 'object',
  properties: {
    receipt: { type: 'object', required: ['ref', 'unit', 'total'] },
    preview: { type: 'string' },
  },
  required: ['receipt'],
};

const NESTED_VIEW = {
  type: 'object',
  properties: { [NESTED_VIEW_KEY]: FLAT_VIEW },
  required: [NESTED_VIEW_KEY],
};

/** The keywords that could reject a view. They move under the `else` of an `if` that a view matches. */
const DEMANDS = new Set([
  'required',
  'minProperties',
  'maxProperties',
  'propertyNames',
  'patternProperties',
  'dependencies',
  'dependentRequired',
  'dependentSchemas',
  'const',
  'enum',
  'not',
  'allOf',
  'oneOf',
  'if',
  'then',
  'else',
  '$dynamicRef',
]);

/** A root can be a `$ref` to another `$ref`. This ends a chain of them that goes round in a circle. */
const MAX_ROOT_REFS = 8;

/** Whether the schema says what a `receipt` or a `preview` of its own must be. */
export function usesViewKeys(schema: Fields): boolean {
  return rootChain(schema).some(({ properties }) =>
    VIEW_KEYS.some((key) => key in fieldsOf(properties)),
  );
}

/** A schema that admits what `schema` does, and a view. */
export function admitView(schema: Fields): Fields {
  const view = usesViewKeys(schema) ? NESTED_VIEW : FLAT_VIEW;
  // Other parts of the schema may use the root's definitions too, so those are widened as copies.
  const [root = schema, ...targets] = rootChain(schema).map((node) => repoint(node) as Fields);
  const holder = 'definitions' in schema && !('$defs' in schema) ? 'definitions' : '$defs';
  const nameOf = (index: number): string => `mcp-budget.${index}`;
  const refTo = (index: number): string | undefined =>
    index < targets.length ? `#/${holder}/${nameOf(index)}` : undefined;

  const widened = widen(root, view, refTo(0));
  if (targets.length === 0) return widened;
  const copies = targets.map(({ $id, id, $anchor, ...target }, index) => [
    nameOf(index),
    widen(target, view, refTo(index + 1)),
  ]);
  return { ...widened, [holder]: { ...fieldsOf(root[holder]), ...Object.fromEntries(copies) } };
}

/** `widenedRef` takes the place of the node's `$ref`. Without one, that too is a demand. */
function widen(node: Fields, view: Fields, widenedRef: string | undefined): Fields {
  const isDemand = ([keyword]: [string, unknown]): boolean =>
    DEMANDS.has(keyword) || (keyword === '$ref' && widenedRef === undefined);
  const demands = Object.entries(node).filter(isDemand);
  const kept = Object.fromEntries(Object.entries(node).filter((entry) => !isDemand(entry)));

  const { type, anyOf, additionalProperties = true, unevaluatedProperties = true } = node;
  const types = [type ?? 'object'].flat();
  // These names must stay exempt from what the schema says about all other names.
  const patterns = [
    ...Object.keys(fieldsOf(node.patternProperties)),
    `^(${Object.keys(fieldsOf(view.properties)).join('|')})$`,
  ];
  const isClosed = additionalProperties !== true || unevaluatedProperties !== true;
  return {
    ...kept,
    ...withoutUndefined({
      $ref: widenedRef,
      type: types.includes('object') ? undefined : [...types, 'object'],
      anyOf: Array.isArray(anyOf) ? [...anyOf, view] : undefined,
      patternProperties: isClosed
        ? Object.fromEntries(patterns.map((pattern) => [pattern, {}]))
        : undefined,
    }),
    ...(demands.length > 0 && { if: view, else: Object.fromEntries(demands) }),
  };
}

/** The root, the definition that it refers to, the one which that refers to, and so on. */
function rootChain(schema: Fields): Fields[] {
  const chain = [schema];
  for (let { $ref } = schema; chain.length <= MAX_ROOT_REFS; ) {
    if (typeof $ref !== 'string' || !$ref.startsWith('#/')) break;
    const steps = $ref.split('/').slice(1);
    const target = steps.reduce<unknown>((at, step) => fieldsOf(at)[unescapeStep(step)], schema);
    if (!isFields(target)) break;
    chain.push(target);
    $ref = target.$ref;
  }
  return chain;
}

function unescapeStep(step: string): string {
  return unescapeUri(step).replaceAll('~1', '/').replaceAll('~0', '~');
}

/** A copy in which each pointer into one of the root's demands follows it under `else`. */
function repoint(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(repoint);
  if (!isFields(value)) return value;
  const entries = Object.entries(value).map(([key, inner]) => {
    const isPointer = key === '$ref' && typeof inner === 'string' && inner.startsWith('#/');
    if (!isPointer) return [key, repoint(inner)];
    return [key, DEMANDS.has(inner.split('/')[1] ?? '') ? `#/else${inner.slice(1)}` : inner];
  });
  return Object.fromEntries(entries);
}
