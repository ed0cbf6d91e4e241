// The paths in the lines of one pattern, which its mask would otherwise hide.
import { type ByteRange, clipText, decodeText } from '@x/budget-core';
import { Byte } from '@x/budget-core/internal';

/** It never changes, so patterns can share one. */
export interface Paths {
  readonly text: Buffer;
  /** What they all begin with. */
  readonly shared: ByteRange;
  /** Each different one, while they are few. */
  readonly few: readonly ByteRange[] | undefined;
}

const MAX_LISTED = 3;
const MAX_WRITTEN_BYTES = 100;
const SLASH = 0x2f;
const DOT = 0x2e;

const ENDS_PATH = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(byte <= Byte.Space || `"'()[]<>|,;=?`.includes(String.fromCharCode(byte))),
);

/** The first path or web address in a line. `root/root`, `HTTP/1.1` and dates have a slash too. */
export function findPath(text: Buffer, from: number, to: number): Paths | undefined {
  for (let at = from; at < to; at++) {
    if (text[at] !== SLASH) continue;
    const slash = at;
    let start = at;
    while (start > from && !ENDS_PATH[text[start - 1] as number]) start--;
    // A line number may follow, and in an address a port.
    const isAddress = text[slash + 1] === SLASH;
    while (at < to && !ENDS_PATH[text[at] as number] && (isAddress || text[at] !== Byte.Colon))
      at++;
    const isRooted = slash === start || text[slash - 1] === DOT || isAddress;
    if (isRooted ? at > slash + 1 : hasExtension(text, slash, at)) {
      const path = { start, end: at };
      const isCut = at === to && !ENDS_PATH[text[to] ?? 0];
      return { text, shared: path, few: isCut ? undefined : [path] };
    }
  }
  return undefined;
}

function hasExtension(text: Buffer, start: number, end: number): boolean {
  let at = end - 1;
  while (at > start && (text[at] as number) >= 0x61) at--;
  return at < end - 1 && text[at] === DOT;
}

/** Gives nothing unless every line has a path, and they are few or begin alike. */
export function joinPaths(a: Paths | undefined, b: Paths | undefined): Paths | undefined {
  if (!a || !b) return undefined;
  const { text } = a;
  const end = a.shared.start + sameBytes(text, a.shared, b.shared);
  const isNew = (path: ByteRange): boolean =>
    !a.few?.some((known) => {
      const same = sameBytes(text, known, path);
      return same === known.end - known.start && same === path.end - path.start;
    });
  if (end === a.shared.end && (!a.few || b.few?.some(isNew) === false)) return a;
  const all = a.few && b.few && [...a.few, ...b.few.filter(isNew)];
  const few = all && all.length <= MAX_LISTED ? all : undefined;
  const shared = { start: a.shared.start, end };
  return few || end > shared.start + 1 ? { text, shared, few } : undefined;
}

function sameBytes(text: Buffer, a: ByteRange, b: ByteRange): number {
  const most = Math.min(a.end - a.start, b.end - b.start);
  let same = 0;
  while (same < most && text[a.start + same] === text[b.start + same]) same++;
  return same;
}

/** As a shell would spell them: `/etc/hosts`, `/etc/{hosts,passwd}` or `/etc/*`. */
export function writePaths({ text, shared, few }: Paths): string | undefined {
  const beginning = decodeText(text, shared.start, shared.end);
  if (few?.length === 1) return clipText(beginning, MAX_WRITTEN_BYTES);
  const folder = beginning.slice(0, beginning.lastIndexOf('/') + 1);
  const names = few?.map(({ start, end }) => decodeText(text, start, end).slice(folder.length));
  const forms = [names && `${folder}{${names.join()}}`, /\w\//.test(folder) && `${folder}*`];
  return forms.find((form) => form && form.length <= MAX_WRITTEN_BYTES) || undefined;
}
