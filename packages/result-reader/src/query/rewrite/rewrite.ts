// Turns a program into one with the same outputs and the same errors, which has less to parse.
//
// It follows the program for as long as it can work out each filter's input without running it: a
// part of the stored value, or rows of it. From there on jq runs the program, and is given only what
// the remaining filters can see of that input. "Code" here is jq source text.
import { MAX_PROGRAM_CHARS } from '../../limits';
import { followStages, Part } from '../data/parts';
import { fitsWell } from '../jq/footprint';
import type { Jq } from '../jq/jq';
import {
  type Filter,
  inputOperandCount,
  mayGiveMany,
  pipeOf,
  print,
  printStages,
  showsNegation,
  stagesOf,
} from '../program/filter';
import { either, itemsOf, type Need, Needs, needOf, TYPE_ONLY } from '../program/needs';
import { parseProgram } from '../program/parse';
import { orderRows } from '../shortcuts/ordering';
import { countRows, quickSum, tallyKey } from '../shortcuts/tally';
import { extremeOf, sumOf } from '../shortcuts/totals';
import type { Feed } from './feed';
import { arrayRows, fewLargeItems, isIterable, type Known, lengthOf, rearrange } from './known';
import { applyStages, mapRows, type Rows, rowsOf } from './rows';

/** How far a pipe's stages could be followed. */
interface Progress {
  known: Known;
  rest: Filter[];
  /** Set if the next stage sorts by this key, and working it out fails on some row. */
  failingKey?: Filter | undefined;
}

export interface RewrittenProgram {
  /** It takes no input but what the feed serves. */
  program: string;
  /** Its outputs are the items of the one array that the original gives. */
  givesItems: boolean;
}

const ORDERINGS = /^(?:sort\/0|unique\/0|(?:sort|unique|group)_by\/1)$/;
const EXTREMES = /^(?:min|max)(?:\/0|_by\/1)$/;

export class Rewriter {
  readonly #feed: Feed;
  readonly #jq: Jq;
  readonly #needs = new Needs();
  /** How much of the input the code so far has jq hold. */
  #loadedBytes = 0;
  #showsNegation = false;

  constructor(feed: Feed, jq: Jq) {
    this.#feed = feed;
    this.#jq = jq;
  }

  rewrite(filter: Filter, input: Part, other: Part | undefined): RewrittenProgram {
    this.#showsNegation = showsNegation(filter);
    this.#needs.of(filter, 'all');
    const otherNeed = this.#needs.variables.get('$other') ?? TYPE_ONLY;
    const binding = other ? `${this.#load(other, otherNeed)} as $other | ` : '';
    const progress = this.#advance(input, stagesOf(filter));
    const rows = progress.rest.length === 0 ? arrayRows(progress.known) : undefined;
    const code = rows ? this.#drain(rows, 'all', (items) => items) : this.#finish(progress, 'all');
    return { program: this.#feed.complete(binding + code), givesItems: rows !== undefined };
  }

  /** Code that gives a filter's outputs for this input. */
  #code(filter: Filter, input: Known): string {
    const wanted = this.#needs.wanted.get(filter) ?? 'all';
    return this.#finish(this.#advance(input, stagesOf(filter)), wanted);
  }

  /** Goes through the stages for as long as each has one output that can be worked out here. */
  #advance(known: Known, stages: Filter[]): Progress {
    const [stage, ...rest] = stages;
    if (!stage) return { known, rest };
    if (stage.kind === 'call' && ORDERINGS.test(stage.name)) {
      const key = stage.operands[0] ?? pipeOf();
      const ordered = this.#order(known, stage.name, key);
      if (typeof ordered === 'object') return this.#advance(ordered, rest);
      return { known, rest: stages, failingKey: ordered && key };
    }
    const followed = known instanceof Part ? known.follow(stage) : undefined;
    if (followed && this.#showsNegation && stage.kind === 'call' && (known as Part).isArray) {
      return this.#advance(withComputedIndexes(followed, stage), rest);
    }
    const mapped =
      stage.kind === 'collect' ? this.#iterate(known, stage.operands[0] as Filter) : undefined;
    const next = followed ?? rearrange(known, stage) ?? mapped;
    return next ? this.#advance(next, rest) : { known, rest: stages };
  }

  /** The outputs of `.path[] | …`, as the rows of an array. */
  #iterate(known: Known, filter: Filter): Rows | undefined {
    const stages = stagesOf(filter);
    const { part, rest } =
      known instanceof Part ? followStages(known, stages) : { part: known, rest: stages };
    if (rest[0]?.kind !== 'each' || !isIterable(part)) return undefined;
    const followed = stages.slice(0, -rest.length);
    // `keys` and `to_entries` may need what only `#advance` does for them.
    if (this.#showsNegation && followed.some(({ kind }) => kind === 'call')) return undefined;
    if (fewLargeItems(part, this.#feed.batchBytes)) return undefined;
    return mapRows(part instanceof Part ? rowsOf(part) : part, rest.slice(1), this.#jq);
  }

  #order(known: Known, name: string, key: Filter): Rows | 'fails' | undefined {
    const rows = arrayRows(known);
    const order = rows && !rows.groups ? orderRows(rows, key, this.#jq) : undefined;
    if (!rows || typeof order !== 'object') return order as 'fails' | undefined;
    const { starts, ends } = order;
    const sorted = { ...rows, starts, unchecked: [], isAligned: true };
    if (name.startsWith('sort')) return sorted;
    if (name.startsWith('group')) {
      return { ...sorted, groups: { ends, stages: rows.stages }, stages: [] };
    }
    return { ...sorted, starts: ends.map((_, group) => starts[ends[group - 1] ?? 0] as number) };
  }

  /** Code for the stages that `#advance` could not go through. */
  #finish({ known, rest: stages, failingKey }: Progress, wanted: Need): string {
    const [stage, ...rest] = stages;
    if (failingKey) {
      const failing = mapRows(arrayRows(known) as Rows, stagesOf(failingKey), this.#jq);
      return this.#afterChecks(failing, this.#finish({ known, rest: stages }, wanted));
    }
    if (stage?.kind === 'each' && isIterable(known)) {
      const rows = known instanceof Part ? rowsOf(known) : known;
      const items = fewLargeItems(known, this.#feed.batchBytes);
      const codes = items?.map((item) => this.#finish(this.#advance(item, rest), wanted));
      const unrolled = codes?.map((code) => `(${code})`).join(',');
      if (unrolled && unrolled.length <= MAX_PROGRAM_CHARS) return unrolled;
      return this.#afterChecks(rows, this.#feed.items(applyStages(rows, rest, this.#jq), wanted));
    }
    const next = needOf(rest, wanted);
    const code =
      stage &&
      (this.#reduce(known, stage, next) ??
        this.#tally(known, stage) ??
        this.#distribute(known, stage));
    if (code) return `(${code}) | ${printStages(rest)}`;
    return `${this.#load(known, needOf(stages, wanted))} | ${printStages(stages)}`;
  }

  /** Code for a stage that makes one value of many rows. */
  #reduce(known: Known, stage: Filter, wanted: Need): string | undefined {
    const { kind, name, operands, step } = stage;
    if (kind !== 'call' && kind !== 'step') return undefined;
    if (name === 'length/0') {
      const length = lengthOf(known);
      if (length !== undefined) return computed(length);
      if (known instanceof Part) return undefined;
      return this.#drain(
        known,
        'none',
        (items) => `reduce ${items} as $__item (${computed(0)}; . + 1)`,
      );
    }
    const isSum = name === 'add/1' && operands[0]?.kind === 'each';
    const rows = isSum || step !== undefined || EXTREMES.test(name) ? arrayRows(known) : undefined;
    if (!rows) return undefined;
    if (isSum) {
      const sum = sumOf(rows);
      return sum === undefined
        ? this.#drain(rows, 'all', (items) => `add(${items})`)
        : computed(sum);
    }
    if (step === -1) {
      return this.#drain(rows, wanted, (items) => `reduce ${items} as $__item (null; $__item)`);
    }
    if (step === undefined) {
      const key = operands[0] ?? pipeOf();
      const isMax = name.startsWith('max');
      const start = extremeOf(rows, key, isMax);
      if (start !== undefined) return this.#feed.value(Part.at(rows.json, start), wanted);
      const isBetter = `$__item[1] < .[1]${isMax ? ' | not' : ''}`;
      const update = `if . == null or (${isBetter}) then $__item else . end`;
      const best = (items: string): string =>
        `reduce (${items} | [., [${print(key)}]]) as $__item (null; ${update}) | .[0]`;
      return this.#drain(rows, either(wanted, needOf([key], 'all')), best);
    }
    if (typeof step === 'string') return undefined;
    const { from = 0, to = -1 } = typeof step === 'number' ? { from: step, to: step + 1 } : step;
    if (from < 0 || to < 0) return undefined;
    const items = this.#feed.items(rows, itemsOf(needOf([stage], wanted)));
    return this.#afterChecks(rows, `[limit(${to}; ${items})] | ${print(stage)}`);
  }

  /** Code for a `reduce` that counts rows by a key. */
  #tally(known: Known, stage: Filter): string | undefined {
    const key = stage.kind === 'loop' ? tallyKey(stage) : undefined;
    if (!key || (!(known instanceof Part) && known.unchecked.length > 0)) return undefined;
    const source = stage.operands[0] as Filter;
    const rows = this.#iterate(known, source);
    if (!rows || rows.groups) return undefined;
    const need = needOf(rows.stages, this.#needs.wanted.get(source) ?? 'all');
    const counted = this.#feed.items(rowsOf(countRows(rows, need)), 'all');
    const pairs = `${counted} | [.[0]] + (.[1] | ${printStages(rows.stages)} | [.])`;
    return `reduce (${pairs}) as [$__count, ${stage.name}] ({}; .[${print(key)}] += $__count)`;
  }

  /** Code for a stage that only hands its input to its operands, each of which is rewritten. */
  #distribute(known: Known, stage: Filter): string | undefined {
    const count = inputOperandCount(stage);
    if (count === undefined) return undefined;
    // From a loop's second start on, jq gives its source null in the place of the input.
    if (stage.kind === 'loop' && mayGiveMany(stage.operands[1] as Filter)) return undefined;
    // Each run of an operand would parse its input again, which is slower than holding that.
    if (repeatsOperands(stage) && fitsWell(known.json)) return undefined;
    const loadedBefore = this.#loadedBytes;
    const checked = known instanceof Part ? known : { ...known, unchecked: [] };
    const code = print(stage, (operand, index) =>
      index < count ? this.#code(operand, checked) : (quickSum(stage) ?? print(operand)),
    );
    // If the operands together load more than the whole input, it is loaded once instead.
    if (this.#loadedBytes - loadedBefore > known.json.length && fitsWell(known.json)) {
      this.#loadedBytes = loadedBefore;
      return undefined;
    }
    return known instanceof Part ? code : this.#afterChecks(known, code);
  }

  /** Code that gives what is needed of a value, all at once. */
  #load(known: Known, need: Need): string {
    this.#loadedBytes += known.json.length;
    if (known instanceof Part && (!known.isArray || !isWorthSharing(known, need))) {
      return this.#feed.value(known, need);
    }
    return this.#drain(arrayRows(known) as Rows, itemsOf(need), (items) => `[${items}]`, true);
  }

  /**
   * Code that consumes all of the items before it gives anything. Each row goes through every `map`
   * before the next row starts, so on an error it looks for one that jq would have met first.
   */
  #drain(rows: Rows, wanted: Need, consume: (items: string) => string, areKept = false): string {
    const code = `(${consume(this.#feed.items(rows, wanted, areKept))})`;
    if (rows.unchecked.length === 0) return code;
    return `(try ${code} catch (${this.#afterChecks(rows, 'error')}))`;
  }

  /** Runs each `map` that may fail to its end, and then the code. */
  #afterChecks(rows: Rows, code: string): string {
    const checks = rows.unchecked.map((count) => {
      const items = this.#feed.items({ ...rows, stages: rows.stages.slice(0, count) }, 'none');
      return `(${items} | empty), `;
    });
    return `(${checks.join('')}(${code}))`;
  }
}

/** Code for a number that jq would have computed, and so holds as a double and not as a literal. */
function computed(number: number): string {
  return `${number} | . + 0`;
}

/**
 * The output of `keys` or `to_entries` on an array. The indexes in it are literals to jq, which
 * negates a literal 0 to 0 but an index of its own to -0. Adding 0 turns them into the latter.
 */
function withComputedIndexes(output: Part, { name }: Filter): Rows {
  const stage = parseProgram(name === 'to_entries/0' ? '{key: (.key + 0), value}' : '. + 0');
  return { ...rowsOf(output), stages: [stage as Filter] };
}

/** Whether to serve an array as rows. Equal ones then share memory, and pruning makes many equal. */
function isWorthSharing(array: Part, need: Need): boolean {
  return typeof need === 'object' ? need.items !== undefined : !fitsWell(array.json);
}

/** Whether one operand is likely to be run once for each of another's many outputs. */
function repeatsOperands({ kind, operands }: Filter): boolean {
  if (kind === 'binding' || kind === 'if') return mayGiveMany(operands[0] as Filter);
  const isProduct = ['object', 'combination', 'comparison', 'logic'].includes(kind);
  return isProduct && operands.some(mayGiveMany);
}
