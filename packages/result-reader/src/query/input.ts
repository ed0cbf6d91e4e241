// Turns what is stored into the one JSON value that a program runs on.
import { decodeText, Entry } from '@x/budget-core';
import { Byte, lineEnd } from '@x/budget-core/internal';
import { ByteSink } from '../byte-sink';
import { storedJson } from '../formats/stored';
import { cleanText } from '../formats/terminal';
import { MIB } from '../limits';

/** An entry's value. That of a text is the array of its lines, without colour codes. */
export function asJson(entry: Entry): Entry {
  return storedJson(entry) ?? new Entry(entry.kind, linesAsJson(cleanText(entry.bytes)));
}

/** A piece at a time, since millions of strings at once would fill the heap. */
function linesAsJson(text: Buffer): Buffer {
  const sink = new ByteSink();
  sink.byte(Byte.OpenBracket);
  for (let at = 0, end = 0; at < text.length; at = end) {
    end = lineEnd(text, at + MIB);
    const lines = decodeText(text, at, end).toWellFormed().split('\n');
    if (lines.at(-1) === '') lines.pop();
    if (at > 0) sink.byte(Byte.Comma);
    sink.text(JSON.stringify(lines).slice(1, -1));
  }
  sink.byte(Byte.CloseBracket);
  return sink.bytes;
}
