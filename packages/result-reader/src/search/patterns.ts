import { Refusal } from '../refusal';
import { refusals } from '../wording';
import { escapeRegex, hexOf, type Literal, literalOf } from './literal';

/** What to look for, as the model put it. */
export interface Wanted {
  pattern: string;
  isRegex: boolean;
  ignoreCase: boolean;
}

/** The same, ready to run on text or on JSON. */
export interface Pattern {
  regex: RegExp;
  /** What is known of a literal's matches, so that most of a text need not be decoded to find them. */
  literal?: Literal;
  /** Whether a match can take in the quotes and the colon of a member. */
  crossesQuotes: boolean;
  /** Whether it is a piece of JSON, which `regex` finds in the source however that is spaced. */
  isFragment: boolean;
}

const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/g;
const QUOTED_KEY = /(?<!\\)"(?:[^"\\]|\\.)*"\s*:/;
/** A string's closing quote with what follows it in JSON, as in `"failed",`. */
const ENDS_AFTER_STRING = /(?<!\\)"\s*[,\]}][\s,\]}]*$/;

/** JavaScript would read these as plain letters and find nothing. */
const OTHER_DIALECTS = /\[:[a-z]+:\]|(?<!\\)\\[AZzhQpP]/;

/** JSON inside a string has its quotes and line breaks escaped, up to three times over. */
const QUOTE = String.raw`\\{0,7}"`;
const SPACE = String.raw`(?:\s|\\{1,4}[nrt])*`;

export function textPattern({ pattern, isRegex, ignoreCase }: Wanted): Pattern {
  if (!isRegex) return literalPattern([pattern], ignoreCase);
  return { regex: compile(pattern, ignoreCase), crossesQuotes: false, isFragment: false };
}

export function jsonPattern(wanted: Wanted): Pattern {
  const { pattern, isRegex, ignoreCase } = wanted;
  if (isRegex) {
    // Members are printed with a space after the colon, and JSON in a string may have none.
    const source = pattern.replace(/":(?:(?: |\\s)(?:\+|(?![*?{]))|(?![ *+?{]|\\s))/g, '":\\s*');
    return { regex: compile(source, ignoreCase), crossesQuotes: true, isFragment: false };
  }
  if (isFragment(pattern)) {
    const regex = compile(normalForms(pattern).map(fragmentSource).join('|'), ignoreCase);
    return { regex, crossesQuotes: true, isFragment: true };
  }
  // A pattern that was copied from a page has that page's escapes.
  return literalPattern([pattern, withoutEscapes(pattern)], ignoreCase);
}

function withoutEscapes(text: string): string {
  return text.replace(ESCAPE, (escaped) => JSON.parse(`"${escaped}"`));
}

function literalPattern(spellings: string[], ignoreCase: boolean): Pattern {
  const forms = spellings.flatMap((text) => normalForms(text.replaceAll('\r\n', '\n')));
  const literal = literalOf([...new Set(forms)], ignoreCase);
  const crossesQuotes = forms.some((form) => form.includes('"'));
  return { regex: compile(literal.source, ignoreCase), literal, crossesQuotes, isFragment: false };
}

export function isFragment(literal: string): boolean {
  return QUOTED_KEY.test(literal) || ENDS_AFTER_STRING.test(literal);
}

/**
 * What a regex is written with, and ordinary text seldom is. `[ERROR]`, `f(x)`, `a.b`, `char*` and `a | b`
 * are regexes too, but their matches as such say nothing about what was looked for.
 */
const REGEX_SIGNS = [
  /^(?!.*(?:(?:^|[\s|])\||\|(?:\s|$))).*\|/s, // alternatives, none of them empty or set off by spaces
  /\\[\W\dbdswBDSW]|^\^|\$$|^\(\?i\)/, // an escape, an anchor or a flag
  /[.\])][*+{]|[\])]\?|\w\?\w/, // a repeated or optional part
  /\[\^|\[(?:[a-z]-[a-z]|\d-\d)+\]|\[([a-z])\1\]/i, // a class, such as [0-9] or [Ee]
];

/** Whether a literal may well have been meant as a regex. */
export function looksLikeRegex(literal: string): boolean {
  return REGEX_SIGNS.some((sign) => sign.test(literal));
}

/** Whether a pattern seems to be meant for more than one member of JSON. */
export function maySpanMembers({ pattern, isRegex }: Wanted): boolean {
  return isRegex
    ? /\.[*+]|[,}\]]"?\s*\\?[{["]/.test(pattern)
    : /",\s*"|\[\s*["\]]|(?:\d|true|false|null)\s*[,\]}]/.test(pattern);
}

/** The first quoted key, or else the end, tells which parts of the fragment are inside strings. */
function fragmentSource(fragment: string): string {
  const quotesBefore = fragment.slice(0, QUOTED_KEY.exec(fragment)?.index).split(/(?<!\\)"/);
  const outside = (quotesBefore.length - 1) % 2;
  const parts = fragment.trim().split(/(?<=(?<!\\)(?:\\\\)*)"/);
  const source = parts.map((part, index) =>
    index % 2 === outside ? betweenStrings(part) : insideString(part),
  );
  const joined = source.join(QUOTE).replaceAll(SPACE + SPACE, SPACE);
  // A match neither begins nor ends in the space around it.
  return joined.slice(
    joined.startsWith(SPACE) ? SPACE.length : 0,
    joined.endsWith(SPACE) ? -SPACE.length : undefined,
  );
}

function betweenStrings(part: string): string {
  const tokens = part.split(/\s*([{}[\]:,])\s*/);
  return tokens.map(escapeRegex).join(SPACE);
}

function insideString(part: string): string {
  return [...withoutEscapes(part)].map(spellings).join('');
}

/** The ways that JSON writers spell one character. */
function spellings(character: string): string {
  if (/[\w ]/.test(character)) return character;
  const long = character
    .split('')
    .map((unit) => String.raw`\\{1,4}u${hexOf(unit.charCodeAt(0), 4)}`);
  const short = JSON.stringify(character).slice(1, -1);
  const plain = short === character ? escapeRegex(character) : undefined;
  const escaped = short.length === 2 && !plain ? short.slice(1) : character === '/' ? '/' : '';
  const forms = [plain, escaped && String.raw`\\{1,7}${escapeRegex(escaped)}`, long.join('')];
  return `(?:${forms.filter(Boolean).join('|')})`;
}

/** An accent can be part of its letter or follow it, as in file names from macOS. */
function normalForms(literal: string): string[] {
  return [...new Set([literal, literal.normalize('NFC'), literal.normalize('NFD')])];
}

function compile(pattern: string, ignoreCase: boolean): RegExp {
  const source = pattern.replace(/^\(\?i\)/, '');
  const flags = ignoreCase || source !== pattern ? 'gmi' : 'gm';
  try {
    return new RegExp(source, `${flags}u`);
  } catch {
    // Unicode mode forbids what models often write, such as `\"` or a bare `{`.
    const foreign = OTHER_DIALECTS.exec(source)?.[0];
    if (foreign) throw new Refusal(refusals.badRegex(foreign));
  }
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw new Refusal(refusals.badRegex(String(error).replace(/^.*: /s, '')));
  }
}
