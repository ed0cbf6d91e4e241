export const GAP = '\n[…]\n';
/** The end gets more room, because conclusions come last. */
const END_SHARE = 0.55;
/** With a line from the middle, the beginning and that line get these shares, and the end the rest. */
const BEGINNING_SHARE = 0.25;
export const LINE_SHARE = 0.3;

/** The text's beginning and end, and the line at `notableAt` unless that is -1, in at most `room` characters. */
export function excerpt(text: string, room: number, notableAt: number, gap: string = GAP): string {
  if (text.length <= room) return text;
  const kept = Math.max(0, room - gap.length);
  const endChars = Math.floor(kept * END_SHARE);
  const beginningChars = Math.floor(room * BEGINNING_SHARE) - gap.length;
  if (notableAt < 0 || notableAt >= text.length - endChars || beginningChars < 0) {
    return beginningOf(text, kept - endChars) + gap + endOf(text, endChars);
  }
  const { start, line } = lineAt(text, notableAt, room * LINE_SHARE);
  const skips = start > beginningChars + gap.length;
  const head = (skips ? beginningOf(text, beginningChars) + gap : text.slice(0, start)) + line;
  return head + gap + endOf(text.slice(start + line.length), kept - head.length);
}

/** Up to `chars` of the line around a position, most of them after it. */
export function lineAt(text: string, at: number, chars: number): { start: number; line: string } {
  const reach = endOf(text.slice(0, at), Math.floor(chars / 3));
  const before = reach.slice(reach.lastIndexOf('\n') + 1);
  const [after = ''] = beginningOf(text.slice(at), chars - before.length).split(/[\r\n]/, 1);
  return { start: at - before.length, line: before + after };
}

export function beginningOf(text: string, chars: number): string {
  return text.slice(0, Math.max(0, chars)).replace(/[\ud800-\udbff]$/, '');
}

export function endOf(text: string, chars: number): string {
  return text.slice(Math.max(0, text.length - chars)).replace(/^[\udc00-\udfff]/, '');
}
