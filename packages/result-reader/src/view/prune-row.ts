import { type ByteRange, clipText, utf8Bytes } from '@x/budget-core';
import { Byte, isOpener, readString, skipChildren, skipValue } from '@x/budget-core/internal';
import { readableJson } from '../document/compact';
import { NAMING, type Node } from './fields';
import { writeKey } from './outline';
import { categoriesOf, holdsNumbersAsText, writeValue } from './values';

export const ROW_BYTES = 180;
export const VALUE_BYTES = 70;
/** A digest that is too long to be shown whole is of no use but for its looks. */
const HASH = /^"(?:(?:sha|md)\d+[-:][\w+/]+|[\da-f]+)$/;
const HASH_BYTES = 20;
const MAX_DEPTH = 4;
const MAX_LEAVES = 400;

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
export function prune(
  rows: Node,
  json: Buffer,
  row: ByteRange,
  mustShow: number | undefined,
  maxBytes: number,
): string {
  const leaves: Leaf[] = [];
  const read = (
    start: number,
    end: number,
    key: string,
    node: Node | undefined,
    depth: number,
  ): Part => {
    if (!isOpener(json[start])) {
      const isHash = HASH.test(json.toString('latin1', start, Math.min(end, start + VALUE_BYTES)));
      const text = writeValue({ start, end, count: 1 }, json, isHash ? HASH_BYTES : VALUE_BYTES);
      const categories = node && categoriesOf(node.shape, json);
      const isKnown =
        /^(?:null|""|"http)/.test(text) ||
        (categories?.length === 1 && node?.shape.nulls === 0 && !NAMING.test(key));
      const isMeant = mustShow !== undefined && start <= mustShow && mustShow < end;
      if (isKnown && !isMeant) return { key };
      const isNamed = NAMING.test(key) || NAMING.test(String(node?.parent?.key));
      // A shape gives the values of categories and numbers, but only a row shows how a string reads.
      const isWords = json[start] === Byte.Quote && !(node && holdsNumbersAsText(node.shape));
      const kind = isNamed ? 0 : isWords && !categories ? 1 : 1.5;
      const leaf = {
        start,
        text,
        rank: isMeant ? -1 : kind + depth * 0.7 + text.length / 100,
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
  for (const leaf of leaves.sort((a, b) => a.rank - b.rank).slice(0, maxBytes / 6)) {
    kept.add(leaf);
    if (kept.size > 1 && utf8Bytes(write(root) ?? '') > maxBytes) kept.delete(leaf);
  }
  return write(root) ?? beginningOf(json, row);
}

export function beginningOf(json: Buffer, { start, end }: ByteRange): string {
  return clipText(
    readableJson(json.subarray(start, Math.min(end, start + ROW_BYTES * 4))),
    ROW_BYTES,
  );
}
