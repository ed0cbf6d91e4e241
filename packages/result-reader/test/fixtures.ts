import { blocksLayout } from '@x/budget-core/internal';
import { jsonValue, record, sizeOf, wellFormedText } from '@x/testing/arbitraries';
import fc from 'fast-check';
import { expect } from 'vitest';
import {
  createReadingTools,
  Entry,
  firstView,
  type NextCall,
  prepareFirstView,
  type ReplyBudget,
} from '../src';
import { cleanLine } from '../src/formats/terminal';

/** One text, or several blocks. */
export type Source = string | string[];

export function entryOf(source: Source, kind = 'tool'): Entry {
  if (typeof source === 'string') return new Entry(kind, Buffer.from(source));
  const lengths = source.map((block) => Buffer.byteLength(block));
  return new Entry(kind, Buffer.from(source.join('\n')), blocksLayout(lengths));
}

export class MapStore extends Map<string, Entry> {
  readonly #cached = new Map<string, unknown>();
  readonly cache = {
    get: (ref: string, key: string) => this.#cached.get(`${ref} ${key}`),
    set: (ref: string, key: string, value: unknown) =>
      void this.#cached.set(`${ref} ${key}`, value),
  };
  scopeName = 'one';
  openEntry(ref: string) {
    return this.get(ref);
  }
  saveEntry(entry: Entry, _sources?, digest?: Buffer) {
    const ref = `res_${digest?.toString('hex', 0, 16) ?? String(++refCount).padStart(32, '0')}`;
    this.set(ref, entry);
    return { ref, evicted: 0 };
  }
}
let refCount = 0;

/** Splits a reply, after checking what must hold for every one. */
export function checked(text: string, budget: ReplyBudget, isError = false, maxLines = 2000) {
  expect((budget.measure ?? Buffer.byteLength)(text)).toBeLessThanOrEqual(budget.maxBytes);
  expect(text.isWellFormed()).toBe(true);
  const [first = '', ...lines] = text.split('\n');
  expect(lines.length).toBeLessThan(maxLines);
  return {
    text,
    isError,
    receipt: isError ? {} : JSON.parse(first),
    lines,
    body: lines.join('\n'),
  };
}
export type Reply = ReturnType<typeof checked>;

/** Stores a result, and gives the tools on it. Every reply goes through {@link checked}. */
export function open(source: Source, options: Partial<ReplyBudget> = {}, kind?: string) {
  const budget = { maxBytes: 8000, ...options };
  const store = new MapStore();
  const entry = entryOf(source, kind);
  const { ref } = store.saveEntry(entry);
  const tools = createReadingTools({ stores: [store], ...budget });

  const call = async (next: NextCall): Promise<Reply> => {
    const tool = tools.find(({ name }) => name === next.tool);
    if (!tool) throw new Error(`No tool is named ${next.tool}.`);
    const { text, isError } = await tool.handler(JSON.parse(JSON.stringify(next.arguments)));
    const raised = Math.min(Number(next.arguments.max_bytes ?? 0), budget.maxPageBytes ?? 0);
    if (raised > budget.maxBytes) return checked(text, { maxBytes: raised }, isError, Infinity);
    return checked(text, budget, isError);
  };
  const use = (name: string, args: object) =>
    call({ tool: `${budget.prefix ?? ''}${name}_result`, arguments: { ref, ...args } });

  return {
    ref,
    store,
    entry,
    call,
    view: (maxBytes = 1500) =>
      checked(firstView(entry, { ref }, { ...budget, maxBytes }), { ...budget, maxBytes }),
    /** The view as a server makes it: a short preview within the whole budget. */
    preview: async () =>
      checked(
        await prepareFirstView(entry, { ref }, { ...budget, previewBytes: 1500, store }),
        budget,
      ),
    expand: (args: object = {}) => use('expand', args),
    search: (pattern: unknown, args: object = {}) => use('search', { pattern, ...args }),
    query: (jq: unknown, args: object = {}) => use('query', { jq, ...args }),
    /** This page and all that follow it. */
    async follow(first: Reply | Promise<Reply>): Promise<Reply[]> {
      const pages: Reply[] = [];
      for (let page = await first; ; page = await call(page.receipt.next)) {
        expect(page.isError, page.text).toBe(false);
        pages.push(page);
        if (!('next' in page.receipt)) return pages;
        expect(page.receipt.shown).toBeGreaterThan(0);
      }
    },
  };
}

/** The units that pages show, with pieces joined and columns spelled out again. */
export function unitsOf(pages: Reply[], from = 0): string[] {
  const units: string[] = [];
  let pieces = '';
  for (const { receipt, lines, body } of pages) {
    expect((receipt.within ?? receipt).offset).toBe(from + units.length);
    if (receipt.within) {
      expect([receipt.offset, receipt.shown]).toEqual(
        [pieces, body].map((text) => Buffer.byteLength(text)),
      );
      pieces += body;
      if (receipt.offset + receipt.shown < receipt.total) continue;
      units.push(pieces);
      pieces = '';
    } else {
      // A page of one empty line has no body.
      const rows = receipt.shown === 1 ? [body] : lines;
      expect(rows).toHaveLength(receipt.shown);
      units.push(...rows.map((row) => (receipt.columns ? asObject(receipt.columns, row) : row)));
    }
  }
  return units;
}

function asObject(columns: string[], row: string): string {
  const values = row.slice(1, -1).match(/"(?:[^"\\]|\\.)*"|[^,]+/g) ?? [];
  return `{${columns.map((name, i) => `${json(name)}:${values[i]}`)}}`;
}

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

export const json = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent);

export const jsonLines = (values: unknown[]): string =>
  values.map((value) => json(value)).join('\n');

/** A reply as it counts inside a JSON message. */
export const escaped = (text: string): number => sizeOf({ type: 'text', text });

export const budgets = fc.record({
  maxBytes: fc.oneof(fc.integer({ min: 512, max: 700 }), fc.integer({ min: 512, max: 9000 })),
  measure: fc.constantFrom(undefined, escaped),
});

const longText = fc.oneof(
  { weight: 6, arbitrary: wellFormedText() },
  {
    weight: 1,
    arbitrary: fc.tuple(wellFormedText(), fc.nat(150)).map(([text, n]) => text.repeat(n)),
  },
);
const flatRow = fc.record({ id: fc.nat(), 'a "b"': longText }, { noNullPrototype: true });
const lists = fc.oneof(
  fc.array(record, { minLength: 2, maxLength: 25 }),
  fc.array(flatRow, { minLength: 2, maxLength: 60, size: 'max' }),
);
const indents = fc.constantFrom(0, 2);
/** A value as replies show it: half a surrogate pair is U+FFFD. */
export const mended = (value: unknown): string =>
  json(value).replace(/\\ud[89a-f]..|\\./g, (found) => (found.length > 2 ? '\\ufffd' : found));
const compact = (values: unknown[]) => values.map(mended);

/** The lines of a text as a terminal shows them. */
export function linesOf(text: string): string[] {
  const source = text.toWellFormed().replace(/^\ufeff/, '');
  const lines = source.split(source.includes('\n') ? /\r?\n/ : '\r');
  if (lines.at(-1) === '') lines.pop();
  return lines.map(cleanLine);
}

export const texts = fc.array(longText, { maxLength: 30, size: 'max' }).map((parts) => {
  const source = `text\n${parts.join('\n')}.`;
  const units = linesOf(source);
  return { source, value: units as unknown, units };
});

/** Results that jq sees as JSON: the source, its value, and its units as pages show them. */
export const jsonDocuments = fc.oneof(
  fc
    .tuple(lists, indents)
    .map(([value, indent]) => ({ source: json(value, indent), value, units: compact(value) })),
  fc.tuple(fc.dictionary(longText, record, { maxKeys: 15 }), indents).map(([value, indent]) => ({
    source: json(value, indent),
    value,
    units: Object.entries(value).map(([key, member]) => mended({ [key]: member })),
  })),
  lists.map((value) => ({ source: jsonLines(value), value, units: compact(value) })),
  fc
    .array(
      fc.oneof(
        longText.map((text) => ({ block: `text ${text}`, value: `text ${text}` })),
        fc
          .tuple(jsonValue, indents)
          .map(([value, indent]) => ({ block: json(value, indent), value })),
      ),
      { minLength: 2, maxLength: 12 },
    )
    .map((blocks) => {
      const value = blocks.map((block) => block.value);
      return { source: blocks.map(({ block }) => block), value, units: compact(value) };
    }),
);

export const documents = fc.oneof(
  { weight: 1, arbitrary: texts },
  { weight: 4, arbitrary: jsonDocuments },
);
