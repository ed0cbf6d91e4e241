// Paragraphs of `Key: value` lines that each begin with the same key, as in a list of packages.
import { decodeText } from '@x/budget-core';
import { bytePositions } from '../positions';
import { notes } from '../wording';
import type { DataFormat } from './format';
import { MAX_FRAME_BYTES } from './frame';
import { checkHeap } from './heap';
import { JsonWriter } from './json-writer';
import { Field } from './numbers';

/** A key of up to four words, which may be padded, and its colon. */
const KEY = /^(\p{L}[\p{L}\d_./()-]*(?: [\p{L}\d_./()-]+){0,3})[ \t]*:(?:[ \t]+|$)/u;
const MIN_STANZAS = 3;
/** About what a line takes while it waits in its record. */
const LINE_BYTES = 200;

export const stanzas: DataFormat = {
  findStarts({ bytes, lines }) {
    const keys = lines.map(({ text }) => KEY.exec(text)?.[1]);
    const index = keys.findIndex((key, i) => key && keys[i + 1]);
    const start = lines[index]?.start ?? Infinity;
    const isFirst = keys.indexOf(keys[index]) === index && !keys[index - 1];
    const comesAgain = (): boolean => bytes.includes(`\n\n${keys[index]}`, start);
    return start <= MAX_FRAME_BYTES && isFirst && comesAgain() ? [start] : [];
  },

  parse(bytes) {
    checkHeap(bytes, '\n', LINE_BYTES);
    const text = decodeText(bytes);
    const firstKey = KEY.exec(text.slice(0, text.indexOf('\n')))?.[1];
    const records: Array<Map<string, string>> = [];
    const starts: number[] = [];
    let record: Map<string, string> | undefined;
    let key = '';
    let end = 0;
    for (let start = 0, stop = 0; start < text.length; start = stop) {
      stop = text.indexOf('\n', start) + 1 || text.length;
      const line = text.slice(start, stop).trimEnd();
      const match = KEY.exec(line);
      if (line === '') record = undefined;
      else if (record && /^[ \t]/.test(line))
        record.set(key, `${record.get(key)}\n${line.slice(1)}`);
      else if (!match || (!record && match[1] !== firstKey)) break;
      else {
        key = match[1] as string;
        if (record?.has(key)) return undefined;
        if (!record) {
          record = new Map();
          records.push(record);
          starts.push(start);
        }
        record.set(key, line.slice(match[0].length));
      }
      end = stop;
    }
    if (records.length < MIN_STANZAS || records.some(({ size }) => size < 2)) return undefined;
    const rest = text.slice(end, end + MAX_FRAME_BYTES).trim();
    // Paragraphs of several kinds are a document, and to count only one kind would mislead.
    if (KEY.test(rest) && rest.includes('\n')) return undefined;
    const byteAt = bytePositions(text);
    return {
      name: 'stanzas',
      json: write(records, bytes.length),
      items: { starts: starts.map((start) => byteAt(start)) },
      end: byteAt(end),
      note: rest ? notes.afterRows(rest) : undefined,
    };
  },
};

function write(records: ReadonlyArray<Map<string, string>>, sourceBytes: number): Buffer {
  const fields = new Map<string, Field>();
  for (const record of records) {
    for (const [key, value] of record) fields.set(key, (fields.get(key) ?? new Field()).add(value));
  }
  const writer = new JsonWriter(sourceBytes * 1.2);
  writer.list(records, (record) =>
    writer.object(record, (value, key) => fields.get(key)?.write(value, writer)),
  );
  return writer.finish();
}
