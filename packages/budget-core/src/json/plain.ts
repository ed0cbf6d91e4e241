// Plain data is what `JSON.stringify` writes without losing anything, or throwing.

export enum Plain {
  /** In place of a size: the value is not plain data. */
  No = -1,
  /** Fast paths recurse this far. Anything deeper, so every cycle, takes the general path. */
  MaxDepth = 64,
}

/** A batch of this size stays in the processor's cache between being checked, written and measured. */
export const MAX_BATCH_BYTES: number = 64 * 1024;

/** Typical lengths in JSON, with the punctuation around. */
enum Weight {
  Scalar = 6,
  Quoted = 3,
  Brackets = 2,
  Date = 27,
}

/**
 * An item's weight: roughly how long its JSON is, or `Plain.No`. No string's characters are read. Once
 * past `max` it stops, so a higher weight does not say that the rest is plain.
 */
export function weigh(items: readonly unknown[], index: number, max: number): number {
  try {
    return weighValue(items[index], 0, max);
  } catch {
    // A getter threw.
    return Plain.No;
  }
}

function weighValue(value: unknown, depth: number, max: number): number {
  if (typeof value === 'string') return value.length + Weight.Quoted;
  if (typeof value === 'bigint' || typeof value === 'function') return Plain.No;
  if (typeof value !== 'object' || value === null) return Weight.Scalar;
  if (depth > Plain.MaxDepth) return Plain.No;
  return Array.isArray(value)
    ? weighArray(value, depth + 1, max)
    : weighObject(value, depth + 1, max);
}

function weighArray(items: unknown[], depth: number, max: number): number {
  if (mayHaveToJson(items)) return Plain.No;
  let sum: number = Weight.Brackets;
  for (let i = 0; i < items.length && sum <= max; i++) {
    const weight = weighMember(items[i], depth, max);
    if (weight === Plain.No) return Plain.No;
    sum += weight;
  }
  return sum;
}

function weighObject(object: object, depth: number, max: number): number {
  if (hasToJson(object)) return object instanceof Date ? Weight.Date : Plain.No;
  if (!isOrdinaryObject(object)) return Plain.No;
  let sum: number = Weight.Brackets;
  for (const key in object) {
    const weight = weighMember((object as Record<string, unknown>)[key], depth, max);
    if (weight === Plain.No) return Plain.No;
    sum += key.length + Weight.Quoted + weight;
    if (sum > max) break;
  }
  return sum;
}

/** Small enough for V8 to inline, so that most members cost no call. */
function weighMember(value: unknown, depth: number, max: number): number {
  if (typeof value === 'string') return value.length + Weight.Quoted;
  return typeof value === 'number' ? Weight.Scalar : weighValue(value, depth, max);
}

/** The plain records from `start` on that weigh up to `maxWeight` together. There may be none. */
export function planBatch(
  records: readonly unknown[],
  start: number,
  end: number,
  maxWeight: number,
): { end: number; weight: number } {
  let weight = 0;
  let at = start;
  while (at < end) {
    const own = weigh(records, at, maxWeight);
    if (own === Plain.No || weight + own > maxWeight) break;
    weight += own;
    at++;
    // If one more like this would be too much, the next record is not weighed only to be left.
    if (weight + own > maxWeight) break;
  }
  return { end: at, weight };
}

/** The JSON of a value that was weighed as plain, unless a getter throws this time. */
export function writePlain(value: unknown): string | undefined {
  try {
    return JSON.stringify(value) ?? 'null';
  } catch {
    return undefined;
  }
}

export function hasToJson(value: object): value is { toJSON(key: string): unknown } {
  return typeof (value as { toJSON?: unknown }).toJSON === 'function';
}

/** Arrays come in few shapes, so V8 answers this much sooner than a check that objects share. */
export function mayHaveToJson(items: unknown[]): boolean {
  return (items as { toJSON?: unknown }).toJSON !== undefined;
}

/** Whether its fields are all there is to an object, as with a literal or an instance of a class. */
export function isOrdinaryObject(value: object): boolean {
  // On Node 20 an iterator's constructor is `Object` too, and only its tag gives it away.
  const { constructor: maker, [Symbol.toStringTag]: tag } = value as Record<PropertyKey, unknown>;
  if (maker === Object && tag === undefined) return true;
  return Object.prototype.toString.call(value) === '[object Object]';
}
