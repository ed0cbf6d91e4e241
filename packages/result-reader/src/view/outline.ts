// Writes a shape as lines, each of which begins with the jq path that it describes.
import { clipText, utf8Bytes } from '@x/budget-core';
import { readableJson } from '../document/compact';
import { isIdentifier } from '../document/path';
import { labels } from '../wording';
import type { Node, Tree } from './fields';
import type { Shape } from './shape';
import { describeScalars } from './values';

/** Which fields are named, and which of those described. */
export interface Selection {
  named: ReadonlySet<Node>;
  described: ReadonlySet<Node>;
  /** A string that the view shows by itself, so that its size is enough here. */
  shownApart?: string | undefined;
}

const MAX_KEY_BYTES = 60;
const MAX_PATH_BYTES = 200;
const MAX_KEY_LIST_BYTES = 160;
/** An object that takes no more than this stays on its parent's line. */
const MAX_INLINE_BYTES = 110;
const VALUE_BYTES = 100;
const SIGNAL_BYTES = 300;

export function writeOutline({ root, rows }: Tree, json: Buffer, selection: Selection): string {
  const { text, below } = new Outliner(json, rows, selection).describe(root, true);
  return [`.: ${text}`, ...below].join('\n');
}

export function writeKey(key: string | number): string {
  const name = clipText(String(key).toWellFormed(), MAX_KEY_BYTES);
  return isIdentifier(name) ? name : JSON.stringify(name);
}

/** A description, and the lines that belong under the one that it stands on. */
interface Description {
  text: string;
  below: string[];
}

class Outliner {
  readonly #json: Buffer;
  readonly #rows: Node | undefined;
  readonly #selection: Selection;

  constructor(json: Buffer, rows: Node | undefined, selection: Selection) {
    this.#rows = rows;
    this.#json = json;
    this.#selection = selection;
  }

  describe(node: Node, startsLine: boolean): Description {
    const { shape } = node;
    const json = this.#json;
    if (node.isLiteral) {
      return { text: readableJson(json.subarray(shape.start, shape.end)), below: [] };
    }
    if (node.path === this.#selection.shownApart) {
      return { text: labels.longString(shape.longestString), below: [] };
    }
    const containers = [
      shape.objects > 0 && (shape.values ? this.#map(node) : this.#object(node, startsLine)),
      shape.arrays > 0 && this.#array(node),
    ].filter((found) => found !== false);
    const valueBytes = node.isToken
      ? Infinity
      : node.isSignal || typeof node.key === 'number'
        ? SIGNAL_BYTES
        : VALUE_BYTES;
    const isNullable = shape.nulls > 0 && shape.nulls < shape.count;
    const nested = containers.map(({ text }) =>
      isNullable && text.includes(' of ') ? `(${text})` : text,
    );
    // A stray string among records would be overlooked at the end of their long description.
    const types = [
      ...describeScalars(shape, json, valueBytes),
      ...nested,
      shape.nulls > 0 && (isNullable ? `null×${shape.nulls}` : 'null'),
    ];
    return {
      text: types.filter(Boolean).join('|'),
      below: containers.flatMap(({ below }) => below),
    };
  }

  #object(node: Node, startsLine: boolean): Description {
    const { named, described } = this.#selection;
    const { shape, fields } = node;
    const shown = fields.filter((field) => named.has(field));
    if (shown.length === 0 && !(startsLine && fields.length > 0)) {
      return { text: shape.maxLength === 0 && lengthOf(shape) ? '{}' : '{…}', below: [] };
    }
    const below: string[] = [];
    const members = shown.map((field) => {
      const key = writeKey(field.key as string);
      if (!described.has(field)) return key;
      const inner = this.describe(field, false);
      below.push(...inner.below);
      const isRare = field.shape.count < shape.objects;
      return `${key}:${inner.text}${isRare ? labels.presence(field.shape.count, shape.objects) : ''}`;
    });
    const hidden = fields.filter((field) => !named.has(field));
    const nulls = hidden.filter(
      (field) => field.isRepeated && field.shape.nulls === field.shape.count,
    ).length;
    if (hidden.length > nulls) members.push(labels.moreFields(hidden.length - nulls));
    if (nulls > 0) members.push(labels.alwaysNull(nulls));

    const text = `{${members.join(', ')}}`;
    if (startsLine || (utf8Bytes(text) <= MAX_INLINE_BYTES && below.length === 0))
      return { text, below };
    return { text: '{…}', below: [lineOf(node, text), ...below] };
  }

  #array(node: Node): Description {
    const length = lengthOf(node.shape);
    if (length === '0') return { text: '[]', below: [] };
    const text = `array${length && `(${length})`}`;
    // Only blocks and tuples have their items as fields.
    const items = node.shape.objects === 0 ? node.fields : [];
    if (items.length > 0 && node.parent) return this.#tuple(items);
    if (items.length > 0) return { text, below: items.flatMap((block) => this.#linesOf(block)) };
    return this.#withMembers(
      text,
      node.inner.find(({ shape }) => shape === node.shape.items),
    );
  }

  #tuple(columns: Node[]): Description {
    const { named, described } = this.#selection;
    const shown = columns.filter(
      (column) => named.has(column) || column.shape.nulls === column.shape.count,
    );
    const parts = shown.map((column) =>
      described.has(column) ? this.describe(column, false) : { text: '…', below: [] },
    );
    const members = parts.map(({ text }, index) => `${shown[index]?.key}:${text}`);
    if (shown.length < columns.length)
      members.push(labels.moreFields(columns.length - shown.length));
    return { text: `[${members.join(', ')}]`, below: parts.flatMap(({ below }) => below) };
  }

  #map(node: Node): Description {
    const { shape } = node;
    const keys = [...shape.fields.keys()].map((key) =>
      JSON.stringify(clipText(String(key).toWellFormed(), MAX_KEY_BYTES)),
    );
    // The keys of a small map are what a query selects by. A first key is often a special one.
    const maxBytes = MAX_KEY_LIST_BYTES * (!node.parent || node === this.#rows?.parent ? 3 : 1);
    const isWhole =
      shape.objects === 1 && keys.length === shape.maxLength && utf8Bytes(keys.join()) <= maxBytes;
    const text = labels.map(
      lengthOf(shape),
      isWhole ? keys.join(',') : (keys[1] ?? keys[0] ?? ''),
      isWhole,
    );
    return this.#withMembers(
      text,
      node.inner.find((inner) => inner.shape === shape.values),
    );
  }

  /** Scalars are described on the spot, and containers on a line with their own path. */
  #withMembers(text: string, members: Node | undefined): Description {
    if (!members) return { text, below: [] };
    const { shape } = members;
    const isFlat = shape.objects === 0 && shape.fields.size === 0 && !shape.items?.isContainer;
    if (isFlat) {
      const { text: type } = this.describe(members, false);
      return { text: `${text} of ${type.includes('|') ? `(${type})` : type}`, below: [] };
    }
    const isShown = this.#selection.named.has(members) || members.fields.length === 0;
    return isShown
      ? { text, below: this.#linesOf(members) }
      : { text: `${text} of {…}`, below: [] };
  }

  #linesOf(node: Node): string[] {
    const { text, below } = this.describe(node, true);
    return [lineOf(node, text), ...below];
  }
}

function lineOf({ path }: Node, text: string): string {
  return `${clipText(path.toWellFormed(), MAX_PATH_BYTES)}: ${text}`;
}

/** Empty where the survey did not go, or where arrays and objects share one path. */
function lengthOf({ minLength, maxLength, arrays, objects }: Shape): string {
  if (minLength > maxLength || (arrays > 0 && objects > 0)) return '';
  return minLength === maxLength ? String(minLength) : `${minLength}..${maxLength}`;
}
