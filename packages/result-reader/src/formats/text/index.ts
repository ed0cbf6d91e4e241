// What a text that holds no data is made of: sections, or the patterns of a log.
import { lineEnd, textLayout } from '@x/budget-core/internal';
import type { TextFormat } from '../format';
import { eachLine } from '../line-at';
import type { Section } from '../sections';
import { diff } from './diff';
import { entries } from './entries';
import { grep } from './grep';
import { joinedFiles } from './joined-files';
import { hasSignsOfLog, type Log, readLog } from './log';
import { markdown } from './markdown';
import type { Outline } from './outline';
import { formFeeds, latexSource, manualPage, printedText } from './prose';
import { source } from './source';

/** Each list is in the order in which they are tried. These give counts, so they read all of a text. */
const COUNTED: readonly TextFormat[] = [joinedFiles, diff, grep];
const DOCUMENTS: readonly TextFormat[] = [latexSource, markdown, source];
/** These go by signs that a log may have too, so they come after it. */
const LOOSE: readonly TextFormat[] = [manualPage, formFeeds, printedText, entries];
/** Enough to get past a licence or a preamble. */
const HEAD_BYTES = 32 * 1024;
/** Finding a document's sections takes up to 0.1 s for each MiB, and a view has room for only the first. */
export const MAX_OUTLINED_BYTES = 1024 * 1024;
const MAX_DOCUMENT_BYTES = 16 * 1024 * 1024;

/** For a view of clean text. */
export function readText(text: Buffer): Outline | Log | undefined {
  const head = headOf(text);
  const part = text.subarray(0, lineEnd(text, MAX_OUTLINED_BYTES));
  const outlineOfPart = (formats: readonly TextFormat[]): Outline | undefined => {
    const outline = outlineOf(part, head, formats);
    return outline && part.length < text.length
      ? { ...outline, linesRead: textLayout(part).count }
      : outline;
  };
  return (
    outlineOf(text, head, COUNTED) ??
    outlineOfPart(DOCUMENTS) ??
    readLog(text, head) ??
    (hasSignsOfLog(text, head) ? undefined : outlineOfPart(LOOSE))
  );
}

/** The named parts of clean text, in the order of their starts. */
export function findSections(text: Buffer): Section[] {
  const head = headOf(text);
  const others =
    text.length > MAX_DOCUMENT_BYTES
      ? []
      : [...DOCUMENTS, ...(hasSignsOfLog(text, head) ? [] : LOOSE)];
  return outlineOf(text, head, [...COUNTED, ...others])?.sections ?? [];
}

function headOf(text: Buffer): string[] {
  return Array.from(eachLine(text.subarray(0, HEAD_BYTES)), (line) => line.source).filter(Boolean);
}

function outlineOf(
  text: Buffer,
  head: string[],
  formats: readonly TextFormat[],
): Outline | undefined {
  for (const format of formats) {
    const outline = format(text, head);
    if (outline?.sections.length) return outline;
  }
  return undefined;
}
