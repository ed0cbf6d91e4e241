import { delimited } from './delimited';
import { diff } from './diff';
import { drawnTable } from './drawn-table';
import type { DataFormat, TextFormat } from './format';
import { joinedFiles } from './joined-files';
import { json } from './json';
import { jsonLines } from './json-lines';
import { log } from './log';
import { markdown } from './markdown';
import { python } from './python';
import type { Section } from './sections';
import { yaml } from './yaml';

/** In the order in which they are tried. */
export const DATA_FORMATS: readonly DataFormat[] = [
  jsonLines,
  json,
  python,
  drawnTable,
  yaml,
  delimited,
];

/** The same, for a text that holds no data. */
export const TEXT_FORMATS: readonly TextFormat[] = [joinedFiles, diff, markdown, log];

/** The named parts of clean text, in the order of their starts. */
export function findSections(text: Buffer): Section[] {
  for (const format of TEXT_FORMATS) {
    const found = format.hasSections ? format.read(text)?.sections : undefined;
    if (!found) continue;
    let [at, line] = [0, 1];
    const lineOf = (position: number): number => {
      for (; at < position; at++) if (text[at] === 10) line++;
      return line;
    };
    return found.starts.map((start, index) => {
      const end = found.starts[index + 1] ?? text.length;
      const name = found.labels?.[index] ?? '';
      const [firstLine, lastLine] = [lineOf(start), lineOf(end - 1)];
      return { name, start, end, firstLine, lastLine, parent: undefined };
    });
  }
  return [];
}
