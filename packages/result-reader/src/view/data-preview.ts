import {
  type ByteRange,
  decodeText,
  type Entry,
  fitCount,
  fitText,
  readFromBytes,
  readUnits,
} from '@x/budget-core';
import { characterStart, INVALID, skipChildren, skipValue } from '@x/budget-core/internal';
import { toRows } from '../document/rows';
import { MAX_JSON_SHRINKAGE, MAX_PAGE_UNITS } from '../limits';
import { labels } from '../wording';
import type { Room, ViewBody } from './body';
import { type Node, type Tree, treeOf } from './fields';
import { writeOutline } from './outline';
import { Rank, rankFields } from './ranking';
import { sampleRow } from './sample-row';
import type { Shape } from './shape';

/** The essentials of a shape may take this much of the room between a view's aim and its limit. */
const ESSENTIAL_SHARE = 0.4;

/** The first view of data: the values that occur once, the shape of the rows, and one real row. */
export class DataPreview {
  readonly #json: Entry;
  readonly #tree: Tree;

  constructor(json: Entry, shape: Shape) {
    this.#json = json;
    this.#tree = treeOf(shape, json.bytes);
  }

  /** The bytes of its page tokens, by which a preview may grow. */
  get tokenBytes(): number {
    const tokens = this.#tree.nodes.filter(({ isToken }) => isToken);
    return tokens.reduce((sum, { shape }) => sum + shape.longestString, 0);
  }

  /** No view with all of the data is shorter. */
  get scalarBytes(): number {
    return this.#tree.nodes.reduce((sum, { shape }) => sum + shape.scalarBytes, 0);
  }

  /** `shownApart` is the path of a string that the view goes on to show. There are no rows then. */
  outline(room: Room, shownApart?: string): ViewBody {
    const tree = this.#tree;
    const steps = rankFields(tree, this.#json.bytes);
    const row = tree.rows && !shownApart ? sampleRow(tree.rows, this.#json) : '';
    const countUpTo = (rank: number): number =>
      steps.findLastIndex((step) => step.rank <= rank) + 1;

    const bodyOf = (count: number, hasRow: boolean): ViewBody => {
      const taken = steps.slice(0, count);
      const named = new Set(taken.map(({ node }) => node));
      const described = new Set(taken.filter(({ isDetail }) => isDetail).map(({ node }) => node));
      const shape = writeOutline(tree, this.#json.bytes, { named, described, shownApart });
      return { text: hasRow && row ? `${shape}\n${row}` : shape, shown: 0 };
    };
    const mostThatFit = (most: number, maxBytes: number, hasRow: boolean): number =>
      fitCount(Math.min(most, maxBytes), maxBytes, (count) => room.sizeOf(bodyOf(count, hasRow)));

    const first = countUpTo(Rank.BeforeRow);
    // The row gives way to the values that occur once and the root's keys, but not to a wide shape.
    if (room.sizeOf(bodyOf(first, true)) > room.maxBytes) {
      return bodyOf(mostThatFit(countUpTo(Rank.Essential), room.maxBytes, false), false);
    }
    const stretch = room.aimBytes + Math.floor((room.maxBytes - room.aimBytes) * ESSENTIAL_SHARE);
    const essential = mostThatFit(countUpTo(Rank.Essential), stretch, true);
    const hasRoom = essential === countUpTo(Rank.Essential);
    return bodyOf(
      Math.max(first, essential, hasRoom ? mostThatFit(steps.length, room.aimBytes, true) : 0),
      true,
    );
  }

  /** For a result that was not kept: after a short outline, as much of the data as there is room for. */
  onlyView(room: Room): ViewBody {
    const third = Math.max(room.maxBytes / 3, room.sizeOf({ text: '', shown: 0 }) * 2);
    const maxBytes = Math.min(third, room.maxBytes);
    const outline = this.outline({ ...room, maxBytes, aimBytes: maxBytes }).text;
    const list = this.#tree.rows?.parent;
    const path = list?.shape.items ? list.path : '.';
    const rows = this.#firstRows(path === '.' ? undefined : list, room.maxBytes);
    const withRows = (count: number): ViewBody => {
      const { columns, body } = rows.take(count);
      const title = [outline, labels.firstRows(path), columns && labels.columns(columns)];
      const text = [...title, body].filter(Boolean).join('\n');
      return path === '.' ? { text, shown: count, columns } : { text, shown: 0 };
    };
    const count = fitCount(rows.count, room.maxBytes, (shown) => room.sizeOf(withRows(shown)));
    const isEnough = count === rows.count || room.sizeOf(withRows(count)) > room.maxBytes / 2;
    if (count > 0 && isEnough && (path !== '.' || count > 1 || this.#json.layout.count === 1))
      return withRows(count);

    const { bytes } = this.#json;
    const start = decodeText(
      bytes,
      0,
      characterStart(bytes, Math.min(bytes.length, room.maxBytes)),
    ).toWellFormed();
    const withBeginning = (piece: string): ViewBody => ({
      text: `${outline}\n${labels.beginning}\n${piece}…`,
      shown: 0,
    });
    const piece = fitText(start, room.maxBytes, (text) => room.sizeOf(withBeginning(text)));
    return piece ? withBeginning(piece) : { text: outline, shown: 0 };
  }

  #firstRows(list: Node | undefined, maxBytes: number): ReturnType<typeof toRows> {
    const { bytes, layout } = this.#json;
    const sourceBytes = maxBytes * MAX_JSON_SHRINKAGE;
    if (!list) {
      const units = readFromBytes(bytes, readUnits(layout, 0, MAX_PAGE_UNITS, sourceBytes));
      return toRows(units, layout.unit, maxBytes);
    }
    const ranges: ByteRange[] = [];
    skipChildren(bytes, list.shape.start, (start) => {
      const end = skipValue(bytes, start);
      if (end - list.shape.start > sourceBytes || ranges.length === MAX_PAGE_UNITS) return INVALID;
      ranges.push({ start, end });
      return end;
    });
    return toRows({ bytes, ranges }, 'items', maxBytes);
  }
}
