// Chooses what a view shows of a JSON value. From the root down, each object gets a line with its own
// values, and shares the rest of its room among the objects and lists in it.
import { labels } from '../../wording';
import { bytesOf, type Listing, lineOf, Priority } from '../listing';
import { chooseFields, type FieldsRequest } from './choose-fields';
import {
  chooseRows,
  chooseScalars,
  countFirstRows,
  findColumnNames,
  MIN_ROW_BYTES,
} from './choose-rows';
import type { Column } from './columns';
import { describe } from './describe';
import type { Node } from './tree';

interface Context extends Omit<FieldsRequest, 'maxBytes'> {
  /** The fields that a table has shown. */
  shown?: ReadonlySet<Node>;
}

/** A branch is an object or a list inside another. Less room than this would hold little but its path. */
const MIN_BRANCH_BYTES = 110;
/** So many more are shown without room, if they hold the rows or a signal such as an error. */
const MAX_EXTRA_BRANCHES = 4;
/** An object's own values may take this share of its room, and less where most of it is rows. */
const OWN_SHARE = 0.7;
/** About what a field of rows takes, with its name and its type or range. */
const DESCRIPTION_BYTES = 32;
/** A list that is all of the data gets this many times the room of another branch. */
const ROWS_WEIGHT = 20;
/** The shares of a list's room. */
const LIST_SHARE = {
  /** A short list: the table of all its rows, and the fields that the table lacks. */
  allRows: 0.9,
  otherFields: 0.13,
  /** A long list: the description of its fields, and its first rows. */
  shape: 0.6,
  leastForRows: 0.15,
  mostForRows: 0.25,
};
/** What the counts of one field's values may take, in a list's shape and after a table. */
const COUNTS_BYTES = { shape: 260, afterTable: 40 };

/** `shownApart` is the path of a string that the view goes on to show. */
export function chooseFromData(
  root: Node,
  json: Buffer,
  maxBytes: number,
  shownApart?: string,
): Listing[] {
  const context = { json, maxValueBytes: maxBytes, priority: Priority.Main, shownApart };
  const isObject = root.fields.length > 0 && !root.members;
  const top = isObject
    ? []
    : [lineOf(`.: ${describe(root, json, maxBytes / 2)}`, Priority.Essential)];
  return [...top, ...visit(root, maxBytes - bytesOf(top), context)];
}

function visit(node: Node, maxBytes: number, context: Context): Listing[] {
  const { members } = node;
  if (members && node.isList) return visitList(node, members, maxBytes, context);
  const fields = node.fields.filter((field) => !context.shown?.has(field));
  const branches = [...fields, ...(members ? [members] : [])].filter(hasMore);
  const wanted = branches.reduce((sum, branch) => sum + needOf(branch), 0);
  const ownBytes = Math.max(maxBytes - wanted, maxBytes * OWN_SHARE * besideRows(node));
  // An object that only wraps another needs no line, since the other's path says as much.
  const isWrapper = node.fields.length === 1 && branches[0]?.fields.length && !node.isRepeated;
  const own =
    fields.length === 0 || isWrapper
      ? []
      : [chooseFields(node, fields, { ...context, maxBytes: ownBytes })];
  // A page token makes the view longer, and takes no room from the rest.
  const left = maxBytes - Math.min(ownBytes, bytesOf(own));
  return [...own, ...visitBranches(branches, left, { ...context, names: undefined })];
}

/** Every branch that there is room for gets a share, and what a small one leaves goes to the larger. */
function visitBranches(all: Node[], maxBytes: number, context: Context): Listing[] {
  const isFirst = (branch: Node): number => Number(branch.rowsShare > 0 || branch.isSignal);
  const count = Math.floor((maxBytes * Math.min(...all.map(besideRows))) / MIN_BRANCH_BYTES);
  const branches = all
    .toSorted((a, b) => isFirst(b) - isFirst(a))
    .filter((branch, index) => index < count + isFirst(branch) * MAX_EXTRA_BRANCHES);

  const weightOf = (branch: Node): number =>
    (branch.isSignal || branch.members ? 2 : 1) + ROWS_WEIGHT * branch.rowsShare ** 3;
  let weight = branches.reduce((sum, branch) => sum + weightOf(branch), 0);
  let left = maxBytes;
  const chosen = new Map<Node, Listing[]>();
  for (const branch of branches.sort((a, b) => needOf(a) / weightOf(a) - needOf(b) / weightOf(b))) {
    const share = Math.max(MIN_BRANCH_BYTES, (left * weightOf(branch)) / weight);
    const listings = visit(branch, share, context);
    chosen.set(branch, listings);
    left -= Math.min(share, bytesOf(listings));
    weight -= weightOf(branch);
  }
  return all.flatMap((branch) => chosen.get(branch) ?? []);
}

/** The share of the room that is not for the rows. It falls steeply once they are most of the data. */
function besideRows({ rowsShare }: Node): number {
  return 1 - 0.7 * rowsShare ** 2;
}

function visitList(list: Node, members: Node, maxBytes: number, context: Context): Listing[] {
  const { json } = context;
  const { count, isContainer } = members.shape;
  const mayFit = count * MIN_ROW_BYTES <= maxBytes;
  if (!isContainer) return [chooseScalars(list, json, mayFit ? maxBytes : maxBytes / 3)];

  const names = findColumnNames(list, json);
  const all = mayFit && chooseRows(list, json, count, maxBytes * LIST_SHARE.allRows, names);
  if (all) {
    const left = Math.min(maxBytes - bytesOf([all.listing]), maxBytes * LIST_SHARE.otherFields);
    const shown = fieldsIn(all.columns, members);
    const after = {
      json,
      names,
      shown,
      maxValueBytes: COUNTS_BYTES.afterTable,
      priority: Priority.Extra,
    };
    const others = left < MIN_BRANCH_BYTES && !members.isSignal ? [] : visit(members, left, after);
    const [first] = others;
    if (first) first.opening = `${labels.otherFields}\n${first.opening}`;
    return [all.listing, ...others];
  }

  const within = { ...context, names, maxValueBytes: COUNTS_BYTES.shape };
  const described = visit(members, maxBytes * LIST_SHARE.shape, within);
  const shape =
    described.length > 0
      ? described
      : [lineOf(`${members.path}: ${describe(members, json, COUNTS_BYTES.shape)}`, Priority.Main)];
  const room = Math.max(
    maxBytes * LIST_SHARE.leastForRows,
    Math.min(maxBytes - bytesOf(shape), maxBytes * LIST_SHARE.mostForRows),
  );
  const rows = countFirstRows(members, room);
  const first = rows < count && chooseRows(list, json, rows, room, names);
  return first ? [...shape, first.listing] : shape;
}

/** The fields of the rows whose values a table has. */
function fieldsIn(columns: readonly Column[], rows: Node): Set<Node> {
  const stepInto = (node: Node | undefined, step: unknown): Node | undefined =>
    step === null ? node?.members : node?.fields.find(({ key }) => key === step);
  const fieldOf = ({ steps }: Column): Node | undefined =>
    steps.slice(0, steps.findLastIndex((step) => step !== null) + 1).reduce(stepInto, rows);
  return new Set(columns.flatMap((column) => fieldOf(column) ?? []));
}

/** Whether there is more to say of a place than its parent's line does. */
function hasMore({ fields, members, isList }: Node): boolean {
  return fields.length > 0 || isList || (members !== undefined && hasMore(members));
}

/** About the bytes in which all of a place could be shown: its JSON, or a description of each field. */
function needOf({ shape, isRepeated, fields, members }: Node): number {
  if (!isRepeated) return shape.end - shape.start;
  const own = DESCRIPTION_BYTES + (members ? needOf(members) : 0);
  return fields.reduce((sum, field) => sum + needOf(field), own);
}
