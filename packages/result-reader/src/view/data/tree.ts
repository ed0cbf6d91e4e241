// The places in a value's shape, with what each one is: repeated or not, a page token, a sign of trouble.
import { utf8Bytes } from '@x/budget-core';
import { dataViewOf } from '../../byte-sink';
import { readableJson } from '../../document/compact';
import { extendPath } from '../../path';
import { looksLikeMap, type Shape } from './shape';

/** A field, the items of an array, the values of a map, or the root. */
export interface Node {
  key: string | number | undefined;
  path: string;
  shape: Shape;
  parent: Node | undefined;
  /** Its items or its values, if it is an array or a map that has any. */
  members: Node | undefined;
  fields: Node[];
  /** It lies in an array or a map with several members. */
  isRepeated: boolean;
  /** It is an array or a map with several members, and lies in no other. */
  isList: boolean;
  /** Its JSON, if it is an array or an object that occurs once and says the most as it is. */
  literal: string | undefined;
  /** If it is the value's main list or holds it: the share of the value's bytes that the list has. Otherwise 0. */
  rowsShare: number;
  /** A page token, which is of no use unless it is whole. */
  isToken: boolean;
  /** It says how the call went, as a total, a flag or an error does, or it holds a field that does. */
  isSignal: boolean;
}

const MAX_NODES = 3000;
const MAX_TOKEN_BYTES = 8000;
const MAX_LITERAL_BYTES = 160;
/** A field of rows is a sign of trouble only if so few have it that its values can be shown. */
const MAX_SIGNALS_IN_ROWS = 3;

// The words in which APIs commonly speak of paging and of failure.
const TOKEN =
  /cursor|marker$|^(?:next|after)$|(?:next|page|continu|sync|scroll).*(?:token|id|link|url|page|key)|continuation/i;
const SIGNAL =
  /error|warn|fail|message|trunc|incomplete|partial|total|more|next|^is_?last|^(?:count|status|success|ok|code|reason)$|^pag(?:e|ination|ing)/i;
const TROUBLE = /error|warn|fail|exception/i;

/** The root of the tree. It tells maps from records on the way, so it changes `shape`. */
export function treeOf(shape: Shape, json: Buffer): Node {
  const root = nodeOf(shape, json, undefined);
  const nodes = [root];
  for (const node of nodes) {
    if (nodes.length > MAX_NODES) break;
    if (node.literal) continue;
    if (looksLikeMap(node.shape)) node.shape.collapse(dataViewOf(json));
    const { values, items, fields } = node.shape;
    const members = values ?? items;
    if (members) node.members = nodeOf(members, json, node);
    node.isList = !node.isRepeated && node.members?.isRepeated === true;
    if (!values) node.fields = [...fields].map(([key, field]) => nodeOf(field, json, node, key));
    nodes.push(...(node.members ? [node.members] : []), ...node.fields);
  }
  const list = findMainList(nodes);
  for (let node = list; list && node; node = node.parent)
    node.rowsShare = bytesOf(list) / bytesOf(root);
  for (const node of nodes.filter(isSignal)) {
    node.isToken = !node.isRepeated && TOKEN.test(String(node.key)) && isShortString(node.shape);
    for (let at: Node | undefined = node; at; at = at.parent) at.isSignal = true;
  }
  return root;
}

function nodeOf(shape: Shape, json: Buffer, parent: Node | undefined, key?: string | number): Node {
  const isRepeated =
    parent !== undefined && (parent.isRepeated || (key === undefined && shape.count > 1));
  // The only item of an array gets its index, so that its path can be passed to a tool.
  const step = key ?? (isRepeated || parent?.shape.values ? undefined : 0);
  const path = parent && (step === undefined ? `${parent.path}[]` : extendPath(parent.path, step));
  const { start, end } = shape;
  const isSmall = !isRepeated && shape.isContainer && end - start <= MAX_LITERAL_BYTES * 4;
  const text = isSmall && end > start ? readableJson(json.subarray(start, end)) : undefined;
  return {
    key,
    path: path ?? '.',
    shape,
    parent,
    members: undefined,
    fields: [],
    isRepeated,
    isList: false,
    literal: text && utf8Bytes(text) <= MAX_LITERAL_BYTES ? text : undefined,
    rowsShare: 0,
    isToken: false,
    isSignal: false,
  };
}

/** The largest list, if it is over a quarter of the value. Records weigh four times as much as scalars. */
function findMainList(nodes: readonly Node[]): Node | undefined {
  const weigh = (list: Node): number => bytesOf(list) * (list.members?.shape.isContainer ? 4 : 1);
  const [list] = nodes.filter(({ isList }) => isList).sort((a, b) => weigh(b) - weigh(a));
  return list && bytesOf(list) * 4 > bytesOf(nodes[0] as Node) ? list : undefined;
}

/** A field that says how the call went stands at the top or beside the rows, or in an object there. */
function isSignal({ key, shape, parent, isRepeated }: Node): boolean {
  if (typeof key !== 'string') return false;
  const values = shape.count - shape.nulls;
  if (isRepeated) return values > 0 && values <= MAX_SIGNALS_IN_ROWS && TROUBLE.test(key);
  const isNear = [parent, parent?.parent].some((at) => at && (at.rowsShare > 0 || !at.parent));
  return (isNear || TROUBLE.test(parent?.path ?? '')) && (SIGNAL.test(key) || TOKEN.test(key));
}

function bytesOf({ shape }: Node): number {
  return shape.end - shape.start;
}

function isShortString({ strings, longestString }: Shape): boolean {
  return strings === 1 && longestString < MAX_TOKEN_BYTES;
}
