import { clipText, utf8Bytes } from '@x/budget-core';
import type { Outline, OutlineSection } from '../../formats/text/outline';
import { type Listing, listingOf, Priority, takeWithin } from '../listing';
import { type OutlinePart, type OutlineTotals, textLabels } from './wording';

const LABEL_BYTES = 110;
/** In a long list, about six words tell a section from the others. */
const BRIEF_BYTES = 48;
/** A list that cannot be whole takes only this share of its room, since a search must follow anyway. */
const PARTIAL_SHARE = 0.6;
/** A level with no more sections than this is only a title, and says little without the next. */
const MAX_TITLES = 2;

/** All sections down to some depth, as deep as fits. Failing that, the largest or the first of them. */
export function chooseSections(outline: Outline, maxBytes: number): Listing {
  const { of, sections } = outline;
  const files = sections.filter(({ level }) =>
    of === 'change' ? level > 0 : of === 'file' || of === 'match',
  );
  const isFile = new Set(files);
  const weightOf = ({ matches = 0, changes, status }: OutlineSection): number =>
    status && !changes
      ? Number.MAX_SAFE_INTEGER
      : matches + (changes ? changes.added + changes.removed : 0);
  const ranked = sections.toSorted((a, b) => a.depth - b.depth || weightOf(b) - weightOf(a));

  /** A file's name is never cut, but the folder of all files may be said once, before them. */
  const take = (isBrief: boolean, folder: string, room: number): string[] =>
    takeWithin(ranked, room - utf8Bytes(folder), (section) => {
      const { name, label = name, depth } = section;
      const title = isBrief
        ? clipText(' '.repeat(depth) + name, BRIEF_BYTES)
        : clipText(label, LABEL_BYTES);
      const shown = isFile.has(section) ? name.slice(folder.length) : title;
      return textLabels.section(section.firstLine, shown.toWellFormed(), section);
    });

  const detailed = take(false, '', maxBytes);
  const shared = sharedFolder(files);
  const brief = detailed.length < ranked.length ? take(true, shared, maxBytes) : detailed;
  const cutDepth = ranked[brief.length]?.depth ?? Infinity;
  const above = ranked.filter(({ depth }) => depth < cutDepth).length;
  const isPartial = above < ranked.length && above <= MAX_TITLES;
  const isBrief = isPartial || detailed.length < above;
  const folder = isBrief ? shared : '';
  const chosen = isPartial
    ? take(true, folder, maxBytes * PARTIAL_SHARE)
    : (isBrief ? brief : detailed).slice(0, above);
  const lines = chosen
    .map((text, rank) => ({ text, start: ranked[rank]?.start ?? 0 }))
    .sort((a, b) => a.start - b.start)
    .map(({ text }) => text);

  const isBySize = cutDepth === 0 && files.length === sections.length && files.some(weightOf);
  let part: OutlinePart = lines.length < sections.length ? 'outer' : 'all';
  if (isPartial) part = isBySize ? 'largest' : 'first';
  const opening = textLabels.outline(outline, totalsOf(sections, files), folder, part);
  return listingOf(lines, Priority.Main, { opening, total: sections.length });
}

function totalsOf(
  sections: readonly OutlineSection[],
  files: readonly OutlineSection[],
): OutlineTotals {
  const sum = (count: (file: OutlineSection) => number | undefined): number =>
    files.reduce((total, file) => total + (count(file) ?? 0), 0);
  return {
    others: sections.length - files.length,
    files: new Set(files.map(({ name }) => name)).size,
    matches: sum(({ matches }) => matches),
    changes: files.every(({ changes }) => changes)
      ? {
          added: sum(({ changes }) => changes?.added),
          removed: sum(({ changes }) => changes?.removed),
        }
      : undefined,
  };
}

function sharedFolder(files: readonly OutlineSection[]): string {
  let folder = files[0]?.name.replace(/[^/\\]*$/, '') ?? '';
  for (const { name } of files)
    while (!name.startsWith(folder)) folder = folder.replace(/[^/\\]*[/\\]$/, '');
  return folder;
}
