import { isUtf8 } from 'node:buffer';
import { writeWithin } from '@x/budget-core/internal';

/** The JSON of a value for a model to read, if it is within `maxChars`. Bytes that are text are shown as that. */
export function readableJson(value: unknown, maxChars: number): string | undefined {
  const text = writeWithin(value, maxChars, { textOf });
  return text !== undefined && text.length <= maxChars ? text.toString() : undefined;
}

/** The text in these bytes, such as a command's output, unless they are binary. */
export function textOf(bytes: Buffer): string | undefined {
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
}
