// A literal as a regex that forgives layout: line wraps, runs of spaces, entities and inline markup.
import { encodeHTML } from 'entities';

export interface Literal {
  source: string;
  /** Every match has each of these words as it is, unless the word is hyphenated over two lines. */
  words: string[];
  /** Those of the words that are long enough to be hyphenated. */
  hyphenable: string[];
  /** The most bytes that a match takes. */
  maxBytes: number;
}

/** Scripts whose lines wrap between any two letters. For the inside of a character class. */
export const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}`;

/** What ends the first half of a hyphenated word. Manual pages have the second form. */
export const HYPHEN_WRAPS = ['-\n', '\u2010\n'];

/** The regex grows with each place for markup, so a longer literal may differ from a text only in its spaces. */
const MAX_MARKED_CHARS = 200;
/** The most that wraps and markup add to one match, with the text after it that shows emphasis to be closed. */
const LAYOUT_BYTES = { word: 300, phrase: 2048 };

const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
const IS_IN_WORD = /^[\p{L}\p{M}\p{N}_]{2}$/u;
const WRAP = String.raw`\n[ \t]{0,256}`;
const HYPHENATION = String.raw`(?:[\-\u2010]${WRAP})?`;
const TAG =
  '</?(?:a|abbr|b|br|code|em|i|kbd|mark|s|span|strong|su[bp]|tt|u|var)(?:[ /][^<>]{0,300})?>';
/** Bold may be a sentence. With single marks, code such as `int *a, int* b` is likelier than one. */
const BOLD = emphasis('[*]', '{2,3}', String.raw`;\s`);
const ITALIC = emphasis('[*]', '', String.raw`[,;]\s|[()<>=]`);
/** Two underscores more often belong to a name, such as `__init__`. */
const UNDERSCORE = emphasis('_', '', String.raw`[,;]\s|[()<>=]`);

/** How far before a match the opening mark of its emphasis can be. */
export const LOOK_BACK_BYTES = 640;

/**
 * The marks that open and close emphasis, each `repeat` times. They count only around words of one
 * paragraph that have no sign of `code`. Others belong to a name or a type, as in `self._size` or `char* p`.
 */
function emphasis(
  mark: string,
  repeat: string,
  code: string,
): Record<'opening' | 'closing', string> {
  const marks = mark + repeat;
  const inside = String.raw`(?![\s,)/>])(?:(?!${mark}|${code}|\n\n)[^]){1,200}(?<![\s/(])`;
  const start = String.raw`(?<![\w/\\]|\w\.|->|${mark})`;
  const end = String.raw`(?![\w(#]|\.\w|->|${mark})`;
  return {
    opening: `${marks}(?=${inside}${marks}${end})`,
    closing: `${marks}(?<=${start}${marks}${inside}${marks})${end}`,
  };
}

/** `forms` are the spellings of one literal. */
export function literalOf(forms: string[], ignoreCase: boolean): Literal {
  const [first = ''] = forms;
  const words = (first.normalize('NFC').match(/[A-Za-z\d]+/g) ?? []).filter(
    (word) => !ignoreCase && forms.every((form) => form.includes(word)),
  );
  const wholeWords = (first.match(/[\p{L}\d]+/gu) ?? []).filter(mayHyphenate);
  const hyphenable = words.filter((word) => wholeWords.some((whole) => whole.includes(word)));
  const layoutBytes = /^\w+$/.test(first)
    ? Number(ignoreCase || mayHyphenate(first)) * LAYOUT_BYTES.word
    : LAYOUT_BYTES.phrase + first.length * '&#x10ffff;'.length;
  const source = forms.map((form) => forgiving(form, ignoreCase)).join('|');
  return { source, words, hyphenable, maxBytes: first.length + layoutBytes };
}

/** At most how many places in a literal may have layout. Each multiplies the worst case of a scan. */
export function gapsIn(literal: string): number {
  return literal.match(/\s+|\W/g)?.length ?? 0;
}

function mayHyphenate(word: string): boolean {
  return /\p{L}\p{Ll}{3}/u.test(word);
}

export function escapeRegex(literal: string): string {
  return literal.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** Spaces at either end are kept as they are, since they are there to mark an edge or an indent. */
function forgiving(literal: string, ignoreCase: boolean): string {
  if (literal.length > MAX_MARKED_CHARS) {
    return escapeRegex(literal).replace(/(?<=\S)\s+(?=\S)/g, String.raw`\s+`);
  }
  const { space, opening, closing, marks } = layoutFor(literal);
  const characters = literal.match(/(?<=\S)\s+(?=\S)|./gsu) ?? [];
  const gapBefore = (index: number): string => {
    const [left = ' ', right = ''] = [characters[index - 1], characters[index]];
    if (/\s/.test(left + right)) return '';
    if (IS_UNSPACED.test(left + right)) return `${marks}(?:${WRAP}${opening})?`;
    if (IS_IN_WORD.test(left + right)) {
      const around = characters.slice(Math.max(0, index - 2), index + 2).join('');
      return mayHyphenate(ignoreCase ? around.toLowerCase() : around) ? HYPHENATION : '';
    }
    if (left === '-') return `(?:${WRAP})?`;
    return /[,.;:!?)'’”]/.test(right) ? closing : /[(“]/.test(left) ? opening : '';
  };
  return characters
    .map((character, index) => {
      const isInner = index > 0 && characters[index - 1]?.trim() && characters[index + 1]?.trim();
      if (isInner && character.trim() === '') return closing + space + opening;
      return gapBefore(index) + spellings(character);
    })
    .join('');
}

/**
 * A kind of markup that the literal itself has is not skipped. So each character of a text can be read
 * in only one way, and the regex cannot run away.
 */
function layoutFor(literal: string): Record<'space' | 'opening' | 'closing' | 'marks', string> {
  const unlessUsed = (forms: Record<string, string>): string[] =>
    Object.entries(forms).flatMap(([sign, form]) => (literal.includes(sign) ? [] : form));
  const anyOf = (forms: string[]): string => (forms.length ? `(?:${forms.join('|')}){0,8}` : '');
  // A comment or a quotation repeats its mark on each line.
  const margin = unlessUsed({ '/': '/{2,3}', '#': '#', '*': '(?<= )[*]', '>': '>' });
  const spaces = [
    String.raw`\s`,
    ...unlessUsed({ ';': '&(?:nbsp|#160|#x[aA]0);' }),
    ...(margin.length > 0 ? [String.raw`\n[ \t]{0,40}(?:${margin.join('|')})(?= )`] : []),
  ];
  const both = { '>': TAG, '`': '`' };
  const stars = (side: 'opening' | 'closing'): string => `${BOLD[side]}|${ITALIC[side]}`;
  const link = { '[': String.raw`\[(?=[^\[\]]{1,200}\]\()` };
  const closers = { ...both, ']': String.raw`\]\([^()\s]{0,300}\)` };
  return {
    space: `(?:${spaces.join('|')}){1,256}`,
    opening: anyOf(unlessUsed({ ...both, ...link, '*': stars('opening'), _: UNDERSCORE.opening })),
    closing: anyOf(unlessUsed({ ...closers, '*': stars('closing'), _: UNDERSCORE.closing })),
    marks: anyOf(unlessUsed({ ...closers, ...link, '*': '[*]', _: '_' })),
  };
}

/** A character, or an entity for it. */
function spellings(character: string): string {
  if (!/[&<>"'\P{ASCII}]/u.test(character) || !character.isWellFormed()) {
    return escapeRegex(character);
  }
  const code = character.codePointAt(0) as number;
  return `(?:${encodeHTML(character)}|&#0{0,3}${code};|&#[xX]0{0,3}${hexOf(code)};|${character})`;
}

/** A regex for a number in hexadecimal, in either case. */
export function hexOf(code: number, digits = 0): string {
  const hex = code.toString(16).padStart(digits, '0');
  return hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
}
