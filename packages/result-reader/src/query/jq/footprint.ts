// How much of jq's memory a value takes, so that a run which cannot succeed is not begun.
import { Byte, skipString } from '@x/budget-core/internal';
import { JQ_MEMORY_BYTES, MIB } from '../../limits';

// The least that jq 1.8 allocates in 32-bit wasm. An object has room for eight members from the start.
export const SLOT_BYTES = 16;
const OBJECT_BYTES = 392;
const ARRAY_BYTES = 272;
const STRING_BYTES = 20;
const NUMBER_BYTES = 32;

/** JSON up to this size is not examined, since even `[{},{},…]` of this size fits. */
const SMALL_BYTES = MIB;

/** A lower bound, which is close for rows of up to eight fields. */
export function footprintOf(json: Buffer, smallBytes: number = SMALL_BYTES): number {
  if (json.length <= smallBytes) return json.length;
  let bytes = 0;
  let isInNumber = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at] as number;
    if (byte === Byte.Quote) {
      const end = skipString(json, at);
      // An escape is at most six times as long as what it stands for.
      bytes += STRING_BYTES + (end - at) / 6;
      at = end - 1;
    } else if (byte === Byte.Comma) isInNumber = false;
    else if (byte === Byte.OpenBrace) bytes += OBJECT_BYTES;
    else if (byte === Byte.OpenBracket) bytes += ARRAY_BYTES;
    else if (!isInNumber && byte >= 0x30 && byte <= 0x39) {
      bytes += NUMBER_BYTES;
      isInNumber = true;
    }
  }
  return bytes;
}

const verdicts = new WeakMap<Buffer, boolean>();

/** Whether jq can hold this, with as much again for a program to work in. */
export function fitsWell(json: Buffer): boolean {
  const fits = verdicts.get(json) ?? (footprintOf(json) + json.length) * 2 < JQ_MEMORY_BYTES;
  verdicts.set(json, fits);
  return fits;
}

/** A job that throws a `RangeError` counts as out of memory. */
export function requireRoom(bytes: number): void {
  if (bytes > JQ_MEMORY_BYTES) throw new RangeError('jq cannot hold this much.');
}
