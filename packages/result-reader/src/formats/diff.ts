// A unified diff, as git and `diff -u` write it.
import { clipText, decodeText, fitCount } from '@x/budget-core';
import { Byte, lineEnd } from '@x/budget-core/internal';
import { HEAD_BYTES } from '../limits';
import type { Room, ViewBody } from '../view/body';
import { labels } from '../wording';
import type { TextFormat } from './format';

interface File {
  name: string;
  /** Such as `new`, or nothing for a change. */
  status: string;
  line: number;
  start: number;
  added: number;
  removed: number;
}

const PLUS = 0x2b;
const MINUS = 0x2d;
const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const STATUS = /^(new|deleted) file|^(rename) from|^(Binary) files/;
const MAX_NAME_BYTES = 160;
const PREAMBLE_BYTES = 300;

export const diff: TextFormat = {
  name: 'diff',
  hasSections: true,
  read(text) {
    const head = text.toString('latin1', 0, HEAD_BYTES);
    if (!/^diff --git |^--- .*\n\+\+\+ .*\n@@ /m.test(head)) return undefined;
    const { files, hunkBytes } = readFiles(text);
    // Documentation may quote a small diff.
    if (hunkBytes * 3 < text.length && !/^(?:diff|commit|From) /.test(head)) return undefined;
    return {
      preview: (room) => preview(text, files, room),
      sections: { starts: files.map(({ start }) => start), labels: files.map(({ name }) => name) },
    };
  },
};

/** A hunk says how many lines it has, so a removed line that begins with `--` is not a header. */
function readFiles(text: Buffer): { files: File[]; hunkBytes: number } {
  const files: File[] = [];
  let file: File | undefined;
  let [oldLeft, newLeft, hunkBytes] = [0, 0, 0];
  let isInHeader = false;
  let oldName = '';
  for (let start = 0, line = 1, end = 0; start < text.length; start = end, line++) {
    end = lineEnd(text, start);
    const first = text[start];
    if (file && (oldLeft > 0 || newLeft > 0)) {
      const isContext = first === Byte.Space || first === Byte.Newline;
      if (isContext || first === MINUS) oldLeft--;
      if (isContext || first === PLUS) newLeft--;
      if (first === PLUS) file.added++;
      if (first === MINUS) file.removed++;
      hunkBytes += end - start;
      if (isContext || first === PLUS || first === MINUS || first === Byte.Backslash) continue;
      oldLeft = newLeft = 0;
    }
    const header = decodeText(text, start, Math.min(end, start + 1000)).trimEnd();
    const isOld = header.startsWith('--- ') && text.toString('latin1', end, end + 4) === '+++ ';
    if (header.startsWith('diff --git ') || (isOld && !isInHeader)) {
      const name = isOld
        ? ''
        : nameIn(header.slice(header.search(/ "?b\/|$/) + 1) || header.slice(11));
      file = { name, status: '', line, start, added: 0, removed: 0 };
      files.push(file);
      isInHeader = true;
    }
    const hunk = HUNK.exec(header);
    if (!file) continue;
    if (hunk) [oldLeft, newLeft, isInHeader] = [Number(hunk[1] ?? 1), Number(hunk[2] ?? 1), false];
    if (!isInHeader) continue;
    if (isOld) oldName = nameIn(header.slice(4));
    if (header.startsWith('+++ '))
      file.name = header === '+++ /dev/null' ? oldName : nameIn(header.slice(4));
    file.status ||= STATUS.exec(header)?.slice(1).find(Boolean)?.toLowerCase() ?? '';
  }
  return { files, hunkBytes };
}

function nameIn(field: string): string {
  const name =
    field
      .split('\t')[0]
      ?.replace(/^"(.*)"$/, '$1')
      .replace(/^[ab]\//, '') ?? '';
  return clipText(name, MAX_NAME_BYTES).toWellFormed();
}

function preview(text: Buffer, files: File[], room: Room): ViewBody {
  const sum = (field: 'added' | 'removed'): number =>
    files.reduce((total, file) => total + file[field], 0);
  const title = labels.files(files.length, sum('added'), sum('removed'));
  const before = decodeText(text, 0, Math.min(files[0]?.start ?? 0, PREAMBLE_BYTES * 2));
  const preamble = clipText(before.replace(/\n\s*/g, '\n').trim(), PREAMBLE_BYTES).toWellFormed();
  const largest = files.toSorted((a, b) => b.added + b.removed - a.added - a.removed);

  const bodyOf = (count: number): ViewBody => {
    const lines = largest
      .slice(0, count)
      .sort((a, b) => a.line - b.line)
      .map(({ line, name, added, removed, status }) =>
        `${line}: ${name} +${added} -${removed} ${status}`.trimEnd(),
      );
    const more = count < files.length && labels.moreFiles(files.length - count);
    return { text: [preamble, title, ...lines, more].filter(Boolean).join('\n'), shown: 0 };
  };
  // A list of all files answers more than most of one, so it may take all the room.
  const all = files.length <= room.maxBytes ? bodyOf(files.length) : undefined;
  if (all && room.sizeOf(all) <= room.maxBytes) return all;
  const most = Math.min(files.length, room.maxBytes);
  return bodyOf(fitCount(most, room.aimBytes, (count) => room.sizeOf(bodyOf(count))));
}
