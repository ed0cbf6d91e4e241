// What a text that holds no data is made of: sections, or the patterns of a log.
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

/** In the order in which they are tried. */
const FORMATS: readonly TextFormat[] = [joinedFiles, diff, grep, latexSource, markdown, source];
/** These go by signs that a log may have too, so they come after it. */
const LOOSE_FORMATS: readonly TextFormat[] = [manualPage, formFeeds, printedText, entries];
/** Enough to get past a licence or a preamble. */
const HEAD_BYTES = 32 * 1024;

/** Takes clean text. */
export function readText(text: Buffer): Outline | Log | undefined {
  const head = headOf(text);
  return (
    outlineOf(text, head, FORMATS) ?? readLog(text, head) ?? outlineOf(text, head, LOOSE_FORMATS)
  );
}

/** The named parts of clean text, in the order of their starts. */
export function findSections(text: Buffer): Section[] {
  const head = headOf(text);
  const formats = hasSignsOfLog(text, head) ? FORMATS : [...FORMATS, ...LOOSE_FORMATS];
  return outlineOf(text, head, formats)?.sections ?? [];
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
