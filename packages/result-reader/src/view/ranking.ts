// The order in which fields enter a view: first by name, and then with their description.
import { NAMING, type Node, type Tree } from './fields';
import { type Category, categoriesOf, holdsNumbersAsText, isLongList } from './values';

export interface Addition {
  node: Node;
  isDetail: boolean;
  rank: number;
}

/** Lower is sooner. Each level of nesting costs {@link LEVEL}, so shallow comes before deep. */
export enum Rank {
  Token = 0,
  Signal = 10,
  RootValue = 15,
  RootName = 20,
  RootContainer = 25,
  /** In a small object near the root, such as `pageInfo` or `metadata`. */
  NearValue = 26,
  /** Up to here, all goes before the real row. */
  BeforeRow = 39,
  RowName = 40,
  /** Without it, a query would be wrong and not merely late. */
  RowWarning = 41,
  RootList = 42,
  RowCategory = 43,
  /** In a table of figures, the ranges take the place of a long list of values. */
  ColumnRange = 48,
  /** Up to here, a view may pass its aim. The rest goes in only while it stays short. */
  Essential = 50,
  RowContainer = 50.5,
  RowRange = 54,
  LongList = 54.5,
  FarName = 55,
  RootText = 56,
  RowType = 64,
  FarValue = 65,
  RootFiller = 70,
  Filler = 90,
}

/** What the fields of one kind of row say about each other. */
interface Siblings {
  prefersRanges: boolean;
  /** Those far back in a wide row. */
  late: ReadonlySet<Node>;
}

const LEVEL = 11;
/** What a field loses for being rare, far back in a wide row, a link, or in a lesser list. */
const DEMOTION = 12;
const FIRST_FIELDS = 20;
const SMALL_OBJECT_FIELDS = 8;
const BULKY_BYTES = 200;
const MANY_CATEGORIES = 8;
/** A table is one of figures if this share of its columns hold numbers. */
const MIN_FIGURE_SHARE = 1 / 3;

/** Keys by which records are usually counted. */
export const SORTING: RegExp =
  /(?:action|type|status|state|level|kind|category|event|phase|result|conclusion|severity)$/i;

/** Times and hashes repeat too, but their counts answer nothing. */
const OPAQUE = /\d{4}-\d\d-\d\dT|[\da-f]{16}|^"http/;

export function rankFields(tree: Tree, json: Buffer): Addition[] {
  const ranks = new Map<Node, [name: number, detail: number]>();
  const siblingsIn = new Map(
    tree.nodes
      .filter(({ isRepeated, fields }) => isRepeated && fields.length > 0)
      .map((node) => [node, judgeSiblings(node, json)]),
  );
  // Children come first, since nothing is shown without the way to it.
  for (const node of tree.nodes.toReversed()) {
    const own =
      node.key === undefined
        ? [Infinity, Infinity]
        : rankOf(node, tree.rows, json, siblingsIn.get(node.parent as Node));
    const children = [...node.fields, ...node.inner].map(
      (child) => ranks.get(child)?.[0] ?? Infinity,
    );
    const detail = Math.min(own[1] as number, ...children);
    ranks.set(node, [Math.min(own[0] as number, detail), detail]);
  }
  return tree.nodes
    .flatMap((node) =>
      (ranks.get(node) ?? []).map((rank, index) => ({ node, isDetail: index === 1, rank })),
    )
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank);
}

function rankOf(
  field: Node,
  rows: Node | undefined,
  json: Buffer,
  among: Siblings | undefined,
): [name: number, detail: number] {
  let depth = 0;
  let top = field.parent as Node;
  // Depth counts from a row, or from the envelope around the rows, however deep that lies.
  for (
    ;
    top.parent && (top.isRepeated ? top.parent.isRepeated : !leadsTo(top, rows));
    top = top.parent
  ) {
    if (top.key !== undefined) depth++;
  }
  if (field.isToken) return [Rank.Token, Rank.Token];
  if (
    field.isSignal &&
    depth <= 3 &&
    (!field.isRepeated || field.shape.count - field.shape.nulls <= 3)
  ) {
    return [Rank.Signal + depth, Rank.Signal + depth];
  }
  if (!among) return rankSingle(field, depth, rows);
  const [name, detail] = rankInRows(field, among, json);
  // A list in each row that has many times as many members, such as a file's findings, is rows too.
  const isBulk = rows !== undefined && field.shape.count > rows.shape.count * 4 && depth === 1;
  const later = isBulk ? LEVEL / 2 : depth * LEVEL + (top === rows ? 0 : DEMOTION);
  // A list of about the size of the rows is as likely to be queried, and a query needs its names.
  const isPeer = depth === 0 && top.shape.count * 4 > (rows?.shape.count ?? Infinity);
  return [name + (isPeer ? Math.min(later, 1) : later), detail + later];
}

function rankSingle(field: Node, depth: number, rows: Node | undefined): [number, number] {
  const { shape, parent, key } = field;
  const isFiller = shape.nulls + shape.links > 0;
  const isBulky = shape.longestString > BULKY_BYTES;
  if (depth === 0) {
    const isList = shape.arrays > 0 || shape.values !== undefined;
    const container = isList && !leadsTo(field, rows) ? Rank.RootList : Rank.RootContainer;
    const value = isBulky ? Rank.RootText : shape.isContainer ? container : Rank.RootValue;
    return [Rank.RootName, isFiller ? Rank.RootFiller : value];
  }
  const later = depth * LEVEL;
  if (isFiller) return [Rank.Filler + later, Rank.Filler + later];
  const isNear =
    (parent as Node).fields.length <= SMALL_OBJECT_FIELDS && shape.longestString <= BULKY_BYTES / 4;
  // The smaller its object, the sooner that is whole.
  const near = Rank.NearValue + later + (parent as Node).fields.length * 1.5;
  if (isNear && !shape.isContainer) return [near, near];
  if (NAMING.test(String(key))) return [Rank.RowName + later, Rank.RowName + later];
  return [Rank.FarName + later - LEVEL, (shape.isContainer ? Rank.FarName : Rank.FarValue) + later];
}

function rankInRows(
  field: Node,
  { prefersRanges, late }: Siblings,
  json: Buffer,
): [number, number] {
  const { shape } = field;
  const parent = field.parent as Node;
  if (shape.nulls === shape.count) return [Infinity, Infinity];
  const categories = categoriesOf(shape, json) ?? [];
  const isSplit =
    categories.length > 1 &&
    (categories.length <= MANY_CATEGORIES ||
      SORTING.test(String(field.key)) ||
      isSkewed(categories, shape.count));
  const isTelling = isSplit && !OPAQUE.test(categories[0]?.text ?? '');
  const isUneven = shape.nulls > 0 || shape.count < parent.shape.objects;
  const hasRange =
    shape.numbers > 0 ||
    isUneven ||
    (categories.length > 0 && !OPAQUE.test(categories[0]?.text ?? ''));
  const range = prefersRanges && shape.numbers > 0 ? Rank.ColumnRange : Rank.RowRange;
  const plain = shape.isContainer ? Rank.RowContainer : hasRange ? range : Rank.RowType;
  const list = prefersRanges && isLongList(shape, json) ? Rank.LongList : Rank.RowCategory;

  const isLink = shape.links > 0 && shape.links + shape.nulls === shape.count;
  const isRare = shape.count * 20 < parent.shape.objects;
  const later = DEMOTION * (Number(late.has(field)) + Number(isRare) + 3 * Number(isLink));
  return [
    Rank.RowName + later,
    (holdsNumbersAsText(shape) ? Rank.RowWarning : isTelling ? list : plain) + later,
  ];
}

function judgeSiblings(parent: Node, json: Buffer): Siblings {
  const shown = parent.fields.filter(({ shape }) => shape.nulls + shape.links < shape.count);
  return {
    prefersRanges: hasListAmongFigures(parent, json),
    late: new Set(shown.slice(FIRST_FIELDS)),
  };
}

/** Whether flat rows have many columns of numbers, and a long list that would crowd out their ranges. */
function hasListAmongFigures({ fields }: Node, json: Buffer): boolean {
  if (fields.length > FIRST_FIELDS || fields.some(({ shape }) => shape.isContainer)) return false;
  const figures = fields.filter(({ shape }) => shape.numbers > 0);
  return (
    figures.length >= fields.length * MIN_FIGURE_SHARE &&
    fields.some(({ key, shape }) => !SORTING.test(String(key)) && isLongList(shape, json))
  );
}

/** Whether one value is far commoner than its share, and so worth naming. */
function isSkewed(categories: readonly Category[], count: number): boolean {
  return (categories[0]?.count ?? 0) * 4 > count;
}

function leadsTo(node: Node, target: Node | undefined): boolean {
  return target !== undefined && (target === node || leadsTo(node, target.parent));
}
