import { inTurns, nextTurn, type Work } from '@x/budget-core/internal';
import { DerivedRun, digestOf } from '../derived-run';
import { isWithin, type Measured } from '../measure';
import type { Settings } from '../options';
import { outputOfSent } from '../result/output';
import {
  type KeptOutput,
  keepOutput,
  stubOf,
  type TextView,
  textViewOf,
} from '../result/text-view';
import { recallView, rememberView, viewKey } from '../view-cache';
import type { Result } from './format';

/** What the results of one request have in common. */
export interface Surroundings {
  /** Its `store` is a cache in this process. */
  settings: Settings;
  maxBytes: number;
  /** The `limits` option as text, since it decides whether a result is too large to keep. */
  limits: string;
  readerNames: readonly string[];
  takesMedia: boolean;
  signal: AbortSignal | undefined;
}

/** Reports no events: what a cache stores and evicts differs between processes, and loses nothing. */
class CachingRun extends DerivedRun {
  override report(): void {}
}

/** One result of a conversation, and how a model is to be shown it. */
export class ShownResult {
  readonly result: Result;
  readonly wholeBytes: number;
  readonly isSecret: boolean;
  /** Absent while the result is shown whole. */
  view: TextView | undefined;
  readonly #measured: Measured;
  readonly #surroundings: Surroundings;
  readonly #isExempt: boolean;
  #digest: Buffer | undefined;
  #stub: TextView | undefined;

  constructor(result: Result, measured: Measured, surroundings: Surroundings) {
    const { tool, namespace } = result;
    const { isSecret, isExempt } = surroundings.settings;
    const names = namespace ? [tool, `${namespace}.${tool}`] : [tool];
    this.result = result;
    this.wholeBytes = measured.figures.bytes;
    this.isSecret = names.some(isSecret);
    this.#isExempt = names.some(isExempt);
    this.#measured = measured;
    this.#surroundings = surroundings;
  }

  /** What it takes as it is now shown. */
  get bytes(): number {
    return this.view?.bytes ?? this.wholeBytes;
  }

  /** Whether it is over the budget of one result. */
  get isLarge(): boolean {
    return (
      !this.#isExempt && !this.#isReply && !isWithin(this.#measured, this.#surroundings.maxBytes)
    );
  }

  /** Whether it has to stay as it is now shown, for as long as its step is recent. */
  get isFixed(): boolean {
    return !this.#mayFold || this.#isReply;
  }

  /** Whether it is a reading tool's reply, which already has the size that the model asked for. */
  get #isReply(): boolean {
    return this.#surroundings.readerNames.includes(this.result.tool as string);
  }

  /** Without a ref, what is left out could not be read. */
  get #mayFold(): boolean {
    return !this.#isExempt && !this.isSecret && this.view?.custody.ref !== null;
  }

  /** Holds it to the budget of one result. */
  async bound(): Promise<void> {
    this.view = await this.#viewAt(this.#surroundings.maxBytes);
  }

  /** Shows a view of about `maxBytes`, if that is smaller. */
  async shorten(maxBytes: number): Promise<void> {
    if (!this.isFixed && this.bytes > maxBytes) this.#prefer(await this.#viewAt(maxBytes));
  }

  /** What it would take after `fold`. */
  async foldedBytes(): Promise<number> {
    if (this.#mayFold) this.#stub ??= await this.#viewAt('stub');
    return this.#stub?.custody.ref ? Math.min(this.#stub.bytes, this.bytes) : this.bytes;
  }

  /** Shows a stub of one line, if that is smaller. */
  async fold(): Promise<void> {
    await this.foldedBytes();
    if (this.#stub) this.#prefer(this.#stub);
  }

  *digest(): Work<Buffer> {
    const { id, tool } = this.result;
    this.#digest ??= yield* digestOf(id, tool, this.#measured);
    return this.#digest;
  }

  /** Takes the result apart, and puts its parts in the cache. */
  async keep(): Promise<{ run: DerivedRun; kept: KeptOutput }> {
    const { settings, maxBytes, signal } = this.#surroundings;
    const digest = await inTurns(this.digest(), signal);
    const own = { ...settings, isSecret: () => this.isSecret };
    const run = new CachingRun(digest, own, this.result.tool, () => 'cache', signal);
    return { run, kept: await keepOutput(run, outputOfSent(this.#measured.content), maxBytes) };
  }

  #prefer(view: TextView): void {
    if (view.custody.ref !== null && view.bytes < this.bytes) this.view = view;
  }

  async #viewAt(size: number | 'stub'): Promise<TextView> {
    const { settings, maxBytes, limits, takesMedia, signal } = this.#surroundings;
    const digest = this.#digest ?? (await inTurns(this.digest(), signal));
    const key = viewKey(digest, settings, `${size} ${this.isSecret} ${takesMedia} ${limits}`);
    const known = recallView(key);
    if (known) return known;
    const { run, kept } = await this.keep();
    if (!takesMedia && kept.media.length > 0) {
      kept.fields.media_not_shown = kept.media.length;
      kept.media = [];
    }
    const view =
      size === 'stub' ? stubOf(kept, settings.prefix) : await textViewOf(run, kept, maxBytes, size);
    rememberView(key, view);
    // A saved chat can need hundreds of views at once, and the process has other calls to serve.
    await nextTurn();
    return view;
  }
}
