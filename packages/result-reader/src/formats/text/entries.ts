// Paragraphs that begin alike, such as packages, references, search results or a manual's options.
import type { TextFormat } from '../format';
import { eachLine } from '../line-at';
import { type Mark, sectionsOf } from './outline';

/** The indentation and the first sign of a line, or its first word if a colon makes that a label. */
const OPENING = /^\s*(?:[@[-](?=\S)(?!--)|\p{L}+(?=[^.,:]{0,30}:(?:\s|$)))/u;
const MIN_ENTRIES = 5;
const SAMPLE_BYTES = 32 * 1024;

export const entries: TextFormat = (text) => {
  const counts = new Map<string | undefined, number>();
  let paragraphs = 0;
  for (const { opening } of eachParagraph(text.subarray(0, SAMPLE_BYTES))) {
    paragraphs++;
    if (opening) counts.set(opening, (counts.get(opening) ?? 0) + 1);
  }
  const [common, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (count < MIN_ENTRIES || count * 5 < paragraphs) return;
  function* findEntries(): Generator<Mark> {
    for (const { opening, name, start } of eachParagraph(text))
      if (opening === common) yield { name, start, level: 0 };
  }
  return { of: 'entry', sections: sectionsOf(text, findEntries()) };
};

function* eachParagraph(
  text: Buffer,
): Generator<{ opening: string | undefined; name: string; start: number }> {
  let isFirst = true;
  for (const { source, start } of eachLine(text)) {
    if (source && isFirst) yield { opening: OPENING.exec(source)?.[0], name: source.trim(), start };
    isFirst = !source;
  }
}
