// YAML whose documents are mappings or lists of mappings. Much prose is valid YAML too.
import { decodeText } from '@x/budget-core';
import { Byte, isSpace } from '@x/budget-core/internal';
import { loadYamlParser } from '../on-demand.cjs';
import { notes } from '../wording';
import type { DataFormat } from './format';
import { MAX_FRAME_BYTES } from './frame';
import type { Line } from './head-lines';
import { type Census, yamlAsJson } from './yaml-json';

const KEY =
  /^ *(?:- +)*(?:"[^"]*"|'[^']*'|[^\s"'#:[\]{},*`|>-][^\s]*(?: [\w()/.-]+){0,3}?) *:(?:\s|$)/;
const FIRST_LINE =
  /^(?:---|%YAML|(?:- +)?(?:"[^"]*"|'[^']*'|[\w$@./][^\s]*(?: [\w()/.-]+){0,2}?):(?:\s|$))/;
/** A list's item that is a mapping on one line, as in `- { name: a }`. */
const FLOW_ITEM = /^ *(?:- +)+\{ *(?:"[^"]*" *:|(?:'[^']*'|[\w$@./-]+) *: )/;
const IDLE = /^\s*(?:#|$)/;
/** A line as programs write YAML: an item, or a key of one word. */
const USUAL_LINE = /^ *(?:- |---|["']?[\w$@./-]+["']?:(?:\s|$))/;
const MIN_USUAL_SHARE = 0.8;
const MAX_STARTS = 3;
/** The parser keeps some 300 bytes of events for each key, and a thread's heap has 768 MiB. */
const MAX_KEYS = 2_000_000;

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
    if (hasTooManyKeys(bytes)) return { problem: notes.parseTooLarge };
    const text = decodeText(bytes);
    const { parseEvents, YAMLException } = loadYamlParser();
    const top = text.slice(0, MAX_FRAME_BYTES);
    let isClear = /^ +[\w-]+:(?:\s|$)/m.test(top);
    let found: ReturnType<typeof yamlAsJson>;
    try {
      found = yamlAsJson(text, parseEvents(text, {}));
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      // Reports and prose have nested labels too. They fail at once, and have other lines between.
      isClear &&= (error.mark?.position ?? 0) > top.length || isUsualYaml(top);
      found = { problem: notes.yamlSyntax((error.mark?.line ?? 0) + 1) };
    }
    if ('problem' in found) return isClear ? { problem: notes.notYaml(found.problem) } : undefined;
    const { json, sections, census } = found;
    return isData(census, text.length)
      ? { name: 'yaml', json, end: bytes.length, sections }
      : undefined;
  },
};

function hasTooManyKeys(bytes: Buffer): boolean {
  if (bytes.length < MAX_KEYS * 2) return false;
  let keys = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === Byte.Colon && isSpace(bytes[at + 1]) && ++keys > MAX_KEYS) return true;
  }
  return false;
}

function isUsualYaml(text: string): boolean {
  const lines = text.split('\n').filter((line) => !IDLE.test(line));
  return lines.filter((line) => USUAL_LINE.test(line)).length >= lines.length * MIN_USUAL_SHARE;
}

function looksLikeYaml(lines: readonly Line[]): boolean {
  const end = lines.findIndex(({ text }) => /^(?:```|~~~|<\/)/.test(text));
  const texts = (end < 0 ? lines : lines.slice(0, end))
    .map(({ text }) => text)
    .filter((text) => !IDLE.test(text));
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
  const isCode = outer.some((text) =>
    /^(?:class|def|if|elif|else|try|except|finally|for|while|with)\b[^:]*:$/.test(text),
  );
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
