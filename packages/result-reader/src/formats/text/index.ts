// What a text that holds no data is made of: sections, or the patterns of a log.
import { lineEnd, textLayout } from '@x/budget-core/internal';
import type { TextFormat } from '../format';
import { linesIn } from '../line-at';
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

/** Each list is in the order in which its formats are tried. These give counts, so they read all of a text. */
const COUNTED: readonly TextFormat[] = [joinedFiles, diff, grep];
const MARKED_UP: readonly TextFormat[] = [latexSource, markdown];
/** A log may have the signs that these go by, so they are tried only on a text that is none. */
const LOOSE: readonly TextFormat[] = [manualPage, formFeeds, printedText, entries];
/** Enough to get past a licence or a preamble. */
const HEAD_BYTES = 32 * 1024;
/** Finding a document's sections takes up to 0.1 s for each MiB, and a view has room for only the first. */
export const MAX_OUTLINED_BYTES = 1024 * 1024;
const MAX_DOCUMENT_BYTES = 16 * 1024 * 1024;

/** The outline of a text without colour codes, or its patterns if it is a log. */
export function analyzeText(text: Buffer): Outline | Log | undefined {
  const head = headOf(text);
  const part = text.subarray(0, lineEnd(text, MAX_OUTLINED_BYTES));
  const outlineOfPart = (formats: readonly TextFormat[]): Outline | undefined => {
    const outline = outlineOf(part, head, formats);
    return outline && part.length < text.length
      ? { ...outline, linesRead: textLayout(part).count }
      : outline;
  };
  const outline = outlineOf(text, head, COUNTED) ?? outlineOfPart(MARKED_UP);
  if (outline) return outline;
  // A compiler's output quotes code, and must not pass for it.
  if (hasSignsOfLog(text, head)) return readLog(text, head, true);
  return outlineOfPart([source]) ?? readLog(text, head, false) ?? outlineOfPart(LOOSE);
}

/** The named parts of clean text, in the order of their starts. They are those that a view outlines. */
export function findSections(text: Buffer): Section[] {
  const head = headOf(text);
  if (text.length > MAX_DOCUMENT_BYTES) return outlineOf(text, head, COUNTED)?.sections ?? [];
  const outline =
    outlineOf(text, head, [...COUNTED, ...MARKED_UP]) ??
    (hasSignsOfLog(text, head) ? undefined : outlineOf(text, head, [source, ...LOOSE]));
  return outline?.sections ?? [];
}

function headOf(text: Buffer): string[] {
  return linesIn(text.subarray(0, HEAD_BYTES));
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
