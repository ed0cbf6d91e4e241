// YAML whose documents are mappings or lists of mappings. Much prose is valid YAML too.
import { decodeText } from '@x/budget-core';
import { Byte, isOpener, isSpace } from '@x/budget-core/internal';
import type { Event, ScalarEvent } from 'js-yaml';
import { THREAD_HEAP_BYTES } from '../limits';
import { loadYamlParser } from '../on-demand.cjs';
import { Refusal } from '../refusal';
import { joinNotes, notes } from '../wording';
import type { DataFormat } from './format';
import { MAX_FRAME_BYTES } from './frame';
import type { Line } from './line-at';
import { type Census, type Converted, NotJson, yamlAsJson } from './yaml-json';

/** A line with a key of up to four words. */
const KEY =
  /^ *(?:- +)*(?:"[^"]*"|'[^']*'|[^\s"'#:[\]{},*`|>-][^\s]*(?: [\w()/.-]+){0,3}?) *:(?:\s|$)/;
const FIRST_LINE =
  /^(?:---|%YAML|(?:- +)?(?:"[^"]*"|'[^']*'|[\w$@./][^\s]*(?: [\w()/.-]+){0,2}?):(?:\s|$))/;
/** A list's item that is a mapping on one line, as in `- { name: a }`. */
const FLOW_ITEM = /^ *(?:- +)+\{ *(?:"[^"]*" *:|(?:'[^']*'|[\w$@./-]+) *: )/;
/** A block of Python, or a line of code under its number, as `grep -n` gives it. */
const CODE =
  /^(?:class|def|if|elif|else|try|except|finally|for|while|with)\b[^:]*:$|^\S+:\d+:|^\d+:\s\s/;
const BLANK_OR_COMMENT = /^\s*(?:#|$)/;
/** A line as programs write YAML: an item, or a key of one word. */
const USUAL_LINE = /^ *(?:- |---|["']?[\w$@./-]+["']?:(?:\s|$))/;
const MIN_USUAL_SHARE = 0.8;
const MAX_STARTS = 3;
/** The parser keeps an event of this size for each scalar, and two for each collection. */
const EVENT_BYTES = 150;
const INDICATORS = [...Buffer.from(':-?')];

type Comment = { text: string; mayBeText: boolean };

export const yaml: DataFormat = {
  findStarts({ lines }) {
    // After a title, the data begins a paragraph. Comments above it are part of it.
    const openings = lines.flatMap((line, index) => {
      const before = lines[index - 1]?.text ?? '';
      const isOpening = /^$|^```|^~~~|[>:]\s*$/.test(before) && !line.text.startsWith(' ');
      return isOpening && line.start <= MAX_FRAME_BYTES && line.text !== '' ? [index] : [];
    });
    return openings
      .filter((index) => looksLikeYaml(lines.slice(index)) && !hasKeys(lines.slice(0, index)))
      .slice(0, MAX_STARTS)
      .map((index) => (lines[index] as Line).start);
  },

  parse(bytes) {
    if (hasTooManyEvents(bytes)) throw new Refusal(notes.parseTooLarge);
    const text = decodeText(bytes);
    const { parseEvents, YAMLException } = loadYamlParser();
    const top = text.slice(0, MAX_FRAME_BYTES);
    const hasNestedKeys = /^ +[\w-]+:(?:\s|$)/m.test(top);
    let found: Converted;
    let events: Event[];
    try {
      events = parseEvents(text, {});
      found = yamlAsJson(text, events);
    } catch (error) {
      if (!(error instanceof YAMLException || error instanceof NotJson)) throw error;
      if (!hasNestedKeys) return undefined;
      if (error instanceof NotJson) throw new Refusal(notes.notYaml(error.message));
      const { position = 0, line = 0 } = error.mark ?? {};
      // Reports and prose have nested labels too. They fail at once, and have other lines between.
      if (position <= top.length && !isUsualYaml(top)) return undefined;
      throw new Refusal(notes.notYaml(notes.invalidLine(line + 1)));
    }
    const { json, items, census, note } = found;
    if (!isData(census, text.length)) return undefined;
    const comment = findComment(text, events);
    if (comment?.mayBeText) throw new Refusal(notes.notYaml(notes.yamlHash(comment.text)));
    const said = joinNotes(comment && notes.comments(comment.text), note);
    return { name: 'yaml', json, end: bytes.length, items, note: said, lacksText: !!comment };
  },
};

/** The first comment, unless one may be the rest of a value, as in `Title: Issue #12`. */
function findComment(text: string, events: readonly Event[]): Comment | undefined {
  const scalars = events as ReadonlyArray<Partial<ScalarEvent>>;
  const hashes = /(?<!\S)#(?<tight>(?<=\S[ \t]+#)[^\s#])?/g;
  let first: Comment | undefined;
  for (let hash = hashes.exec(text), next = 0; hash; hash = hashes.exec(text)) {
    // The parser reports no comments. They are what lies outside its scalars.
    while (next < events.length && (scalars[next]?.valueEnd ?? 0) <= hash.index) next++;
    if ((scalars[next]?.valueStart ?? Infinity) <= hash.index) continue;
    hashes.lastIndex = text.indexOf('\n', hash.index) + 1 || text.length;
    const comment = text.slice(hash.index, hashes.lastIndex).trimEnd();
    if (hash.groups?.tight) return { text: comment, mayBeText: true };
    first ??= { text: comment, mayBeText: false };
  }
  return first;
}

/** Judged by the signs that begin a key's value, an item or a collection. */
function hasTooManyEvents(bytes: Buffer): boolean {
  let room = THREAD_HEAP_BYTES / EVENT_BYTES;
  if (bytes.length * 2 < room) return false;
  for (let at = 0; at < bytes.length && room >= 0; at++) {
    const byte = bytes[at];
    if (byte === Byte.Comma) room--;
    else if (isOpener(byte) || (isSpace(bytes[at + 1]) && INDICATORS.includes(byte as number)))
      room -= 2;
  }
  return room < 0;
}

function isUsualYaml(text: string): boolean {
  const lines = text.split('\n').filter((line) => !BLANK_OR_COMMENT.test(line));
  return lines.filter((line) => USUAL_LINE.test(line)).length >= lines.length * MIN_USUAL_SHARE;
}

function looksLikeYaml(lines: readonly Line[]): boolean {
  const end = lines.findIndex(({ text }) => /^(?:```|~~~|<\/)/.test(text));
  const texts = (end < 0 ? lines : lines.slice(0, end))
    .map(({ text }) => text)
    .filter((text) => !BLANK_OR_COMMENT.test(text));
  const [first = ''] = texts;
  if (!FIRST_LINE.test(first) && !FLOW_ITEM.test(first)) return false;
  const outer = texts.filter((text) => /^\S/.test(text));
  if (!outer.every((text) => /^(?:---|\.\.\.|%|- |-$|[?:] |[\]}])/.test(text) || KEY.test(text)))
    return false;
  // A log has `INFO:` on many lines, and a mapping has each key once.
  const keys = outer.some((text) => /^---/.test(text))
    ? []
    : outer.filter((text) => KEY.test(text) && !text.startsWith('-'));
  const isRepeating = new Set(keys.map((text) => text.split(/: |:$/)[0])).size < keys.length;
  const keyLines = texts.filter((text) => KEY.test(text) || FLOW_ITEM.test(text)).length;
  const listLines = texts.filter((text) => /^ *- /.test(text)).length;
  const hasBlockText = texts.some((text) => /: [|>][-+\d]*$/.test(text));
  const isCode = outer.some((text) => CODE.test(text));
  return (
    !isRepeating &&
    !isCode &&
    keyLines >= 2 &&
    (hasBlockText || (keyLines + listLines) * 3 > texts.length)
  );
}

/** Lines of YAML above a place make it the middle of a document, and not its start. */
function hasKeys(lines: readonly Line[]): boolean {
  return (
    lines.some(({ text }) => /^(?: +|- +)[\w"'-]+:(?: |$)/.test(text) || FLOW_ITEM.test(text)) ||
    lines.filter(({ text }) => /^[\w-]+: \S/.test(text)).length > 2
  );
}

/** A Markdown list, or notes under headings, has sentences where data has keys and values. */
function isData(census: Census, length: number): boolean {
  const { keys, wordyKeys, sentenceItems, foldedChars, isMappings, isBulletList } = census;
  return (
    isMappings &&
    !isBulletList &&
    keys >= 2 &&
    wordyKeys.size * 2 <= keys &&
    sentenceItems <= keys &&
    foldedChars * 4 < length * 3
  );
}
