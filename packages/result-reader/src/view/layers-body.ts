import {
  clipText,
  decodeText,
  type Entry,
  fitCount,
  readFromBytes,
  readUnits,
  utf8Bytes,
} from '@x/budget-core';
import { isOpener, rootStart } from '@x/budget-core/internal';
import { compactJson, mendJson } from '../document/compact';
import { formatPath } from '../document/path';
import { toRows } from '../document/rows';
import { TEXT_FORMATS } from '../formats/index';
import { storedJson } from '../formats/stored';
import { cleanText } from '../formats/terminal';
import { MAX_JSON_SHRINKAGE, MAX_PAGE_UNITS } from '../limits';
import { labels } from '../wording';
import type { Room, ViewBody } from './body';
import { endsBody } from './ends';
import type { Layer } from './layers';

/** A body for the innermost layer, with the name of its format if that was found on the way. */
export type NamedBody = ViewBody & { format?: string | undefined };

/** The last lines of a text that fills its reply: enough for a conclusion, and paid for twice. */
const LAST_LINES_SHARE = 0.04;

/** The ends of a long text only say what it is, and a search must follow. They take this much of the aim. */
const ENDS_SHARE = 0.75;

/** Compact rows can be this many times as long as the same rows under `columns`. */
const MAX_COLUMN_SHRINKAGE = 4;

/** Puts the outer layers and the frames around what `show` makes of the innermost layer. */
export function surround(
  layers: readonly Layer[],
  room: Room,
  show: (layer: Layer, room: Room) => NamedBody | undefined,
): NamedBody | undefined {
  const [layer, ...inner] = layers as [Layer, ...Layer[]];
  const { frame, guard } = layer.document;
  const emptyBytes = room.sizeOf({ text: '', shown: 0 });
  const clip = (text = ''): string => clipText(text, (room.maxBytes - emptyBytes) * 0.7);
  // A guard goes around the whole reply. A bare fence says nothing that the format does not.
  const isSaid = guard !== undefined || /^(?:```|~~~)\w*$/.test(frame?.before ?? '');
  const after = (isSaid && !/\w/.test(frame?.after ?? '')) || guard ? '' : clip(frame?.after);
  const before = [isSaid ? '' : clip(frame?.before)];
  if (inner[0] && layer.data) {
    const path = formatPath(inner[0].steps);
    const share = emptyBytes + (Math.min(room.maxBytes, 1500) - emptyBytes) * 0.4;
    const local = formatPath(inner[0].steps.slice(layer.steps.length));
    const siblings = layer.data.outline({ ...room, maxBytes: share, aimBytes: share }, local);
    before.push(siblings.text, labels.textAt(clipText(path.toWellFormed(), 200)));
  }
  const wrap = (body: NamedBody): NamedBody => ({
    ...body,
    text: [...before, body.text, after]
      .filter((part, index) => part || index === before.length)
      .join('\n'),
  });
  const added = room.sizeOf(wrap({ text: '', shown: 0 })) - emptyBytes;
  const aimBytes = Math.min(room.maxBytes, room.aimBytes + Math.floor(added / 2));
  const within = { ...room, aimBytes, sizeOf: (body: ViewBody) => room.sizeOf(wrap(body)) };
  const body = inner.length > 0 ? surround(inner, within, show) : show(layer, within);
  return body && wrap(body);
}

/** The short view of a result that was kept. */
export function preview({ document, data }: Layer, room: Room): NamedBody {
  if (data) return data.outline(room);
  const text = cleanText(document.units.bytes);
  const { count } = document.units.layout;
  if (text.length < room.maxBytes) return endsBody(text, count, room);
  for (const format of TEXT_FORMATS) {
    const named = (body: ViewBody): NamedBody => ({ ...body, format: format.name });
    const sizeOf = (body: ViewBody): number => room.sizeOf(named(body));
    const body = format.read(text)?.preview({ ...room, sizeOf });
    if (body && sizeOf(body) <= room.maxBytes) return named(body);
  }
  const emptyBytes = room.sizeOf({ text: '', shown: 0 });
  const aimBytes = emptyBytes + Math.floor((room.aimBytes - emptyBytes) * ENDS_SHARE);
  return endsBody(text, count, { ...room, aimBytes });
}

/** All that will ever be seen of a result that was not kept. */
export function onlyView({ document, data }: Layer, room: Room): NamedBody {
  const { bytes, layout } = document.units;
  return data ? data.onlyView(room) : endsBody(cleanText(bytes), layout.count, room);
}

/** For what is only just over the budget: all of it, or so much that one more call finishes it. */
export function fullView({ document, data }: Layer, room: Room): NamedBody | undefined {
  const { units } = document;
  if (units.byteLength > room.maxBytes * MAX_JSON_SHRINKAGE) return undefined;
  if (data && data.scalarBytes > room.maxBytes * 2) return undefined;
  if (data) return fullData(storedJson(units) as Entry, room);
  const text = cleanText(units.bytes);
  if (text.length > room.maxBytes * 2) return undefined;
  const body = endsBody(text, units.layout.count, room, LAST_LINES_SHARE);
  return body.shown === units.layout.count || units.byteLength <= room.maxBytes * 2
    ? body
    : undefined;
}

function fullData({ bytes, layout }: Entry, room: Room): ViewBody | undefined {
  const source = compactJson(bytes.subarray(rootStart(bytes)));
  if (source.length > room.maxBytes * MAX_COLUMN_SHRINKAGE) return undefined;
  const compact = mendJson(decodeText(source));
  const whole = { text: compact, shown: layout.count };
  if (compact.length <= room.maxBytes && room.sizeOf(whole) <= room.maxBytes) return whole;

  const units = readFromBytes(bytes, readUnits(layout, 0, MAX_PAGE_UNITS, Infinity));
  const rows = toRows(units, layout.unit, room.maxBytes);
  const bodyOf = (shown: number): ViewBody => {
    const { columns, body } = rows.take(shown);
    return { text: body, shown, columns };
  };
  const shown = fitCount(rows.count, room.maxBytes, (count) => room.sizeOf(bodyOf(count)));
  // A list of ids has no shape to query by. Like a text, it is there to be read.
  const isPlainList =
    layout.unit === 'items' && units.ranges.every(({ start }) => !isOpener(units.bytes[start]));
  const isWorthFilling = isPlainList && utf8Bytes(compact) <= room.maxBytes * 2;
  return shown === layout.count || (shown > 0 && isWorthFilling) ? bodyOf(shown) : undefined;
}
