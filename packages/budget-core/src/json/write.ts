import { inspect, types } from 'node:util';
import { BudgetError } from '../errors';
import { hasToJson, isOrdinaryObject, Plain, weigh } from './plain';
import { RawJson } from './raw';

/**
 * Writes what `JSON.stringify` would, except that nothing is silently emptied and no value throws.
 * A BigInt becomes its digits in a string, a Map its entries, a Set its members, an Error its
 * name, message and own fields, and a cycle's back-reference `"[Circular]"`. Only JSON too long
 * for any JavaScript string is refused, with `RESULT_TOO_LARGE`.
 */
export function toJson(value: unknown): string {
  return writeJson(value, weigh(value) !== Plain.No);
}

/** {@link toJson} for a value that has been weighed. */
export function writeJson(value: unknown, isPlain: boolean): string {
  try {
    if (isPlain) return JSON.stringify(value) ?? 'null';
  } catch {
    // A getter threw this time. The general path marks that one field and keeps the rest.
  }
  try {
    return writeAnyValue(value);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new BudgetError('RESULT_TOO_LARGE', 'The value is too large to be written as JSON.');
  }
}

interface OpenContainer {
  /** The caller's object, by which a cycle is recognised. */
  original: unknown;
  holder: object;
  /** Absent for an array. */
  keys: string[] | undefined;
  length: number;
  next: number;
  isEmpty: boolean;
}

/** Keeps its own stack, so no depth of nesting overflows the call stack. */
export function writeAnyValue(root: unknown): string {
  const stack: OpenContainer[] = [];
  const ancestors = new Set<unknown>();

  /** The text of a scalar, the opening of a container, or nothing for what JSON leaves out. */
  const begin = (holder: object, key: string | number): string | undefined => {
    try {
      const original: unknown = Reflect.get(holder, key);
      if (ancestors.has(original)) return '"[Circular]"';
      if (original instanceof RawJson) return original.bytes.toString();
      const value = meaningOf(original, key);
      if (typeof value !== 'object' || value === null) return JSON.stringify(value);
      const keys = Array.isArray(value) ? undefined : Object.keys(value);
      const { length } = keys ?? (value as unknown[]);
      stack.push({ original, holder: value, keys, length, next: 0, isEmpty: true });
      ancestors.add(original);
      return keys ? '{' : '[';
    } catch (error) {
      return JSON.stringify(`[Unreadable: ${error instanceof Error ? error.message : 'it threw'}]`);
    }
  };

  let text = begin({ '': root }, '') ?? 'null';
  for (let open = stack.at(-1); open; open = stack.at(-1)) {
    if (open.next === open.length) {
      text += open.keys ? '}' : ']';
      ancestors.delete(open.original);
      stack.pop();
      continue;
    }
    const index = open.next++;
    const key = open.keys?.[index];
    const written = begin(open.holder, key ?? index);
    if (written === undefined && key !== undefined) continue;
    if (!open.isEmpty) text += ',';
    text += key === undefined ? (written ?? 'null') : `${JSON.stringify(key)}:${written}`;
    open.isEmpty = false;
  }
  return text;
}

function meaningOf(original: unknown, key: string | number): unknown {
  const isObject = Object(original) === original;
  const object = original as object;
  let value = isObject && hasToJson(object) ? object.toJSON(String(key)) : original;
  if (types.isBoxedPrimitive(value)) value = (value as object).valueOf();
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'function') return undefined;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (isOrdinaryObject(value) || ArrayBuffer.isView(value)) return value;
  if (types.isMap(value) || types.isSet(value)) return [...value];
  if (value instanceof Error || types.isNativeError(value)) {
    const { name, message, cause } = value;
    return { name, message, cause, ...(value as object) };
  }
  // A RegExp, a Promise, Headers and the like keep their content where JSON cannot see it.
  if (Object.keys(value).length > 0) return value;
  return inspect(value, { maxArrayLength: null, maxStringLength: null });
}
