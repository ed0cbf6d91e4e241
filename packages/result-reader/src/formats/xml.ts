// XML with repeated elements. The parser reads no DTD, so it fetches nothing and expands no declared entity.
import { decodeText } from '@x/budget-core';
import { loadXmlParser } from '../on-demand.cjs';
import { bytePositions } from '../positions';
import { Refusal } from '../refusal';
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
    const { parseXml, XmlError } = loadXmlParser();
    let value: XmlValue;
    try {
      const keep = { includeOffsets: true, preserveComments: true, preserveDocumentType: true };
      value = new XmlValue(parseXml(text, keep), text);
    } catch (error) {
      if (!(error instanceof XmlError || error instanceof RangeError)) throw error;
      if (!whole.startsWith('<?xml')) return undefined;
      if (!(error instanceof XmlError)) throw new Refusal(notes.notXml(notes.xmlTooDeep));
      const isEntity = error.message.startsWith("Named entity isn't defined");
      throw new Refusal(notes.notXml((isEntity ? notes.xmlEntity : notes.invalidLine)(error.line)));
    }
    if (!value.hasRecords) return undefined;
    const json = value.write();
    const { starts, labels, mixed, mixedChars, aside } = value;
    // Mostly mixed text is a document to read, whose markup only formats it.
    if (mixedChars * 2 > text.length) return undefined;
    const byteAt = bytePositions(text);
    return {
      name: 'xml',
      json,
      items: { starts: starts.map((start) => byteAt(start)), labels },
      end: byteAt(text.length),
      lacksText: aside !== undefined,
      note: joinNotes(
        mixed.size > 0 && notes.xmlMixed([...mixed]),
        aside !== undefined && notes.comments(aside),
      ),
    };
  },
};

function rootName(text: string): string | undefined {
  for (const [, name] of text.matchAll(COMMENT_OR_TAG)) if (name) return name;
  return undefined;
}
