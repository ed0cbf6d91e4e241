import { utf8Bytes } from '@x/budget-core';
import { Byte, isCloser, isOpener, readString } from '@x/budget-core/internal';
import { extendPath } from '../document/path';
import { MAX_PATH_STEPS } from '../limits';
import { flatten } from './flatten';

const MAX_PATH_BYTES = 300;

/** In an array, the index of the current item. In an object, where the current key begins. */
interface Level {
  isArray: boolean;
  at: number;
}

/** The jq path of each position, which must ascend. A key has the path of its value. */
export function pathsAt(
  json: Buffer,
  isJsonLines: boolean,
  positions: readonly number[],
  positionsAre: 'flat' | 'source',
): string[] {
  const paths: string[] = [];
  const levels: Level[] = [];
  let depth = 0;
  let line = 0;
  let expectsKey = false;

  const currentPath = (): string => {
    const steps = levels.map(({ isArray, at }) =>
      isArray ? at : at < 0 ? [] : readString(json, at),
    );
    // A path that is cut inside a step would not work, so a long one ends at an ancestor.
    let path = isJsonLines ? extendPath('.', line) : '.';
    for (const step of steps.flat()) {
      const longer = extendPath(path, step);
      if (utf8Bytes(longer) > MAX_PATH_BYTES) break;
      path = longer;
    }
    return path;
  };

  flatten(json, 'none', (start, end, flatEnd) => {
    const byte = json[start];
    if (isCloser(byte) && --depth < levels.length) levels.pop();
    const level = depth === levels.length ? levels.at(-1) : undefined;
    if (level && expectsKey && byte === Byte.Quote) level.at = start;
    if (level?.isArray && byte === Byte.Comma) level.at++;
    expectsKey = byte === Byte.OpenBrace || (byte === Byte.Comma && level?.isArray === false);

    const reached = positionsAre === 'flat' ? flatEnd : end;
    while ((positions[paths.length] ?? Infinity) < reached) paths.push(currentPath());

    if (isOpener(byte) && depth++ < MAX_PATH_STEPS - 1) {
      levels.push(
        byte === Byte.OpenBracket ? { isArray: true, at: 0 } : { isArray: false, at: -1 },
      );
    }
    if (depth === 0) line++;
    return paths.length === positions.length;
  });
  return positions.map((_, index) => paths[index] ?? '.');
}
