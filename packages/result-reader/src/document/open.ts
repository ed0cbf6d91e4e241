import type { Entry, StoredEntry } from '@x/budget-core';
import { HEAD_BYTES } from '../limits';
import { DocumentCache } from './cache';
import {
  asLines,
  type Document,
  load,
  loadJson,
  mayHoldMore,
  plainDocument,
  understand,
} from './document';
import { runOrRefuse } from './interpreting';
import { formatPath, type Step } from './path';
import { follow } from './select';

/** Opens a stored result, and the parts that paths select in it. */
export class OpenResult {
  readonly ref: string;
  readonly entry: StoredEntry;
  readonly #cache: DocumentCache;
  readonly #signal: AbortSignal | undefined;
  #whole: Entry | undefined;

  constructor(ref: string, entry: StoredEntry, signal: AbortSignal | undefined) {
    this.#signal = signal;
    this.ref = ref;
    this.entry = entry;
    this.#cache = new DocumentCache(ref, entry);
  }

  /** The part at these steps. A long string is read as a text of its own, and steps lead on into it. */
  at(steps: readonly Step[]): Promise<Document> {
    const last = steps.at(-1);
    return this.#remember(formatPath(steps), async () => {
      if (last === undefined) return this.#root();
      await this.#loadWhole();
      return this.#enter(await this.at(steps.slice(0, -1)), last, steps);
    });
  }

  /** The same part as lines, whatever it holds. A last slice of a text counts lines too. */
  async linesAt(steps: readonly Step[]): Promise<Document> {
    const last = steps.at(-1);
    const outer = steps.slice(0, -1);
    const slicesText =
      typeof last === 'object' && (await this.at(outer)).source.layout.unit === 'lines';
    return this.#remember(`lines of ${formatPath(steps)}`, async () => {
      await this.#loadWhole();
      if (slicesText) return this.#enter(await this.linesAt(outer), last, steps);
      const { source, guard } = await this.at(steps);
      return { ...plainDocument(asLines(await load(source))), guard };
    });
  }

  async #remember(key: string, make: () => Promise<Document>): Promise<Document> {
    const known = this.#cache.get(key, this.#whole);
    if (known) return known;
    const made = await make();
    this.#cache.set(key, made, this.#whole?.bytes);
    return made;
  }

  /** Most results are what their layout says, which their first bytes show. */
  async #root(): Promise<Document> {
    const { entry } = this;
    const head = await (this.#whole ?? entry).read(0, HEAD_BYTES);
    if (mayHoldMore(entry, head))
      return runOrRefuse(understand(await this.#loadWhole()), this.#signal);
    const { kind, byteLength, layout } = entry;
    const readRange = (start: number, end: number): Promise<Buffer> =>
      (this.#whole ?? entry).read(start, end);
    return plainDocument({ kind, byteLength, layout, read: readRange });
  }

  async #enter(parent: Document, step: Step, steps: readonly Step[]): Promise<Document> {
    const whole = await (parent.value ? loadJson(parent.value) : load(parent.source));
    const part = follow(whole, step, formatPath(steps.slice(0, -1)));
    // Some lines of a text are still lines.
    const child =
      part.layout.unit === 'lines'
        ? plainDocument(part)
        : await runOrRefuse(understand(part), this.#signal);
    return { ...child, note: child.note ?? parent.note, guard: parent.guard ?? child.guard };
  }

  async #loadWhole(): Promise<Entry> {
    this.#whole ??= await load(this.entry);
    return this.#whole;
  }
}
