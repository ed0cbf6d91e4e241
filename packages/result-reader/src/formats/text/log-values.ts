// Finds the line that a pattern would hide: one status 500 among 200s, or one exit code that is not 0.
// It goes by the values in each place of the pattern, so it needs no word for "status" in any language.
import { logLineAt, Severity, severityOf } from './severity';

/** The first of several lines that are alike. */
export interface Sample {
  line: number;
  start: number;
  count: number;
  severity: Severity;
}

/** The short masked words of one line: the place of each among the words, and its hash. */
export interface Values {
  places: Int32Array;
  hashes: Int32Array;
  length: number;
}

interface Place {
  seen: Array<Sample & { hash: number }>;
  /** The lines with a value that came too late to be among those. */
  others: number;
}

/** A server answers with about a dozen statuses. */
const MAX_VALUES = 16;
const MAX_PLACES = 40;
/** A value is rare if at most one line in this many has it. */
const RARITY = 20;

export class ValueCounts {
  /** `null` where most lines differ, as they do in a time or an id. */
  readonly #places: Array<Place | null | undefined> = [];

  add({ places, hashes, length }: Values, line: number, start: number): void {
    for (let i = 0; i < length && (places[i] as number) < MAX_PLACES; i++) {
      const index = places[i] as number;
      let place = this.#places[index];
      if (place === null) continue;
      if (!place) this.#places[index] = place = { seen: [], others: 0 };
      const hash = hashes[i] as number;
      let at = 0;
      while (at < place.seen.length && place.seen[at]?.hash !== hash) at++;
      const known = place.seen[at];
      if (known) known.count++;
      else if (place.seen.length < MAX_VALUES)
        place.seen.push({ hash, line, start, count: 1, severity: Severity.None });
      else if (++place.others > MAX_VALUES && place.others > usualOf(place).count)
        this.#places[index] = null;
    }
  }

  /** The lines whose value is rare or sounds worse than the usual one, and how bad the usual lines sound. */
  judge(text: Buffer, pattern: Sample): { odd: Sample[]; severity: Severity } {
    const odd = new Map<number, Sample>();
    let { severity } = pattern;
    for (const place of this.#places) {
      if (!place || place.seen.length < 2) continue;
      const usual = usualOf(place);
      if (usual.count * 3 < pattern.count || usual.count < 3) continue;
      for (const value of place.seen) value.severity = severityOf(logLineAt(text, value.start));
      severity = Math.min(severity, usual.severity);
      for (const value of place.seen) {
        const isRare = value.count * RARITY <= usual.count;
        const isRarest = value.count < (odd.get(value.line)?.count ?? Infinity);
        if (isRarest && (isRare || value.severity > usual.severity)) odd.set(value.line, value);
      }
    }
    return { odd: [...odd.values()], severity };
  }
}

function usualOf({ seen }: Place): Sample {
  return seen.reduce((usual, value) => (value.count > usual.count ? value : usual));
}
