// Writes the values that `JSON.stringify` would empty, mangle or throw on.
import { isList, meaningOf, unreadable } from './meaning';
import { RawJson } from './raw';
import { JsonText } from './text';

/** An open container takes about 200 bytes. Only a getter that invents objects gets this deep. */
const MAX_DEPTH = 200_000;

interface Container {
  parent: Container | undefined;
  /** Its key or index in its parent. */
  place: string | number;
  /** The caller's object, by which it is recognised when it is met again. */
  original: unknown;
  holder: object;
  /** Absent for a list. */
  keys: string[] | undefined;
  length: number;
  next: number;
  isEmpty: boolean;
  hasCycle: boolean;
  /** What is written when it is met again after it was closed. */
  mark?: string;
}

export interface WriteOptions {
  /** Gives a string to write for some bytes, under the key `utf8`, in place of their base64. */
  textOf?: (bytes: Buffer) => string | undefined;
}

/**
 * The value's JSON, or `undefined` as soon as that is sure to be over `maxBytes`. It keeps its own
 * stack, so no depth of nesting overflows the call stack.
 *
 * An object that holds a cycle is written once. Writing it wherever it is met would follow every path
 * through records that list each other, and there are exponentially many.
 */
export function writeAnyValue(
  root: unknown,
  maxBytes: number,
  { textOf }: WriteOptions = {},
): JsonText | undefined {
  const json = new JsonText();
  /** The open containers, and the closed ones that hold a cycle. */
  const met = new Map<unknown, Container>();
  let open: Container | undefined;
  let depth = 0;

  /** The text of a scalar, the opening of a container, bytes, or nothing for what JSON leaves out. */
  const begin = (holder: object, place: string | number): string | Buffer | undefined => {
    try {
      const original: unknown = Reflect.get(holder, place);
      const earlier = typeof original === 'object' ? met.get(original) : undefined;
      if (earlier) {
        (open as Container).hasCycle = true;
        json.hasCycle = true;
        if (earlier.next <= earlier.length) return '"[Circular]"';
        earlier.mark ??= JSON.stringify(`[Same as ${pathOf(earlier)}]`);
        return earlier.mark;
      }
      if (original instanceof RawJson) return original.bytes.toString();
      const value = meaningOf(original, place);
      // Even unescaped it is too long, so it need not be copied to find that out.
      if (typeof value === 'string' && value.length > maxBytes) return value;
      if (typeof value !== 'object' || value === null) return JSON.stringify(value);
      if (Buffer.isBuffer(value)) {
        const utf8 = value.length > maxBytes ? undefined : textOf?.(value);
        return utf8 === undefined ? value : JSON.stringify({ utf8 });
      }
      const keys = isList(value) ? undefined : Object.keys(value);
      const { length } = keys ?? (value as unknown[]);
      const state = { next: 0, isEmpty: true, hasCycle: false };
      open = { parent: open, place, original, holder: value, keys, length, ...state };
      met.set(original, open);
      depth++;
      return keys ? '{' : '[';
    } catch (error) {
      return JSON.stringify(unreadable(error));
    }
  };

  /** Whether there is still room afterwards. */
  const add = (label: string, written: string | Buffer): boolean => {
    // Each item of a list takes at least a digit and a comma.
    const least = written === '[' ? 2 * (open as Container).length : written.length;
    if (json.leastBytes + least > maxBytes || depth > MAX_DEPTH) return false;
    if (typeof written === 'string') json.add(label + written);
    else json.add(`${label}{"base64":"`).addBase64(written).add('"}');
    return json.leastBytes <= maxBytes;
  };

  if (!add('', begin({ '': root }, '') ?? 'null')) return undefined;
  while (open) {
    const container: Container = open;
    const index = container.next++;
    if (index === container.length) {
      json.add(container.keys ? '}' : ']');
      open = container.parent;
      depth--;
      if (!container.hasCycle) met.delete(container.original);
      else if (open) open.hasCycle = true;
      continue;
    }
    const key = container.keys?.[index];
    const written = begin(container.holder, key ?? index);
    if (written === undefined && key !== undefined) continue;
    const label = key === undefined ? '' : `${JSON.stringify(key)}:`;
    if (!add(container.isEmpty ? label : `,${label}`, written ?? 'null')) return undefined;
    container.isEmpty = false;
  }
  return json;
}

/** The way from the root, as jq writes it. */
function pathOf(container: Container): string {
  let path = '';
  for (let at = container; at.parent; at = at.parent) {
    const isName = typeof at.place === 'string' && /^[A-Za-z_]\w*$/.test(at.place);
    path = (isName ? `.${at.place}` : `[${JSON.stringify(at.place)}]`) + path;
  }
  return path.startsWith('[') ? `.${path}` : path;
}
