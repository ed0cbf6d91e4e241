import { Refusal } from '../refusal';
import { refusals } from '../wording';

const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/g;
const UNESCAPED_QUOTE = /(?<=(?<!\\)(?:\\\\)*)"/;

/** What can stand between the strings of a JSON text, also when a pattern ends inside a word. */
const BETWEEN_STRINGS = /^[\s{}[\]:,\d.+\-Eaeflnrstu]*$/;

/** JavaScript would read these as plain letters and find nothing. */
const OTHER_DIALECTS = /\[:[a-z]+:\]|(?<!\\)\\[AZzhQpP]/;

/** An accent can be part of its letter or follow it, as in file names from macOS. */
export function normalForms(literal: string): string[] {
  return [...new Set([literal, literal.normalize('NFC'), literal.normalize('NFD')])];
}

/** The ways that a literal can stand in flattened JSON: as it is, and read as source text. */
export function jsonSpellings(literal: string): string[] {
  const compact = [literal, withoutIndentation(literal, 0), withoutIndentation(literal, 1)];
  // JSON inside a string keeps its spaces, most often one after each colon and comma.
  const spaced = compact.map((source) => source.replace(/":(?=\S)|,(?=")/g, '$& '));
  const sources = [...compact, ...spaced];
  const decoded = sources.map((source) =>
    source.replace(ESCAPE, (text) => JSON.parse(`"${text}"`)),
  );
  return [...new Set([...sources, ...decoded].flatMap(normalForms))].filter(Boolean);
}

/** A fragment of JSON can begin outside a string (`firstOutside` 0) or inside one (1). */
function withoutIndentation(literal: string, firstOutside: 0 | 1): string {
  if (!/["{}[\]]|^[\s\d.,-]*$/.test(literal)) return literal;
  const parts = literal.split(UNESCAPED_QUOTE);
  const isOutside = (index: number): boolean => index % 2 === firstOutside;
  if (parts.some((part, index) => isOutside(index) && !BETWEEN_STRINGS.test(part))) return literal;
  const compact = (part: string): string => part.replace(/\s*([{}[\]:,])\s*/g, '$1');
  return parts.map((part, index) => (isOutside(index) ? compact(part) : part)).join('"');
}

/** A regex source that matches exactly this text. */
export function escapeRegex(literal: string): string {
  return literal.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

/** Whether a regex has `.*` or `.+`, which run on to the end of a line. */
export function hasWildcard(source: string): boolean {
  return /\.[*+]/.test(withoutEscapes(source));
}

/** Whether what a regex matches depends on where lines end. */
export function dependsOnLines(source: string): boolean {
  return hasWildcard(source) || /\$|(?<!\[)\^/.test(withoutEscapes(source));
}

function withoutEscapes(source: string): string {
  return source.replace(/\\./gs, '_');
}

/** Lets a regex that was written for `"key": value` find `"key":value` too. */
export function allowCompactJson(source: string): string {
  return source.replace(/":(?: |\\s)(?:\+|(?![*?{]))/g, String.raw`":\s*`);
}

export function compileRegex(pattern: string, ignoreCase: boolean): RegExp {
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
