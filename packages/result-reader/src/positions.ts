import { utf8Bytes } from '@x/budget-core';

/** Turns positions in a string into positions in its bytes, cheaply if they ascend. */
export function bytePositions(text: string): (index: number) => number {
  // In ASCII they are the same.
  if (utf8Bytes(text) === text.length) return (index) => index;
  let known = 0;
  let bytes = 0;
  return (index) => {
    bytes +=
      index < known ? -utf8Bytes(text.slice(index, known)) : utf8Bytes(text.slice(known, index));
    known = index;
    return bytes;
  };
}
