// The places in a shape, with what each one is: repeated or not, a page token, a sign of trouble.
import { extendPath } from '../document/path';
import { looksLikeMap, type Shape } from './shape';
import { viewOf } from './token-table';
import { isShortList } from './values';

/** A field, the items of an array, the values of a map, or the root. */
export interface Node {
  key: string | number | undefined;
  path: string;
  shape: Shape;
  parent: Node | undefined;
  /** The items or values, if it has any. */
  inner: Node[];
  fields: Node[];
  /** It lies in an array or a map with several members. */
  isRepeated: boolean;
  /** A page token, which is of no use unless it is whole. */
  isToken: boolean;
  /** It is, or lies in, a field that says how the call went. */
  isSignal: boolean;
  /** An array that says the most as it is. */
  isLiteral: boolean;
}

export interface Tree {
  root: Node;
  /** Each parent before its children. */
  nodes: Node[];
  /** The members of the array or map that is the bulk of the data. */
  rows: Node | undefined;
}

const MAX_NODES = 3000;
const MAX_WORD_CHARS = 20;
/** Numbers that all have twelve digits or more. */
const MIN_ID_OR_TIME = 1e11;
const MAX_TOKEN_BYTES = 8000;
/** A field of rows is a signal only if so few have it that its values can be shown. */
const MAX_SIGNALS_IN_ROWS = 3;

const TOKEN =
  /cursor|marker$|^(?:next|after)$|(?:next|page|continu|sync|scroll).*(?:token|id|link|url|page|key)|continuation/i;
const SIGNAL =
  /error|warn|fail|message|trunc|incomplete|partial|total|more|next|^is_?last|^(?:count|status|success|ok|code|reason)$|^pag(?:e|ination|ing)/i;
const TROUBLE = /error|warn|fail|exception/i;

/** Keys that usually say which record this is. */
export const NAMING: RegExp =
  /^(?:id|key|name|title|summary|login|number|subject|label|path|file_?(?:path|name)|ref|state|version|latest)$/i;

/** The last word of a key whose values name or place a thing. Databases join `id` on, as in `relid`. */
const LABEL =
  /^(?:(?!(?:un|pre)?paid|(?:in)?valid|aid|bid|mid|grid|liquid|fluid|solid|acid)\w*id|code|key|index|idx|position|order|rank|port|mode|version|year|month|zip|timestamp|at|lat|lng|lon|latitude|longitude|line|column)$/i;

export function isLabel(key: string): boolean {
  return LABEL.test(/(?:[A-Z]?[a-z]+|[A-Z]+)$/.exec(key.slice(-MAX_WORD_CHARS))?.[0] ?? '');
}

/** Whether most rows have the field, and it says how much there is of something. */
export function isMeasure({ key, shape }: Node, rows: Node): boolean {
  const { numbers, numeric, strings, empty, least } = shape;
  return (
    key !== undefined &&
    (numbers + numeric) * 2 > rows.shape.count &&
    // A string such as "1,200" or "5 GB" may be more than any of the numbers.
    strings === numeric + empty &&
    (least?.number ?? 0) < MIN_ID_OR_TIME &&
    !isLabel(String(key))
  );
}

/** Tells maps from records on the way, so it changes `shape`. */
export function treeOf(shape: Shape, json: Buffer): Tree {
  const root = nodeOf(shape, json, undefined);
  const nodes = [root];
  for (const node of nodes) {
    if (nodes.length > MAX_NODES) break;
    if (node.isLiteral) continue;
    if (looksLikeMap(node.shape)) node.shape.collapse(viewOf(json));
    const { items, values, fields } = node.shape;
    node.inner = [items, values].flatMap((inner) => (inner ? [nodeOf(inner, json, node)] : []));
    if (!values) node.fields = [...fields].map(([key, field]) => nodeOf(field, json, node, key));
    nodes.push(...node.inner, ...node.fields);
  }
  return { root, nodes, rows: findRows(nodes) };
}

function nodeOf(shape: Shape, json: Buffer, parent: Node | undefined, key?: string | number): Node {
  const name = String(key ?? '');
  const isRepeated =
    parent !== undefined && (parent.isRepeated || (key === undefined && shape.count > 1));
  const isInTrouble = parent?.isSignal === true && TROUBLE.test(parent.path);
  const isSeldom = shape.count - shape.nulls <= MAX_SIGNALS_IN_ROWS && shape.nulls < shape.count;
  const isSignal = isInTrouble || (isRepeated ? isSeldom && TROUBLE.test(name) : SIGNAL.test(name));
  const path = parent && (key === undefined ? `${parent.path}[]` : extendPath(parent.path, key));
  return {
    key,
    path: path ?? '.',
    shape,
    parent,
    inner: [],
    fields: [],
    isRepeated,
    isToken:
      !isRepeated &&
      shape.strings === 1 &&
      shape.longestString < MAX_TOKEN_BYTES &&
      TOKEN.test(name),
    isSignal,
    isLiteral: isShortList(shape, json, isSignal),
  };
}

/** Records go before a longer list of scalars. What is small beside the whole is not its rows. */
function findRows(nodes: readonly Node[]): Node | undefined {
  const bytesOf = (node: Node | undefined): number =>
    node ? node.shape.end - node.shape.start : 0;
  const weigh = (node: Node): number => bytesOf(node.parent) * (node.shape.isContainer ? 4 : 1);
  const lists = nodes.filter((node) => node.isRepeated && node.parent?.isRepeated === false);
  const rows = lists.sort((a, b) => weigh(b) - weigh(a))[0];
  return rows && bytesOf(rows.parent) * 4 > bytesOf(nodes[0]) ? rows : undefined;
}
