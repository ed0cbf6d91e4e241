import {
  type ByteRange,
  decodeText,
  type Entry,
  fitCount,
  fitText,
  readFromBytes,
  readUnits,
} from '@x/budget-core';
import { INVALID, skipChildren, skipValue } from '@x/budget-core/internal';
import { extendPath } from '../document/path';
import { type Rows, toRows } from '../document/rows';
import { isBlocks, storedJson } from '../formats/stored';
import { MAX_JSON_SHRINKAGE, MAX_REPLY_LINES } from '../limits';
import { labels } from '../wording';
import type { Room, ViewBody } from './body';
import { type Detail, outline } from './outline';
import { type Shape, surveyShape } from './shape';

/** A few rows show what values look like. More would be paid for by every call. */
const PREVIEW_ROWS = 3;

/** The shape and the first rows. The shape comes first, because a query is written from it. */
export function jsonBody(entry: Entry, room: Room): ViewBody {
  const document = storedJson(entry) as Entry;
  const root = surveyShape(document, isBlocks(entry.layout));
  const { path, rows } = firstRows(document, root, room);
  const { fieldCount, write } = outline(root);
  const heading = labels.shape(entry.layout.format === 'jsonl');
  const shapeOnly = (fields: number, detail: Detail): ViewBody => ({
    text: `${heading}\n${write(fields, detail)}`,
    shown: 0,
  });

  const shape = shapeOnly(fieldCount, 'values').text;
  const withRows = (count: number): ViewBody => {
    const { columns, body } = rows.take(count);
    if (path === '.') {
      const rowsTitle = columns ? labels.firstRowsAsColumns : labels.firstRows(path);
      const title = document.layout.unit === 'keys' ? labels.firstKeys : rowsTitle;
      return { text: `${shape}\n${title}\n${body}`, shown: count, columns };
    }
    const lines = columns ? `${labels.columns(columns)}\n${body}` : body;
    return { text: `${shape}\n${labels.firstRows(path)}\n${lines}`, shown: 0 };
  };
  const rowCount = fitCount(rows.count, room.maxBytes, (count) => room.sizeOf(withRows(count)));
  const best = withRows(rowCount);
  if (rowCount > 0 && !(room.isOnlyView && room.sizeOf(best) < room.maxBytes / 2)) return best;

  const described = (['examples', 'values'] as const)
    .map((detail) => shapeOnly(fieldCount, detail))
    .find((body) => room.sizeOf(body) <= room.maxBytes);
  if (described) return room.isOnlyView ? withBeginning(described, document, room) : described;
  const fields = fitCount(fieldCount, room.maxBytes, (count) =>
    room.sizeOf(shapeOnly(count, 'types')),
  );
  return shapeOnly(fields, 'types');
}

/** The rows of the array that makes up most of the document, or else of the document itself. */
function firstRows(document: Entry, root: Shape, room: Room): { path: string; rows: Rows } {
  const { bytes, layout } = document;
  const limit = room.isOnlyView ? MAX_REPLY_LINES : PREVIEW_ROWS;
  const sourceBytes = room.maxBytes * MAX_JSON_SHRINKAGE;
  const main = findMainArray(root, '.', bytes.length / 2);
  if (!main || main.path === '.') {
    const units = readFromBytes(bytes, readUnits(layout, 0, limit, sourceBytes));
    return { path: '.', rows: toRows(units, layout.unit, room.maxBytes) };
  }

  const near = bytes.subarray(main.start, main.start + sourceBytes);
  const ranges: ByteRange[] = [];
  skipChildren(near, 0, (start) => {
    const end = skipValue(near, start);
    // A number that reaches the edge may go on beyond it.
    if (end === INVALID || end === near.length || ranges.length === limit) return INVALID;
    ranges.push({ start, end });
    return end;
  });
  return { path: main.path, rows: toRows({ bytes: near, ranges }, 'items', room.maxBytes) };
}

function findMainArray(
  shape: Shape,
  path: string,
  minBytes: number,
): { path: string; start: number } | undefined {
  if (shape.items) return { path, start: shape.start };
  const [key, field] =
    [...shape.fields].find(([, { count, start, end }]) => count === 1 && end - start > minBytes) ??
    [];
  return key !== undefined && field
    ? findMainArray(field, extendPath(path, key), minBytes)
    : undefined;
}

function withBeginning(shape: ViewBody, { bytes }: Entry, room: Room): ViewBody {
  const bodyOf = (piece: string): ViewBody => ({
    text: `${shape.text}\n${labels.beginning}\n${piece}…`,
    shown: 0,
  });
  const start = decodeText(bytes, 0, Math.min(bytes.length, room.maxBytes));
  const piece = fitText(start, room.maxBytes, (text) => room.sizeOf(bodyOf(text)));
  return piece ? bodyOf(piece) : shape;
}
