// The one real row of a view. It is the row that stands out, since that is the one most asked for.
import {
  type ByteRange,
  clipText,
  type Entry,
  locateUnit,
  readFromBytes,
  utf8Bytes,
} from '@x/budget-core';
import {
  Byte,
  INVALID,
  isOpener,
  readString,
  skipChildren,
  skipKey,
  skipValue,
  unitAt,
} from '@x/budget-core/internal';
import { readableJson } from '../document/compact';
import { extendPath, type Step } from '../document/path';
import { labels } from '../wording';
import { NAMING, type Node } from './fields';
import { writeKey } from './outline';
import type { Value } from './shape';
import { categoriesOf, writeValue } from './values';

const ROW_BYTES = 180;
const VALUE_BYTES = 70;
const MAX_DEPTH = 4;
const MAX_LEAVES = 400;
const FIRST_ITEMS = 3;

/** A value is rare in at most this share of rows, and far out at this many standard deviations. */
const RARE_SHARE = 0.02;
const FAR_OUT = 2.5;
const BAD =
  /^"[\w -]{0,12}(?:fail|error|crash|fatal|critical|denied|timeout|unhealthy)[\w -]{0,12}"$/i;

interface Outlier {
  value: Value;
  reason: string;
}

export function sampleRow(rows: Node, json: Entry): string {
  const { bytes } = json;
  const list = rows.parent as Node;
  const outlier = findOutlier(rows, bytes);
  if (rows.shape.objects === 0 && !outlier) return firstItems(list, bytes);

  const { step, range } = findRow(list, json, outlier?.value.start ?? list.shape.start);
  const reason = outlier ? ` (${labels.rowWith(outlier.reason, outlier.value.count)})` : '';
  const path = clipText(extendPath(list.path, step).toWellFormed(), ROW_BYTES);
  return `${path}${reason}: ${prune(rows, bytes, range, outlier?.value.start)}`;
}

function findOutlier(rows: Node, json: Buffer): Outlier | undefined {
  const fields = rows.shape.objects > 0 ? [...rows.fields] : [];
  for (const field of fields)
    if (fields.length < MAX_LEAVES) fields.push(...field.fields, ...field.inner);

  const rare = fields.flatMap((field) => {
    const { shape, key = '', isSignal } = field;
    const [first] = shape.distinct;
    if (isSignal && first && shape.count < rows.shape.count)
      return [{ value: { ...first, count: shape.count }, reason: writeKey(key), isBad: true }];
    const categories = categoriesOf(shape, json) ?? [];
    const isLopsided = (categories[0]?.count ?? 0) > shape.count * 0.8;
    return categories.slice(1).flatMap((value) => {
      const isBad = BAD.test(value.text);
      const isRare = value.count <= Math.max(1, rows.shape.count * RARE_SHARE);
      return isBad || (isRare && isLopsided)
        ? [{ value, reason: `${writeKey(key)} ${value.text}`, isBad }]
        : [];
    });
  });
  rare.sort((a, b) => a.value.count - b.value.count);

  const far = fields.find(({ shape: { numbers, sum, sumOfSquares, greatest }, key }) => {
    const mean = sum / numbers;
    const deviation = Math.sqrt(sumOfSquares / numbers - mean * mean);
    const isMeasure =
      key !== undefined &&
      !/(?:^|_|[a-z](?=I))id$/i.test(String(key)) &&
      numbers * 2 > rows.shape.count;
    return (
      isMeasure &&
      greatest &&
      greatest.count < 4 &&
      greatest.number - mean > deviation * FAR_OUT &&
      deviation > 0
    );
  });
  const largest = far && {
    value: far.shape.greatest as Value,
    reason: labels.largest(writeKey(far.key as string)),
  };
  return rare.find(({ isBad }) => isBad) ?? largest ?? rare[0];
}

/** The member of a list or a map that holds or follows a position. */
function findRow(
  list: Node,
  { bytes, layout }: Entry,
  position: number,
): { step: Step; range: ByteRange } {
  const found = (index: number, start: number, end: number): { step: Step; range: ByteRange } => {
    if (bytes[list.shape.start] === Byte.OpenBracket) return { step: index, range: { start, end } };
    return { step: readString(bytes, start), range: { start: skipKey(bytes, start), end } };
  };
  if (!list.parent) {
    const index = unitAt(layout, bytes, position);
    const { start, end } = readFromBytes(bytes, locateUnit(layout, index));
    return found(index, start, end);
  }
  let [index, start, end] = [-1, 0, 0];
  skipChildren(bytes, list.shape.start, (memberStart, valueStart) => {
    [index, start, end] = [index + 1, memberStart, skipValue(bytes, valueStart)];
    return end > position ? INVALID : end;
  });
  return found(index, start, end);
}

function firstItems(list: Node, json: Buffer): string {
  const items: string[] = [];
  skipChildren(json, list.shape.start, (start, valueStart) => {
    const end = skipValue(json, valueStart);
    const source = json.subarray(start, Math.min(end, start + ROW_BYTES * 4));
    items.push(
      clipText(readableJson(source), isOpener(json[valueStart]) ? ROW_BYTES : VALUE_BYTES),
    );
    return items.length < FIRST_ITEMS && utf8Bytes(items.join()) < ROW_BYTES ? end : INVALID;
  });
  return `${extendPath(list.path.toWellFormed(), { from: 0, to: items.length })}: ${items.join(', ')}`;
}

interface Leaf {
  start: number;
  text: string;
  rank: number;
}

/** A part of a row. A scalar has a leaf, and a container its first children. */
interface Part {
  key: string;
  leaf?: Leaf;
  children?: Part[];
  isArray?: boolean;
  isCut?: boolean;
}

/** The row without nulls, links and what every row has, and with its naming fields before the rest. */
function prune(rows: Node, json: Buffer, row: ByteRange, mustShow: number | undefined): string {
  const leaves: Leaf[] = [];
  const read = (
    start: number,
    end: number,
    key: string,
    node: Node | undefined,
    depth: number,
  ): Part => {
    if (!isOpener(json[start])) {
      const text = writeValue({ start, end, count: 1 }, json, VALUE_BYTES);
      const categories = node && categoriesOf(node.shape, json);
      const isKnown =
        /^(?:null|""|"http)/.test(text) ||
        (categories?.length === 1 && node?.shape.nulls === 0 && !NAMING.test(key));
      if (isKnown && start !== mustShow) return { key };
      // A shape gives the values of categories and numbers, but only a row shows how a string reads.
      const kind = NAMING.test(key) ? 0 : json[start] === Byte.Quote && !categories ? 1 : 1.5;
      const leaf = {
        start,
        text,
        rank: start === mustShow ? -1 : kind + depth * 0.7 + text.length / 100,
      };
      leaves.push(leaf);
      return { key, leaf };
    }
    const isArray = json[start] === Byte.OpenBracket;
    const part: Part = { key, children: [], isArray };
    skipChildren(json, start, (keyStart, valueStart) => {
      const valueEnd = skipValue(json, valueStart);
      const holds = mustShow !== undefined && valueStart <= mustShow && mustShow < valueEnd;
      const isFirst = isArray
        ? part.children?.length === 0 &&
          !(mustShow !== undefined && mustShow > valueEnd && mustShow < end)
        : true;
      if (holds || (isFirst && depth < MAX_DEPTH && leaves.length < MAX_LEAVES)) {
        const name = isArray ? '' : readString(json, keyStart);
        const inner = node?.fields.find((field) => field.key === name) ?? node?.inner[0];
        part.children?.push(read(valueStart, valueEnd, name, inner, depth + Number(!isArray)));
      } else part.isCut = true;
      return valueEnd;
    });
    return part;
  };
  const root = read(row.start, row.end, '', rows, -1);

  const kept = new Set<Leaf>();
  const write = (part: Part): string | undefined => {
    const { leaf, children, isArray, isCut } = part;
    if (!children) return leaf && kept.has(leaf) ? leaf.text : undefined;
    const members = children.flatMap((child) => {
      const text = write(child);
      return text === undefined ? [] : [isArray ? text : `${writeKey(child.key)}:${text}`];
    });
    if (members.length === 0) return undefined;
    if ((isArray || part === root) && (isCut || members.length < children.length))
      members.push('…');
    return isArray ? `[${members.join(',')}]` : `{${members.join(',')}}`;
  };
  for (const leaf of leaves.sort((a, b) => a.rank - b.rank).slice(0, ROW_BYTES / 4)) {
    kept.add(leaf);
    if (kept.size > 1 && utf8Bytes(write(root) ?? '') > ROW_BYTES) kept.delete(leaf);
  }
  return (
    write(root) ??
    clipText(
      readableJson(json.subarray(row.start, Math.min(row.end, row.start + ROW_BYTES * 4))),
      ROW_BYTES,
    )
  );
}
