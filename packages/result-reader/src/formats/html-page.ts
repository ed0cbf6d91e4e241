// Writes Markdown from the parser's events. No tree is built, so memory follows the text alone.
import type { Handler } from 'htmlparser2';
import { Refusal } from '../refusal';
import { notes } from '../wording';
import { BLOCKS, INLINES, LINES, Zone, zoneOf } from './html-elements';

/** A line, or all the lines of a block of code. */
export interface Block {
  text: string;
  zone: Zone;
  /** No blank line stands before it. */
  isTight: boolean;
  /** The cells of a table that is certain to be records, with the header first. */
  records?: string[][] | undefined;
}

interface Cell {
  isHeader: boolean;
  text: string;
  /** The same without links and images. */
  plain: string;
}

interface OpenTable {
  firstBlock: number;
  rows: Cell[][];
  openCell?: Cell | undefined;
  /** A caption, and any other text between the cells. */
  loose: Block[];
  hasSpans: boolean;
  /** It holds headings, code or other tables, so it only arranges the page. */
  isLayout: boolean;
}

/** The parser's work for each tag grows with the depth. Browsers stop nesting at 512. */
const MAX_DEPTH = 2048;
const MAX_LIST_INDENTS = 8;
/** Without these, 10³ would read as 103, and an old price as the price. */
const INLINE_MARKS = new Map([
  ['sup', ['^', '']],
  ['del', ['~~', '~~']],
  ['s', ['~~', '~~']],
  ['strike', ['~~', '~~']],
]);

export class Page implements Partial<Handler> {
  readonly blocks: Block[] = [];
  /** What tells a page from other text that has tags in it. */
  readonly counts = { elements: 0, unknownElements: 0, looseChars: 0, markdownLines: 0 };
  #depth = 0;
  #zone = Zone.Body;
  readonly #outerZones: Zone[] = [];
  /** How many of each are open. */
  readonly #open = { article: 0, pre: 0, svg: 0 };
  /** The depth of the element whose text is left out. */
  #skipsFrom = 0;
  /** For each open list, the number of its next item, or NaN for bullets. */
  readonly #lists: number[] = [];
  readonly #tables: OpenTable[] = [];
  /** The line so far, and inside a table the same without links and images. */
  #text = '';
  #plain = '';
  /** What the line will begin with, such as a heading's `#`. */
  #marker = '';
  #isTight = false;
  /** Whether the last character written is no line break. */
  #isInLine = false;
  /** The open link, and the text that stands before it on its line. */
  #link: { href: string; before: string } | undefined;

  onopentag(name: string, attributes: Record<string, string>): void {
    if (++this.#depth > MAX_DEPTH) throw new Refusal(notes.htmlTooDeep);
    this.counts.elements++;
    if (this.#skipsFrom) return;
    const isTooltip = this.#open.svg > 0 && (name === 'title' || name === 'desc');
    if (name === 'script' || name === 'style' || isTooltip) this.#skipsFrom = this.#depth;
    else if (BLOCKS.has(name) || LINES.has(name)) this.#openBlock(name, attributes);
    else if (name === 'svg') this.#open.svg++;
    else if (this.#open.pre === 0) this.#openInline(name, attributes);
  }

  onclosetag(name: string): void {
    const depth = this.#depth--;
    if (this.#skipsFrom) {
      if (depth === this.#skipsFrom) this.#skipsFrom = 0;
    } else if (BLOCKS.has(name) || LINES.has(name)) this.#closeBlock(name);
    else if (name === 'svg') this.#open.svg--;
    else if (name === 'a') this.#closeLink();
    else if (name === 'button' || name === 'label') this.#write(' ');
    else if (this.#open.pre === 0) this.#write(INLINE_MARKS.get(name)?.[1] ?? '');
  }

  ontext(text: string): void {
    if (this.#skipsFrom) return;
    if (this.#depth === 0) this.counts.looseChars += text.trim().length;
    this.#write(text);
  }

  onend(): void {
    this.#endLine();
  }

  #write(text: string): void {
    this.#text += text;
    if (text) this.#isInLine = !text.endsWith('\n');
    if (this.#tables.length > 0) this.#plain += text;
  }

  #openInline(name: string, { href, alt, src = '' }: Record<string, string>): void {
    if (!INLINES.has(name) && this.#open.svg === 0) this.counts.unknownElements++;
    if (name === 'a' && href && !/^(?:#|javascript:)/i.test(href)) {
      this.#closeLink();
      this.#link = { href, before: this.#text };
      this.#text = '';
    } else if (name === 'img' && alt?.trim()) {
      this.#text += this.#link ? ` ${alt} ` : `![${alt}](${src})`;
      if (this.#tables.length > 0) this.#plain += ` ${alt} `;
    } else this.#write(INLINE_MARKS.get(name)?.[0] ?? '');
  }

  #closeLink(): void {
    if (!this.#link) return;
    const { href, before } = this.#link;
    const label = this.#text.trim();
    this.#text =
      before + (label ? this.#text.replace(label, () => `[${label}](${href})`) : this.#text);
    this.#link = undefined;
  }

  #openBlock(name: string, attributes: Record<string, string>): void {
    this.#endLine(name === 'br');
    this.#outerZones.push(this.#zone);
    if (name === 'pre' || name === 'article') this.#open[name]++;
    if (this.#open.pre > Number(name === 'pre')) return;
    const isFirstTitle = name === 'title' && this.#zone === Zone.Body && this.#depth <= 3;
    this.#zone = isFirstTitle
      ? Zone.Title
      : zoneOf(name, attributes, this.#zone, this.#open.article > 0);
    if (!LINES.has(name) && this.#lists.length === 0) this.#isTight = false;

    const table = this.#tables.at(-1);
    const level = isFirstTitle ? 1 : name.length === 2 && name[0] === 'h' ? Number(name[1]) : 0;
    if (table && (level || name === 'pre' || name === 'table')) table.isLayout = true;
    // The parser leaves a cell open if something inside it was never closed.
    if (table && name === 'tr') table.openCell = undefined;
    if (level) {
      this.#marker = this.#zone === Zone.Menu ? '' : `${'#'.repeat(level)} `;
      this.#isTight = false;
    } else if (name === 'ul' || name === 'ol') {
      this.#lists.push(name === 'ol' ? Number(attributes.start ?? 1) : Number.NaN);
    } else if (name === 'li') {
      const number = this.#lists.pop();
      const indent = '  '.repeat(Math.min(this.#lists.length, MAX_LIST_INDENTS));
      if (number !== undefined) this.#lists.push(number + 1);
      this.#marker = `${indent}${Number.isInteger(number) ? `${number}.` : '-'} `;
    } else if (name === 'table') {
      const firstBlock = this.blocks.length;
      this.#tables.push({ firstBlock, rows: [[]], loose: [], hasSpans: false, isLayout: false });
    } else if (name === 'tr') table?.rows.push([]);
    else if (table && (name === 'td' || name === 'th')) {
      table.openCell = { isHeader: name === 'th', text: '', plain: '' };
      table.rows.at(-1)?.push(table.openCell);
      table.hasSpans ||= Number(attributes.colspan) > 1 || Number(attributes.rowspan ?? 1) !== 1;
    }
  }

  #closeBlock(name: string): void {
    if (name === 'pre' && this.#open.pre === 1) this.#endCode();
    else if (name !== 'br') this.#endLine();
    this.#zone = this.#outerZones.pop() ?? Zone.Body;
    const isInCode = this.#open.pre > 0;
    if (name === 'pre' || name === 'article') this.#open[name]--;
    if (isInCode) return;
    const table = this.#tables.at(-1);
    if (name === 'ul' || name === 'ol') this.#lists.pop();
    else if (name === 'table') this.#endTable();
    else if (table && (name === 'td' || name === 'th')) table.openCell = undefined;
    else if (name === 'li' || /^h\d|^title/.test(name)) this.#marker = '';
    if (!LINES.has(name) && this.#lists.length === 0) this.#isTight = false;
  }

  #endLine(isBreak = false): void {
    if (this.#open.pre > 0) {
      if (isBreak || this.#isInLine) this.#write('\n');
      return;
    }
    // A link around several blocks is written on the first that has text.
    const link = this.#link && this.#text.trim() === '' ? this.#link : undefined;
    this.#closeLink();
    if (link) this.#link = { href: link.href, before: '' };
    if (this.#text === '') return;
    if (/\n(?:#{1,6} \S|```)/.test(this.#text)) this.counts.markdownLines++;
    const text = collapse(this.#text);
    // Prose must not pass for a heading, or open a block of code.
    if (text) this.#add(this.#marker + text.replace(/^(?=#+ |```|~~~)/, '\\'));
    this.#text = this.#plain = '';
  }

  #endCode(): void {
    this.#closeLink();
    const code = this.#text.replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd();
    const ticks = (code.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(ticks + 1);
    this.#text = this.#plain = '';
    if (code) this.#add(`${fence}\n${code}\n${fence}`);
    this.#isTight = false;
  }

  #add(text: string): void {
    const block = { text, zone: this.#zone, isTight: this.#isTight };
    this.blocks.push(block);
    const table = this.#tables.at(-1);
    const cell = table?.openCell;
    if (cell) {
      const gap = cell.text && ' ';
      cell.text += gap + text;
      cell.plain += gap + collapse(this.#plain);
    } else table?.loose.push(block);
    this.#isTight = true;
    this.#marker = '';
  }

  /** Puts rows in the place of the blocks in a table's cells. */
  #endTable(): void {
    const table = this.#tables.pop();
    const rows = table?.rows.filter((row) => row.length > 0) ?? [];
    const [header = []] = rows;
    if (!table || table.isLayout || rows.length < 2 || rows.every((row) => row.length < 2)) return;
    const lines = rows.map(
      (row) => `| ${row.map(({ text }) => text.replaceAll('|', '\\|')).join(' | ')} |`,
    );
    const hasHeader = header.every((cell) => cell.isHeader);
    if (hasHeader) lines.splice(1, 0, `|${' --- |'.repeat(header.length)}`);
    const isCertain =
      hasHeader && !table.hasSpans && rows.every((row) => row.length === header.length);
    const records = isCertain ? rows.map((row) => row.map(({ plain }) => plain)) : undefined;
    this.blocks.length = table.firstBlock;
    for (const block of table.loose) this.blocks.push(block);
    this.blocks.push({ text: lines.join('\n'), zone: this.#zone, isTight: false, records });
  }
}

/** A non-breaking space becomes a plain one too, as a reader would type it. */
function collapse(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}
