// The section, row or item of a text that a hit belongs to.
import { type ByteRange, clipText, decodeText } from '@x/budget-core';
import type { SourceItems } from '../formats/format';
import { lastWhere, type Section, sectionAt } from '../formats/sections';
import { extendPath } from '../path';
import type { Owner } from './hits';

export type OwnerAt = (position: number) => (Owner & ByteRange) | undefined;

const MAX_NAME_BYTES = 80;
const MAX_PARENT_BYTES = 40;

export function sectionOwners(sections: readonly Section[]): OwnerAt {
  return (position) => {
    const section = sectionAt(sections, position);
    if (!section) return undefined;
    const { name, start, end, firstLine, lastLine } = section;
    const parent = sections[section.parent ?? -1];
    const names = parent ? [clipText(parent.name, MAX_PARENT_BYTES)] : [];
    names.push(clipText(name, MAX_NAME_BYTES));
    return { names, lines: [firstLine, lastLine], start, end };
  };
}

/** For data that is searched as text, such as a table. Its parts are fetched by path, below `path`. */
export function itemOwners(text: Buffer, { starts, labels }: SourceItems, path: string): OwnerAt {
  return (position) => {
    const index = lastWhere(starts, (start) => start <= position);
    const [start, end] = [starts[index], starts[index + 1]];
    if (start === undefined || end === undefined) return undefined;
    const label = labels?.[index]?.replace(/^(?=\.)/, () => (path === '.' ? '' : path));
    // An item of several lines, such as a stanza, is known by its first.
    const [first, second] = decodeText(text, start, Math.min(end, start + MAX_NAME_BYTES)).split(
      '\n',
    );
    const name = extendPath(path, index) + (second ? ` ${first}` : '');
    return { names: [label ?? name], start, end };
  };
}
