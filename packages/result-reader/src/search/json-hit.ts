import { type ByteRange, clipText, utf8Bytes } from '@x/budget-core';
import { Byte, characterStart, INVALID, skipValue } from '@x/budget-core/internal';
import { readableJson } from '../document/compact';
import { isLongText } from '../document/main-text';
import type { Members } from '../document/members';
import { mayConvert } from '../document/parsing';
import { findSections } from '../formats/text/index';
import { MAX_INLINE_SCAN_BYTES, MAX_JSON_SHRINKAGE, MAX_PATH_STEPS } from '../limits';
import { extendPath, type Step } from '../path';
import { excerptOf } from './excerpt';
import { type Context, EXCERPT_BYTES, type Find, type Hit } from './hits';
import { LineHits } from './lines';
import { type OwnerAt, sectionOwners } from './owners';
import { type JsonRecord, Records } from './records';

const MAX_PATH_BYTES = 300;
const MAX_KEY_BYTES = 80;

/** Stands for a match that is not in the text of its value. */
export const IN_KEY: ByteRange = { start: 0, end: 0 };

/** Describes matches in one JSON text. */
export class JsonHits {
  readonly records: Records;
  readonly #json: Buffer;
  readonly #path: string;
  readonly #context: Context;
  /** The record that was last shown whole, and the member that matched. A long record is not shown twice. */
  #shown = { start: -1, valueStart: -1 };

  /** `path` is that of `json` itself. */
  constructor(json: Buffer, path: string, context: Context) {
    this.records = new Records(json);
    this.#json = json;
    this.#path = path;
    this.#context = context;
  }

  /** For the member at which `members` stands now. A match is a range of `text`, its value's text. */
  of(members: Members, text: Buffer, isPassage = false): (match: ByteRange) => Find {
    const json = this.#json;
    const { parentStart, keyStart, valueStart, valueEnd } = members;
    const steps = members.steps(MAX_PATH_STEPS - 1);
    const record = this.records.around(members);
    const isString = json[valueStart] === Byte.Quote;
    const isText = isString && isLongText({ length: valueEnd - valueStart });
    // The lines of a web page are those of its readable text, which a search by its path numbers.
    const isSource = isText && mayConvert(text);
    let lines: LineHits | undefined;
    let names: string[] | undefined;

    const inText = (match: ByteRange, room: number): Hit => {
      lines ??= new LineHits(text, ownersIn(text));
      return isPassage ? lines.quote(match) : lines.describe(match, this.#context, room);
    };
    const inMember = (match: ByteRange, maxBytes: number): Hit => {
      const source = keyStart < 0 ? '' : beginningOf(json, keyStart, MAX_KEY_BYTES);
      const key = source && `${source}:`;
      if (!isString) return { text: key + beginningOf(json, valueStart, maxBytes) };
      const excerpt = excerptOf(text, match, maxBytes);
      const shown = `${key}"${excerpt.text.replace(/\r?\n/g, '\\n')}"`;
      return { ...excerpt, text: shown, matchAt: key.length + 1 + (excerpt.matchAt ?? 0) };
    };

    return (match) => (room) => {
      const path = this.#pathOf(steps);
      const maxBytes = Math.max(room, EXCERPT_BYTES);
      const isInText = isText && !isSource && match !== IN_KEY;
      const whole = (start: number | undefined): Hit | undefined => {
        if (isInText || start === undefined) return undefined;
        const isRepeat = start === this.#shown.start && valueStart !== this.#shown.valueStart;
        const value = beginningOf(json, start, isRepeat ? EXCERPT_BYTES : maxBytes);
        if (value.endsWith('…')) return undefined;
        if (start === record?.start && !isRepeat) this.#shown = { start, valueStart };
        return { path, text: value, isSource };
      };
      const inRecord = whole(record?.start);
      if (inRecord) return inRecord;

      const isNested = parentStart !== record?.start;
      const hit = isInText
        ? inText(match, room)
        : ((isNested ? whole(parentStart) : undefined) ?? inMember(match, maxBytes));
      names ??= record ? this.#namesOf(record, steps) : [];
      const owner = { ...hit.owner, names: [...names, ...(hit.owner?.names ?? [])] };
      return { ...hit, path, isSource, owner: owner.names.length > 0 ? owner : undefined };
    };
  }

  /** Without values that name it, a record's path would only repeat the beginning of the hit's. */
  #namesOf(record: JsonRecord, steps: Step[]): string[] {
    const values = this.records.nameOf(record);
    const path = this.#pathOf(steps.slice(0, record.depth));
    return values.length > 0 ? [[path, ...values].join(' ')] : [];
  }

  /** A path that is cut inside a step would not work, so a long one ends at an ancestor. */
  #pathOf(steps: Step[]): string {
    let path = this.#path;
    for (const step of steps) {
      const longer = extendPath(path, step);
      if (utf8Bytes(longer) > MAX_PATH_BYTES) break;
      path = longer;
    }
    return path;
  }
}

/** A string's sections are found anew for each search, so a huge one has them only when searched by its path. */
function ownersIn(text: Buffer): OwnerAt {
  return sectionOwners(text.length <= MAX_INLINE_SCAN_BYTES ? findSections(text) : []);
}

/** The value at `start`, with an ellipsis if it is longer than this. */
function beginningOf(json: Buffer, start: number, maxBytes: number): string {
  const reach = maxBytes * MAX_JSON_SHRINKAGE;
  const near = json.subarray(start, characterStart(json, Math.min(json.length, start + reach)));
  const end = skipValue(near, 0);
  const text = readableJson(end === INVALID ? near : near.subarray(0, end));
  return clipText(end === INVALID ? `${text}…` : text, maxBytes);
}
