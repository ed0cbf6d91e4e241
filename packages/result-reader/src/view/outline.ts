import { clipText, decodeText } from '@x/budget-core';
import { characterStart } from '@x/budget-core/internal';
import { compactJson } from '../document/compact';
import { extendPath, isIdentifier } from '../document/path';
import { labels } from '../wording';
import { collapse, MAX_LISTED_STRINGS, type Shape } from './shape';

/** How much is said about values: only types, also the few values a field takes, or examples too. */
export type Detail = 'types' | 'values' | 'examples';

/** A shape as lines of text, of which a view shows as many fields as fit. */
export interface Outline {
  fieldCount: number;
  write(fieldCount: number, detail: Detail): string;
}

interface ObjectLine {
  path: string;
  shape: Shape;
}

/** No view has room for more. */
const MAX_OUTLINE_FIELDS = 2000;
const MAX_LISTED_KEYS = 16;
const MAX_KEY_BYTES = 60;
const MAX_EXAMPLE_BYTES = 48;
const MAX_VALUE_BYTES = 100;

/** One line for each kind of object, shallow ones first. */
export function outline(root: Shape): Outline {
  const lines: ObjectLine[] = [];
  let goesDeeper = false;
  const addLines = (path: string, shape: Shape): void => {
    goesDeeper ||= isContainer(shape) && shape.minLength > shape.maxLength;
    if (looksLikeMap(shape)) collapse(shape);
    if (shape.fields.size > 0 && !shape.values) lines.push({ path, shape });
    for (const inner of [shape.items, shape.values]) if (inner) addLines(`${path}[]`, inner);
  };
  addLines('.', root);

  // In a line that is cut, the fields that lead further go in first.
  const ranked: Shape[] = [];
  for (const { path, shape } of lines) {
    if (ranked.length > MAX_OUTLINE_FIELDS) break;
    const fields = [...shape.fields.values()];
    ranked.push(...fields.filter(isContainer), ...fields.filter((field) => !isContainer(field)));
    for (const [key, field] of shape.fields) addLines(extendPath(path, clipKey(key)), field);
  }

  const write = (fieldCount: number, detail: Detail): string => {
    const shown = new Set(ranked.slice(0, fieldCount));
    const written = lines.map((line) => writeLine(line, shown, detail)).filter(Boolean);
    if (goesDeeper || written.length < lines.length) written.push(labels.deeperLeftOut);
    const hasOwnLine = lines[0]?.shape === root && root.objects > 0 && fieldCount > 0;
    return (hasOwnLine ? written : [`.: ${describe(root, detail)}`, ...written]).join('\n');
  };
  return { fieldCount: ranked.length, write };
}

function writeLine({ path, shape }: ObjectLine, shown: Set<Shape>, detail: Detail): string {
  const fields = [...shape.fields].filter(([, field]) => shown.has(field));
  if (fields.length === 0) return '';
  if (shape.objects === 0) {
    return fields.map(([index, block]) => `.[${index}]: ${describe(block, detail)}`).join('\n');
  }
  const members = fields.map(([key, field]) => {
    const isRare = field.count < shape.objects;
    // The first rows are unlikely to show a field that only some rows have.
    const type = describe(field, isRare && detail === 'values' ? 'examples' : detail);
    return `${writeKey(key)}:${type}${isRare ? labels.presence(field.count, shape.objects) : ''}`;
  });
  const leftOut = shape.fields.size - fields.length;
  if (leftOut > 0) members.push(labels.moreFields(leftOut));
  return `${path}: {${members.join(', ')}}`;
}

function describe(shape: Shape, detail: Detail): string {
  const scalar = shape.distinct[0] ?? shape.number ?? shape.boolean;
  if (scalar && shape.count === 1 && detail !== 'types') return writeOnlyValue(scalar);

  // A short list that occurs once, such as column names, says more in its own order.
  const { shortArray, items } = shape;
  if (shortArray && items && !isContainer(items) && shape.count === 1 && detail !== 'types') {
    return decodeText(compactJson(shortArray));
  }

  const listed = detail === 'types' ? undefined : listStrings(shape);
  // Without brackets, `array of string|null` could be read in two ways.
  const isMixed = shape.objects < shape.count && shape.arrays < shape.count;
  const group = (type: string): string => (isMixed && type.includes(' of ') ? `(${type})` : type);
  const types = [
    shape.objects > 0 && group(describeObject(shape, detail)),
    shape.arrays > 0 &&
      group(`array${lengthOf(shape) && `(${lengthOf(shape)})`}${ofItems(shape.items, detail)}`),
    shape.strings > 0 && (listed ?? describeString(shape)),
    shape.number && 'number',
    shape.boolean && 'boolean',
    shape.nulls > 0 && 'null',
  ];
  const example =
    detail === 'examples' && (listed ? shape.number : (shape.distinct[0] ?? shape.number));
  return types.filter(Boolean).join('|') + (example ? labels.example(clip(example)) : '');
}

function describeObject(shape: Shape, detail: Detail): string {
  if (!shape.values) return shape.maxLength === 0 && lengthOf(shape) ? '{}' : 'object';
  const keys = [...shape.fields.keys()];
  // The few keys of a small map are what a query selects by. A first key is often a special one.
  const isSmall = shape.objects === 1 && keys.length <= MAX_LISTED_KEYS;
  const listsKeys = detail === 'examples' || (detail === 'values' && isSmall);
  const samples = listsKeys ? keys.slice(0, MAX_LISTED_KEYS) : [keys[1] ?? keys[0] ?? ''];
  const written = samples.map((key) => JSON.stringify(clipKey(key))).join(',');
  return labels.map(lengthOf(shape), written) + ofItems(shape.values, detail);
}

function describeString({ longestString }: Shape): string {
  return longestString > MAX_VALUE_BYTES * 4 ? labels.longString(longestString) : 'string';
}

function ofItems(items: Shape | undefined, detail: Detail): string {
  if (!items) return '';
  const type = describe(items, detail);
  return type.includes('|') ? ` of (${type})` : ` of ${type}`;
}

/** Empty where the survey did not go, or where arrays and objects share one path. */
function lengthOf({ minLength, maxLength, arrays, objects }: Shape): string {
  if (minLength > maxLength || (arrays > 0 && objects > 0)) return '';
  return minLength === maxLength ? String(minLength) : `${minLength}..${maxLength}`;
}

/** All the values of a field that takes only a few short ones. */
function listStrings({ distinct, longestString }: Shape): string | undefined {
  const isShortList = distinct.length <= MAX_LISTED_STRINGS && longestString <= MAX_EXAMPLE_BYTES;
  return isShortList && distinct.length > 0 ? distinct.map(String).join('|') : undefined;
}

/** A long string may be a whole log, so its end is shown as well as its beginning. */
function writeOnlyValue(json: Buffer): string {
  if (json.length <= MAX_VALUE_BYTES) return decodeText(json);
  const end = decodeText(json, characterStart(json, json.length - MAX_EXAMPLE_BYTES));
  return `${clip(json)}${end} (${json.length - 2} bytes)`;
}

function clip(json: Buffer): string {
  const start = decodeText(json, 0, Math.min(json.length, MAX_EXAMPLE_BYTES * 2));
  return clipText(start, MAX_EXAMPLE_BYTES);
}

function clipKey(key: string | number): string | number {
  return typeof key === 'string' ? clipText(key, MAX_KEY_BYTES) : key;
}

function writeKey(key: string | number): string {
  const name = String(clipKey(key));
  return isIdentifier(name) ? name : JSON.stringify(name);
}

function isContainer(shape: Shape): boolean {
  return shape.objects + shape.arrays > 0;
}

/** Whether the keys are data rather than field names, judged by what they and their values are. */
function looksLikeMap({ fields, objects }: Shape): boolean {
  const values = [...fields.values()];
  if (objects === 0 || values.length < 8) return false;

  if (values.every((value) => value.objects === value.count)) {
    const innerKeys = values.flatMap((value) => [...value.fields.keys()]);
    if (new Set(innerKeys).size * 3 <= innerKeys.length) return true;
  }
  if (values.length < 24) return false;
  const typeOf = (value: Shape): string =>
    `${value.objects > 0}${value.arrays > 0}${value.strings > 0}`;
  const isUniform = new Set(values.map(typeOf)).size === 1;
  const isSparse =
    values.every((value) => value.count < objects) &&
    values.filter((value) => value.count * 4 < objects).length * 4 > values.length * 3;
  const dataKeys = [...fields.keys()].filter((key) => /^\d|[/@]|\d{3}/.test(String(key)));
  return isUniform && (isSparse || dataKeys.length * 2 > values.length);
}
