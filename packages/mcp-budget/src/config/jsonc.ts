// Reads JSON with comments into nodes that know their place in the text.
import type { Node, ParseError } from 'jsonc-parser';
import { ConfigError } from './config-error';

// The bundler would hoist a static import to the top of the command, and every proxy would load it.
const jsonc = await import('jsonc-parser');
const { createScanner, getNodeValue, parseTree, printParseErrorCode } = jsonc;
export const applyEdits: typeof jsonc.applyEdits = jsonc.applyEdits;

interface Token {
  offset: number;
  text: string;
}

/** Nothing for an empty file. */
export function parseConfig(text: string): Node | undefined {
  const errors: ParseError[] = [];
  // A space in place of a byte order mark keeps every offset.
  const root = parseTree(text.replace(/^\uFEFF/, ' '), errors, {
    allowTrailingComma: true,
    allowEmptyContent: true,
  });
  const [error] = errors;
  if (error) {
    const lines = text.slice(0, error.offset).split(/\r\n?|\n/);
    const place = `line ${lines.length}, column ${(lines.at(-1) ?? '').length + 1}`;
    const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&');
    throw new ConfigError(`it is not JSON or JSONC: ${cause.toLowerCase()} at ${place}`);
  }
  if (root && root.type !== 'object') throw new ConfigError('it is not a JSON object');
  return root;
}

/** An object's values by key. Of a repeated key the last counts, as it does for the hosts. */
export function membersOf(node: Node | undefined): Map<string, Node> {
  const properties = node?.type === 'object' ? (node.children ?? []) : [];
  return new Map(properties.map(({ children = [] }) => [children[0]?.value, children[1] as Node]));
}

export function nodeAt(node: Node | undefined, ...keys: string[]): Node | undefined {
  return keys.reduce((parent, key) => membersOf(parent).get(key), node);
}

export function valueAt(node: Node | undefined, ...keys: string[]): unknown {
  const found = nodeAt(node, ...keys);
  return found && getNodeValue(found);
}

export function listAt(node: Node | undefined, ...keys: string[]): unknown[] | undefined {
  const value = valueAt(node, ...keys);
  return Array.isArray(value) ? value : undefined;
}

export function endOf(node: Node): number {
  return node.offset + node.length;
}

export function sourceOf(text: string, node: Node): string {
  return text.slice(node.offset, endOf(node));
}

/** Comments, line breaks and runs of spaces are tokens too. */
export function tokensBetween(text: string, from: number, to: number): Token[] {
  const scanner = createScanner(text);
  const tokens: Token[] = [];
  scanner.setPosition(from);
  for (let offset = from; offset < to; offset = scanner.getPosition()) {
    scanner.scan();
    tokens.push({ offset, text: text.slice(offset, scanner.getPosition()) });
  }
  return tokens;
}
