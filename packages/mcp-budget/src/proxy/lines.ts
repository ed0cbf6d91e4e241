import type { Readable } from 'node:stream';
import { Byte } from '@x/budget-core/internal';
import { type Line, LineParser } from './parse';

export const LINE_BREAK: Buffer = Buffer.of(Byte.Newline);

/** Splits a stream into lines, and parses each as it comes. */
export function readLines(source: Readable, onLine: (line: Line) => void): void {
  let parser: LineParser | undefined;
  source.on('data', (chunk: Buffer) => {
    for (let at = 0; at < chunk.length; ) {
      const end = chunk.indexOf(Byte.Newline, at) + 1;
      parser ??= new LineParser();
      parser.add(chunk.subarray(at, end || chunk.length));
      if (end === 0) return;
      const line = parser.finish();
      parser = undefined;
      onLine(line);
      at = end;
    }
  });
  source.on('end', () => {
    if (!parser) return;
    parser.add(LINE_BREAK);
    onLine(parser.finish());
  });
}
