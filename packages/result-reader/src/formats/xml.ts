// XML with repeated elements. The parser reads no DTD, so it fetches nothing and expands no declared entity.
import type { XmlDocument } from '@rgrove/parse-xml';
import { decodeText } from '@x/budget-core';
import { loadXmlParser } from '../on-demand.cjs';
import { bytePositions } from '../positions';
import { joinNotes, notes } from '../wording';
import type { DataFormat } from './format';
import { isPageTag, MAX_FRAME_BYTES } from './frame';
import { checkHeap } from './heap';
import { XmlValue } from './xml-json';

/** The first tag that begins a line, or the declaration, which can stand inside a server's tags. */
const OPENINGS = [/<\?xml\s/, /(?<=^[ \t]*)<[!\p{L}_]/mu];
const COMMENT_OR_TAG = /<!--.*?(?:-->|$)|<([\p{L}_][^\s<>/]*)/gsu;
/** About what a tag takes in the parser's tree, with its text and its path. */
const TAG_BYTES = 600;

export const xml: DataFormat = {
  findStarts({ bytes }) {
    if (!bytes.subarray(0, MAX_FRAME_BYTES).includes('<')) return [];
    const head = decodeText(bytes);
    const top = head.slice(0, MAX_FRAME_BYTES);
    const [declared = -1, tagged = -1] = OPENINGS.map((opening) => top.search(opening));
    const start = declared < 0 ? tagged : declared;
    const root = start < 0 ? undefined : rootName(head.slice(start));
    const isPage = root === 'html' || (declared < 0 && isPageTag(root ?? ''));
    const before = head.slice(0, start);
    // Under more than a title, bare tags are more likely the components of a Markdown page.
    const isInProse = declared < 0 && /\S\n+.+\n+./.test(before) && !/```\w*\s*$/.test(before);
    const isInCode = /[^\s>]$/.test(before);
    return root && !isPage && !isInProse && !isInCode ? [Buffer.byteLength(before)] : [];
  },

  parse(bytes) {
    checkHeap(bytes, '<', TAG_BYTES);
    const whole = decodeText(bytes);
    const closerAt = whole.lastIndexOf(`</${rootName(whole)}`);
    const text = closerAt < 0 ? whole : whole.slice(0, whole.indexOf('>', closerAt) + 1);
    const refuse = (reason: string): { problem: string } | undefined =>
      whole.startsWith('<?xml') ? { problem: notes.notXml(reason) } : undefined;
    const { parseXml, XmlError } = loadXmlParser();
    let document: XmlDocument;
    let value: XmlValue;
    try {
      const keep = { includeOffsets: true, preserveComments: true, preserveDocumentType: true };
      document = parseXml(text, keep);
      value = new XmlValue(document, text);
    } catch (error) {
      if (error instanceof RangeError) return refuse(notes.xmlTooDeep);
      if (!(error instanceof XmlError)) throw error;
      const isEntity = error.message.startsWith("Named entity isn't defined");
      return refuse(isEntity ? notes.xmlEntity(error.line) : notes.invalidLine(error.line));
    }
    if (!value.hasRecords) return undefined;
    const { json, starts, labels, mixed, mixedChars } = value.write();
    // That is a document to read, whose markup only formats it.
    if (mixedChars * 2 > text.length) return undefined;
    const byteAt = bytePositions(text);
    return {
      name: 'xml',
      json,
      items: { starts: starts.map((start) => byteAt(start)), labels },
      end: byteAt(text.length),
      lacksText: value.aside !== undefined,
      note: joinNotes(
        mixed.length > 0 && notes.xmlMixed(mixed),
        value.aside !== undefined && notes.comments(value.aside),
      ),
    };
  },
};

function rootName(text: string): string | undefined {
  for (const [, name] of text.matchAll(COMMENT_OR_TAG)) if (name) return name;
  return undefined;
}
