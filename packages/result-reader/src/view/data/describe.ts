// What a view says about one place in a value: the value itself if there is one, or else types, ranges and counts.
import { clipText } from '@x/budget-core';
import { isIdentifier } from '../../path';
import { labels } from '../../wording';
import type { Shape } from './shape';
import type { Node } from './tree';
import { describeScalars } from './values';

const MAX_KEY_BYTES = 60;
const MAX_PATH_BYTES = 200;

/** `maxBytes` limits a value or a list of values. A type is always given. */
export function describe(node: Node, json: Buffer, maxBytes: number): string {
  if (node.literal) return node.literal;
  const { shape, members } = node;
  const isFlat = members && !members.shape.isContainer;
  const of = isFlat ? ` of ${grouped(describe(members, json, maxBytes))}` : '';
  const size = sizeOf(shape);
  const types = [
    // A stray string among records would be overlooked after them.
    ...describeScalars(shape, json, maxBytes),
    shape.objects > 0 && (shape.values ? labels.map(size) + of : size === '0' ? '{}' : '{…}'),
    shape.arrays > 0 && (size === '0' ? '[]' : `array${size && `(${size})`}${of}`),
  ].filter((type) => type !== false);
  if (shape.nulls === 0) return types.join('|');
  if (types.length === 0) return 'null';
  return `${of ? `(${types.join('|')})` : types.join('|')}|null×${shape.nulls}`;
}

function grouped(types: string): string {
  return types.includes('|') ? `(${types})` : types;
}

/** Empty where the survey did not go, or where arrays and objects share one path. */
function sizeOf({ minLength, maxLength, arrays, objects }: Shape): string {
  if (minLength > maxLength || (arrays > 0 && objects > 0)) return '';
  return minLength === maxLength ? String(minLength) : `${minLength}..${maxLength}`;
}

export function writeKey(key: string | number): string {
  const name = clipText(String(key).toWellFormed(), MAX_KEY_BYTES);
  return typeof key === 'number' || isIdentifier(name) ? name : JSON.stringify(name);
}

export function writePath(path: string): string {
  return clipText(path.toWellFormed(), MAX_PATH_BYTES);
}
