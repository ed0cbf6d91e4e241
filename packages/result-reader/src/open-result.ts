import { type EntryCache, readFromEntry, type StoredEntry } from '@x/budget-core';
import { type Document, mayHoldMore, readableText } from './document/document';
import { documentOf, type Plan, plainPlan, recallPlan, rememberPlan } from './document/plan';
import { cutFrom, layoutIfKnown, type Readable } from './document/readable';
import { locate } from './document/select';
import { heapBytesOf, type Section } from './formats/sections';
import { HEAD_BYTES, MAX_INLINE_PARSE_BYTES, MAX_INLINE_SCAN_BYTES } from './limits';
import { formatPath, type Step } from './path';
import { Overrun } from './refusal';
import { type Requester, runScan } from './runtime/run';
import { runParsing } from './runtime/run-parsing';
import { joinNotes } from './wording';

/** Opens a stored result, and the parts that paths select in it. */
export class OpenResult {
  readonly ref: string;
  readonly entry: StoredEntry;
  /** That of the result's store. It is asked only once the ref has been opened by its owner. */
  readonly cache: EntryCache | undefined;
  readonly #requester: Requester;
  readonly #opened = new Map<string, Document>();

  constructor(
    ref: string,
    entry: StoredEntry,
    cache: EntryCache | undefined,
    requester: Requester,
  ) {
    this.ref = ref;
    this.entry = entry;
    this.cache = cache;
    this.#requester = requester;
  }

  /** The part at these steps. A long string is read as a text of its own, and steps lead on into it. */
  at(steps: readonly Step[]): Promise<Document> {
    const last = steps.at(-1);
    if (last !== undefined) return this.#enter(formatPath(steps), steps, this.at);
    const { entry } = this;
    return this.#open(
      '.',
      async () => entry,
      () => this.#understand(entry),
    );
  }

  /** The same part as lines, whatever it holds. A last slice of a text counts lines too. */
  async linesAt(steps: readonly Step[]): Promise<Document> {
    const key = `lines of ${formatPath(steps)}`;
    const slicesText =
      typeof steps.at(-1) === 'object' &&
      (await this.at(steps.slice(0, -1))).source.layout.unit === 'lines';
    if (slicesText) return this.#enter(key, steps, this.linesAt);

    const document = await this.at(steps);
    if (document.isConverted) return { ...document, value: undefined };
    const { source, guard } = document;
    const make = async (): Promise<Plan> => ({
      ...(source.layout.unit === 'lines'
        ? plainPlan(source.byteLength, source.layout)
        : await runParsing('understand', { part: source, reading: 'lines' }, this.#requester)),
      guard,
    });
    return this.#open(key, async () => source, make);
  }

  /**
   * The sections of a document that was opened here, with positions in the `cleanText` of its
   * {@link readableText}. Unless the first view found them, they are worked out when first asked for.
   */
  async sectionsOf(document: Document): Promise<readonly Section[]> {
    const [place] = [...this.#opened].find(([, opened]) => opened === document) ?? [];
    const key = `sections ${place}`;
    const known = document.sections ?? (this.cache?.get(this.ref, key) as Section[] | undefined);
    if (known) return known;

    const text = readableText(document);
    const find = (part: Readable): Promise<Section[]> =>
      runScan('sections', { text: part }, this.#requester).catch((error) => {
        // A hit without its section is still a hit.
        if (error instanceof Overrun) return [];
        throw error;
      });
    // A huge text with no section in its beginning is not worth another pass.
    const isPlain =
      text.byteLength > MAX_INLINE_SCAN_BYTES &&
      (await find(cutFrom(text, { start: 0, end: MAX_INLINE_PARSE_BYTES }))).length === 0;
    const sections = isPlain ? [] : await find(text);
    this.cache?.set(this.ref, key, sections, heapBytesOf(sections));
    return sections;
  }

  /** Takes the last of the steps, from the document that `openParent` gives for the others. */
  #enter(key: string, steps: readonly Step[], openParent: OpenResult['at']): Promise<Document> {
    const step = steps.at(-1) as Step;
    const outer = steps.slice(0, -1);
    const whole = async (): Promise<StoredEntry> => {
      const parent = await openParent.call(this, outer);
      return parent.value ?? readableText(parent);
    };
    return this.#open(key, whole, async () => {
      const [parent, entry] = [await openParent.call(this, outer), await whole()];
      const path = formatPath(outer);
      const cut =
        (await readFromEntry(entry, locate(entry.layout, step, path))) ??
        (await runScan('findKey', { object: entry, step, path }, this.#requester));
      const part = cutFrom(entry, cut);
      let plan: Plan;
      // Some lines of a text are still lines.
      if (cut.layout?.unit === 'lines') plan = plainPlan(part.byteLength, cut.layout);
      else if (entry.layout.unit === 'lines' && typeof step === 'number') {
        plan = await runParsing('understand', { part, reading: 'line' }, this.#requester);
      } else plan = await this.#understand(part);
      const note = joinNotes(parent.note, plan.note);
      return { ...plan, cut, note, guard: parent.guard ?? plan.guard };
    });
  }

  async #open(
    key: string,
    outer: () => Promise<Readable>,
    make: () => Promise<Plan>,
  ): Promise<Document> {
    const opened = this.#opened.get(key);
    if (opened) return opened;
    const known = recallPlan(this.cache, this.ref, key);
    const plan = known ?? (await make());
    if (!known) rememberPlan(this.cache, this.ref, key, plan);
    const document = await documentOf(plan, this.entry.kind, outer);
    this.#opened.set(key, document);
    return document;
  }

  /** Most parts are what their layout says, which their first bytes show. */
  async #understand(part: Readable): Promise<Plan> {
    const layout = layoutIfKnown(part);
    if (layout && !mayHoldMore(layout, await part.read(0, HEAD_BYTES))) {
      return plainPlan(part.byteLength, layout);
    }
    return runParsing('understand', { part, reading: 'value' }, this.#requester);
  }
}
