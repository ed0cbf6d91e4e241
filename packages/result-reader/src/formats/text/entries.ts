// Paragraphs that begin alike, such as packages, references, search results or a manual's options.
import type { TextFormat } from '../format';
import { eachLine } from '../line-at';
import { type Mark, sectionsOf } from './outline';

/** The indentation and the first sign of a line, or its first word if a colon makes that a label. */
const OPENING = /^\s*(?:[@[-](?=\S)(?!--)|\p{L}+(?=[^.,:]{0,30}:(?:\s|$)))/u;
const MIN_ENTRIES = 5;
const MAX_ENTRY_PARAGRAPHS = 5;
const SAMPLE_BYTES = 32 * 1024;

export const entries: TextFormat = (text) => {
  const names = new Map<string, Set<string>>();
  let paragraphs = 0;
  for (const { opening, name } of eachParagraph(text.subarray(0, SAMPLE_BYTES))) {
    paragraphs++;
    if (opening) names.set(opening, (names.get(opening) ?? new Set<string>()).add(name));
  }
  // Only distinct first lines count: one that is always the same, such as `Notes:`, names no entry.
  const [common, distinct] = [...names].sort((a, b) => b[1].size - a[1].size)[0] ?? [];
  const count = distinct?.size ?? 0;
  if (count < MIN_ENTRIES || count * MAX_ENTRY_PARAGRAPHS < paragraphs) return;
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
