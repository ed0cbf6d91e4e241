// What a JavaScript value stands for in JSON, both when it is written and as a type.
import { inspect, types } from 'node:util';
import { hasToJson, isOrdinaryObject } from './plain';

/** How a Buffer, a Uint8Array, an ArrayBuffer or a DataView is written. */
export interface Base64Bytes {
  base64: string;
}

/** What a value of type `T` is once it has been stored and read back. Plain JSON data keeps its type. */
export type AsJson<T> = IsPlain<T> extends true ? T : Converted<T>;

/** Whether values of type `T` come back as they went in. */
export type IsPlain<T> = [T, Converted<T>] extends [Converted<T>, T] ? true : false;

type Converted<T> = unknown extends T
  ? T
  : T extends string | number | boolean | null | undefined
    ? T
    : T extends bigint | RegExp | Promise<unknown>
      ? string
      : T extends Uint8Array | ArrayBufferLike | DataView
        ? Base64Bytes
        : T extends { toJSON(...args: never[]): infer Json }
          ? Converted<Json>
          : T extends readonly unknown[]
            ? ConvertedList<T>
            : T extends ReadonlyMap<infer Key, infer Value>
              ? Array<[Converted<Key>, Converted<Value>]>
              : T extends ReadonlySet<infer Item> | (ArrayBufferView & Iterable<infer Item>)
                ? Array<Converted<Item>>
                : T extends Unwritten
                  ? undefined
                  : { [Key in keyof T as WrittenKey<Key, T[Key]>]: Converted<T[Key]> };

/** A tuple keeps its shape. An array is spelled out, so that a recursive type can be converted. */
type ConvertedList<T extends readonly unknown[]> = number extends T['length']
  ? T extends unknown[]
    ? Array<Converted<T[number]>>
    : ReadonlyArray<Converted<T[number]>>
  : { [Index in keyof T]: Converted<T[Index]> };

type Unwritten = symbol | ((...args: never[]) => unknown);

type WrittenKey<Key, Value> = unknown extends Value
  ? Key
  : [Value] extends [Unwritten]
    ? never
    : Key;

/** The errors that the language keeps inside an error, where `Object.keys` does not see them. */
const INNER_ERRORS = ['cause', 'errors', 'error', 'suppressed'] as const;

/**
 * What to write for a value that is found under `key`: a primitive, a Buffer for bytes, a list or an
 * object of fields. The members of those are still as the caller gave them.
 */
export function meaningOf(original: unknown, key: string | number): unknown {
  const usesToJson =
    Object(original) === original && hasToJson(original as object) && !Buffer.isBuffer(original);
  let value = usesToJson ? (original as Date).toJSON(String(key)) : original;
  if (typeof value === 'object' && types.isBoxedPrimitive(value)) value = value?.valueOf();
  if (typeof value === 'bigint') return String(value);
  if (typeof value === 'function') return undefined;
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  if (isOrdinaryObject(value)) return value;
  if (types.isAnyArrayBuffer(value)) return Buffer.from(value);
  if (types.isUint8Array(value) || types.isDataView(value)) {
    return Buffer.from(value.buffer, value.byteOffset, value.byteLength);
  }
  if (types.isTypedArray(value)) return value;
  if (types.isMap(value) || types.isSet(value)) return [...value];
  if (value instanceof Error || types.isNativeError(value)) {
    const inner = INNER_ERRORS.filter((name) => Object.hasOwn(value, name) || name === 'cause');
    const fields = Object.fromEntries(inner.map((name) => [name, Reflect.get(value, name)]));
    return { name: value.name, message: value.message, ...fields, ...(value as object) };
  }
  // A RegExp, a Promise, Headers and the like keep their content where JSON cannot see it.
  if (Object.keys(value).length > 0) return value;
  return inspect(value, { maxArrayLength: null, maxStringLength: null });
}

/** Whether a meaning is written as an array. That of a Float32Array, for one, is its numbers. */
export function isList(meaning: object): meaning is ArrayLike<unknown> {
  return Array.isArray(meaning) || ArrayBuffer.isView(meaning);
}

/** What is written in place of a value whose getter or `toJSON` threw. */
export function unreadable(error: unknown): string {
  return `[Unreadable: ${error instanceof Error ? error.message : 'it threw'}]`;
}
