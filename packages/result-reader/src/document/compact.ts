import { Byte } from '@x/budget-core/internal';

/** Valid JSON without the whitespace between its tokens. Every token keeps its spelling. */
export function compactJson(json: Buffer): Buffer {
  const compact = Buffer.allocUnsafe(json.length);
  let length = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const byte = json[at] as number;
    if (byte <= Byte.Space && !isInString) continue;
    compact[length++] = byte;
    if (byte === Byte.Quote) isInString = !isInString;
    else if (byte === Byte.Backslash) compact[length++] = json[++at] as number;
  }
  return compact.subarray(0, length);
}
