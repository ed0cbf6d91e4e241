// The words of a question, and where a text has them in any form.
import { stemmer } from 'stemmer';
import { UNSPACED } from './literal';

/** A run of a script without spaces, a part of a name such as `maxRetryCount`, or a number. */
const TOKEN = new RegExp(
  String.raw`[${UNSPACED}]+|\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+(?:[\-\u2010]\n *\p{Ll}+)?|\p{Lu}+(?!\p{Ll})|\p{N}+|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`,
  'gu',
);
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');

/** Words that only make a question. A manual seldom has them, so they would rank as if they were its subject. */
const FILLERS = new Set(
  'a an and are as at be by can did do does for from how i if in is it many much my of on or s should that the this to was were what when where which who why with'.split(
    ' ',
  ),
);
/** A stem of this length also stands for the longer ones that begin with it, as `config` does. */
const MIN_PREFIX_CHARS = 5;
const MAX_TERMS = 32;
const MAX_REMEMBERED_TOKENS = 100_000;

/** Whether a literal is several words, and not one name with parts. */
export function hasSeveralWords(pattern: string): boolean {
  const isPhrase = /\S\s+\S/.test(pattern) || new RegExp(`[${UNSPACED}]{3}`, 'u').test(pattern);
  return isPhrase && (pattern.match(TOKEN) ?? []).flatMap(termsOf).length > 1;
}

export class Words {
  /** Stems, and pairs of letters where a script has no spaces, which needs no dictionary. */
  readonly terms: string[];
  readonly #words: string[];
  /** Passes over most short texts at a glance, since a word begins as its stem does. */
  readonly #mayHave: RegExp;
  readonly #known = new Map<string, string[]>();
  readonly #found = new Set<string>();

  constructor(question: string) {
    const tokens = question.match(TOKEN) ?? [];
    this.#words = [...new Set(tokens)].filter((token) => !FILLERS.has(token.toLowerCase()));
    this.terms = [...new Set(this.#words.flatMap(termsOf))].slice(0, MAX_TERMS);
    const openings = this.terms.map((term) => term.slice(0, Math.min(3, term.length - 1) || 1));
    this.#mayHave = new RegExp([...openings, '[^ -~]'].join('|'), 'i');
  }

  /** The question's terms that a text has, each as often as it has it. */
  in(text: string): string[] {
    const found: string[] = [];
    if (!this.#mayHave.test(text)) return found;
    for (const token of text.match(TOKEN) ?? []) {
      let terms = this.#known.get(token);
      if (!terms) {
        terms = this.#termsIn(token);
        for (const term of terms) this.#found.add(term);
        if (this.#known.size < MAX_REMEMBERED_TOKENS) this.#known.set(token, terms);
      }
      for (const term of terms) found.push(term);
    }
    return found;
  }

  /** The question's words that no text so far has had. */
  unmatched(): string[] {
    const isMissing = (term: string): boolean =>
      this.terms.includes(term) && !this.#found.has(term);
    return this.#words.filter((word) => termsOf(word).every(isMissing));
  }

  #termsIn(token: string): string[] {
    if (IS_UNSPACED.test(token)) return this.terms.filter((term) => token.includes(term));
    const stem = stemmer(plain(token));
    const begins = (whole: string, part: string): boolean =>
      part.length >= MIN_PREFIX_CHARS && whole.startsWith(part) && !/^\d/.test(part);
    return this.terms.filter((term) => term === stem || begins(stem, term) || begins(term, stem));
  }
}

function termsOf(token: string): string[] {
  if (!IS_UNSPACED.test(token)) return [stemmer(plain(token))];
  const letters = [...token];
  return letters.length === 1 ? letters : letters.slice(1).map((next, i) => letters[i] + next);
}

/** In lower case, and without accents, ligatures or hyphenation. */
function plain(token: string): string {
  return token
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\s\u2010-]/g, '')
    .toLowerCase();
}
