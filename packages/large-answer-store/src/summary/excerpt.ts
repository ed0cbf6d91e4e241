export const GAP = '\n[…]\n';
/** The end gets more room, because conclusions come last. */
const END_SHARE = 0.55;

/** The text's beginning and end, in at most `room` characters. */
export function excerpt(text: string, room: number, gap: string = GAP): string {
  if (text.length <= room) return text;
  const kept = Math.max(0, room - gap.length);
  const endChars = Math.floor(kept * END_SHARE);
  return beginningOf(text, kept - endChars) + gap + endOf(text, endChars);
}

export function beginningOf(text: string, chars: number): string {
  return text.slice(0, Math.max(0, chars)).replace(/[\ud800-\udbff]$/, '');
}

export function endOf(text: string, chars: number): string {
  return text.slice(Math.max(0, text.length - chars)).replace(/^[\udc00-\udfff]/, '');
}
