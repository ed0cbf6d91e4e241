// A web page as text to read: its title, its main text and then its menus. Its tables are records.
import { decodeText, detectLayout, encodeText, type Layout } from '@x/budget-core';
import { loadHtmlParser } from '../on-demand.cjs';
import { Refusal } from '../refusal';
import { joinNotes, labels, notes } from '../wording';
import { isProseBefore, MAX_FRAME_BYTES, tidy } from './frame';
import { Zone } from './html-elements';
import { type Block, Page } from './html-page';
import { Table } from './table';

export interface WebPage {
  format: string;
  text: Buffer;
  /** Where the menus begin in it, after the title and the main text. */
  mainBytes: number;
  note: string;
  value?: { bytes: Uint8Array; layout: Layout } | undefined;
  /** What a query on the value has to know. */
  valueNote?: string | undefined;
}

/** A tag that a page or a piece of one begins with, where it begins a line or follows a label. */
const OPENING =
  /(?<=^[ \t\ufeff]*|: |\?>|-->)<(?:(!doctype html|html)|head|body|main|article|section|header|div|p|h[1-6]|table|[uo]l|span|meta|style)[\s>]/im;
const FENCE_AT_END = /```\w*$/;
/** A tool's own last words, such as that it cut the page, stand after a blank line. */
const LAST_WORDS = /\n\n(?:<\w+>)?[^<>{};\n]{1,500}(?:<\/\w+>)?\s*$/;

/** Where HTML begins in a text, judged by its first bytes. It loads no parser. */
export function findHtml(bytes: Buffer): { before: string; isWhole: boolean } | undefined {
  const top = bytes.subarray(0, MAX_FRAME_BYTES);
  if (!top.includes('<')) return undefined;
  const head = decodeText(top);
  const opening = OPENING.exec(head);
  if (!opening) return undefined;
  const before = head.slice(0, opening.index);
  const words = preambleIn(before).replace(FENCE_AT_END, '');
  const isCode = /(?:["'`]|<<\S+)$|<\?|```|^\s*[<{[]["'\w]+[ ="':]/.test(words);
  return isCode || !isProseBefore(words) ? undefined : { before, isWhole: Boolean(opening[1]) };
}

function preambleIn(before: string): string {
  return tidy(before.replace(/<\?xml[^>]*>|<!--.*?-->/gs, ''));
}

/** Gives nothing for a text that is not HTML, and only a note for HTML that cannot be read. */
export function readHtml(bytes: Buffer): WebPage | { note: string } | undefined {
  const found = findHtml(bytes);
  if (!found) return undefined;
  const source = decodeText(bytes).slice(found.before.length);
  const tail = source.slice(-MAX_FRAME_BYTES);
  const closing = [...tail.matchAll(/<\/html\s*>/gi)].at(-1);
  const words = closing
    ? tail.slice(closing.index + closing[0].length)
    : LAST_WORDS.exec(tail)?.[0];
  const after = words && !/<[!a-z][^>]*[ -]/i.test(words) ? words : '';
  const html = source.slice(0, source.length - after.length);
  if (!found.isWhole && !html.trimEnd().endsWith('>')) return undefined;

  const page = new Page();
  try {
    new (loadHtmlParser().Parser)(page, { recognizeSelfClosing: true }).end(html);
    if (!isPage(page.counts, found.isWhole)) return undefined;
    const isCut = found.isWhole && !closing && !/<\/(?:body|html)/i.test(html);
    return write(page.blocks, preambleIn(found.before), tidy(after), isCut);
  } catch (error) {
    if (error instanceof Refusal) return { note: error.message };
    throw error;
  }
}

/** Markdown and source code have text outside their tags, and XML has tags of its own. */
function isPage(counts: Page['counts'], isWhole: boolean): boolean {
  const { elements, unknownElements, looseChars, markdownLines } = counts;
  if (isWhole) return looseChars <= MAX_FRAME_BYTES;
  return looseChars <= Math.min(elements, 200) && !markdownLines && unknownElements * 4 < elements;
}

function write(blocks: readonly Block[], before: string, after: string, isCut: boolean): WebPage {
  const zones = ['', '', '', ''];
  for (const { text, isTight, zone } of blocks) {
    const gap = isTight ? '\n' : '\n\n';
    zones[zone] += zones[zone] ? gap + text : text;
  }
  // On a page that marks its main content, the rest of the body goes with the menus.
  const mainZones = zones[Zone.Main] ? Zone.Body : Zone.Menu;
  const join = (parts: string[]): string => parts.filter(Boolean).join('\n\n');
  const prose = (text: string): string => text.replace(/^```\w*$/gm, '').trim();
  const main = join([prose(before), ...zones.slice(0, mainZones), prose(after)]);
  const menus = join(zones.slice(mainZones));
  const opening = encodeText(`${main}\n`);
  const rest = encodeText(menus && `\n${labels.menus}\n\n${menus}\n`);
  const tables = readTables(blocks);
  return {
    format: 'html',
    text: Buffer.concat([opening, rest]),
    mainBytes: opening.length,
    ...tables,
    note: joinNotes(notes.fromHtml, isCut && notes.htmlCut, tables?.note) as string,
  };
}

/** One table is its rows, and several are a list of those. */
function readTables(blocks: readonly Block[]): Partial<WebPage> | undefined {
  const tables = blocks
    .filter(({ records, zone }) => records && zone !== Zone.Menu)
    .sort((a, b) => a.zone - b.zone)
    .map(({ records: [header = [], ...rows] = [] }) => {
      const table = new Table(header, '');
      for (const row of rows) table.add(row, 0);
      return table.finish({ name: 'html', end: 0 });
    });
  const [first] = tables;
  if (!first) return undefined;
  const bytes =
    tables.length === 1
      ? first.json
      : encodeText(`[${tables.map(({ json }) => decodeText(json))}]`);
  return {
    value: { bytes, layout: detectLayout(bytes) },
    note: notes.htmlTables(tables.length),
    valueNote: joinNotes(notes.onlyPlainTables, ...new Set(tables.map(({ note }) => note))),
  };
}
