// The one writer for what a single `JSON.stringify` cannot do: values that it would empty, mangle or throw
// on, and values too large to write without a pause. It hands that function the plain parts, in batches.
import { STEP, slicesOf, type Work } from '../turns';
import { countPlain } from './count';
import { isList, meaningOf, unreadable } from './meaning';
import { MAX_BATCH_BYTES, Plain, planBatch, writePlain } from './plain';
import { RawJson } from './raw';
import { JsonText } from './text';

/** An open container takes about 400 bytes. Only a getter that invents objects gets this deep. */
const MAX_DEPTH = 200_000;

/** Where no batch is possible, writing this much takes a few milliseconds. */
const PAUSE_BYTES = 16 * 1024;

/** A container of this size is written once, however often it is met. So a value that doubles at each level is refused at once. */
const MIN_REUSED_BYTES = 16 * 1024;

/** An object, a list, or a long string, whose members are its slices. */
interface Container {
  parent: Container | undefined;
  depth: number;
  /** Its key or index in its parent. */
  place: string | number;
  /** The caller's value, by which it is recognised when it is met again. */
  original: unknown;
  holder: object;
  /** Only an object has them. */
  keys: string[] | undefined;
  length: number;
  next: number;
  closer: string;
  json: JsonText;
  /** What is written when it is met again, if that is not `json`. */
  mark?: string;
}

export interface WriteOptions {
  /** Gives a string to write for some bytes, under the key `utf8`, in place of their base64. */
  textOf?: (bytes: Buffer) => string | undefined;
  /** Only the `bytes` of the result will be read, so plain data is counted and not written. */
  onlyCounts?: boolean;
}

/**
 * The value's JSON, or `undefined` as soon as that is sure to be over `maxBytes`. It keeps its own
 * stack, so no depth of nesting overflows the call stack.
 *
 * An object that holds a cycle is written once. Writing it wherever it is met would follow every path
 * through records that list each other, and there are exponentially many.
 */
export function* writeAnyValue(
  root: unknown,
  maxBytes: number,
  { textOf, onlyCounts }: WriteOptions = {},
): Work<JsonText | undefined> {
  /** The open containers, and the closed ones that are large or hold a cycle. */
  const met = new Map<unknown, Container>();
  let open: Container | undefined;
  let leastBytes = 0;
  let isRefused = false;
  let hasCycle = false;

  const add = (json: JsonText, more: string | JsonText): void => {
    leastBytes += typeof more === 'string' ? more.length : more.leastBytes;
    json.add(more);
  };

  /** What is between the brackets or the quotes of plain data. */
  const writeInside = (value: unknown): string | JsonText | undefined => {
    const bytes = onlyCounts ? countPlain(value, Infinity) : Plain.No;
    return bytes === Plain.No ? writePlain(value)?.slice(1, -1) : JsonText.ofSize(bytes - 2);
  };

  /** The plain items from `start` on that make one batch, if there are any. */
  const writeBatch = (items: unknown[], start: number): [string | JsonText, number] | undefined => {
    // Each look for plain data would go round the cycle again.
    if (hasCycle) return undefined;
    const maxWeight = Math.min(MAX_BATCH_BYTES, maxBytes - leastBytes);
    const { end } = planBatch(items, start, items.length, maxWeight);
    const json = end > start ? writeInside(items.slice(start, end)) : undefined;
    return json === undefined ? undefined : [json, end];
  };

  /** Makes a container the open one. Its text is added to its parent's when it closes. */
  const enter = (place: string | number, original: unknown, value: object | string): string => {
    const isText = typeof value === 'string';
    const holder = isText ? [...slicesOf(value)] : value;
    const keys = isList(holder) ? undefined : Object.keys(holder);
    const { length } = keys ?? (holder as unknown[]);
    // Each item of a list takes at least a digit and a comma.
    const ownBytes = isText ? value.length : keys ? 0 : 2 * length;
    const depth = (open?.depth ?? 0) + 1;
    isRefused = leastBytes + ownBytes > maxBytes || depth > MAX_DEPTH;
    const [opener, closer] = isText ? ['"', '"'] : keys ? ['{', '}'] : ['[', ']'];
    const json = new JsonText();
    open = { parent: open, depth, place, original, holder, keys, length, next: 0, closer, json };
    if (!isText) met.set(original, open);
    add(json, opener);
    return '';
  };

  const meetAgain = (earlier: Container): string | JsonText => {
    const isOpen = earlier.next <= earlier.length;
    if (!isOpen && !earlier.json.hasCycle) return earlier.json;
    hasCycle = true;
    (open as Container).json.hasCycle = true;
    if (isOpen) return '"[Circular]"';
    earlier.mark ??= JSON.stringify(`[Same as ${pathOf(earlier)}]`);
    return earlier.mark;
  };

  /** The JSON of a member, or nothing for what JSON leaves out. A container is only entered. */
  const begin = (holder: object, place: string | number): string | JsonText | undefined => {
    try {
      const original: unknown = Reflect.get(holder, place);
      if (typeof original === 'object') {
        const earlier = met.get(original);
        if (earlier) return meetAgain(earlier);
        if (original instanceof RawJson) return new JsonText().addRaw(original);
        const plain = typeof place === 'string' ? writeBatch([original], 0) : undefined;
        if (plain) return plain[0];
      }
      const value = meaningOf(original, place);
      if (typeof value === 'string' && value.length > Math.min(STEP, maxBytes)) {
        return enter(place, original, value);
      }
      if (typeof value !== 'object' || value === null) return JSON.stringify(value);
      if (!Buffer.isBuffer(value)) return enter(place, original, value);
      const utf8 = value.length > maxBytes ? undefined : textOf?.(value);
      if (utf8 !== undefined) return JSON.stringify({ utf8 });
      return new JsonText().add('{"base64":"').addBase64(value).add('"}');
    } catch (error) {
      return JSON.stringify(unreadable(error));
    }
  };

  const writeMembers = (container: Container): void => {
    const { json, holder, keys, next } = container;
    container.next++;
    if (container.closer === '"') {
      add(json, writeInside(Reflect.get(holder, next)) ?? '');
      return;
    }
    const comma = json.leastBytes > 1 ? ',' : '';
    const key = keys?.[next];
    const batch = Array.isArray(holder) ? writeBatch(holder, next) : undefined;
    if (batch) container.next = batch[1];
    const written = batch?.[0] ?? begin(holder, key ?? next);
    if (written === undefined && key !== undefined) return;
    add(json, key === undefined ? comma : `${comma}${JSON.stringify(key)}:`);
    add(json, written ?? 'null');
  };

  const whole = new JsonText();
  add(whole, begin({ '': root }, '') ?? 'null');
  for (let pauseAt = PAUSE_BYTES; leastBytes <= maxBytes && !isRefused; ) {
    const container = open;
    if (!container) return whole;
    if (container.next < container.length) writeMembers(container);
    else {
      const { json, parent } = container;
      container.next++;
      add(json, container.closer);
      (parent?.json ?? whole).add(json);
      if (!json.hasCycle && json.leastBytes < MIN_REUSED_BYTES) met.delete(container.original);
      open = parent;
    }
    if (leastBytes < pauseAt) continue;
    pauseAt = leastBytes + PAUSE_BYTES;
    yield;
  }
  return undefined;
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
