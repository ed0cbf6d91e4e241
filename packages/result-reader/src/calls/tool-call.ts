import { createHash } from 'node:crypto';
import {
  BudgetError,
  type Entry,
  type EntryStore,
  type ErrorHook,
  hasCode,
  type Source,
} from '@x/budget-core';
import { clampInteger, MIN_VIEW_BYTES, reportError } from '@x/budget-core/internal';
import type { ToolDefinition } from '../definitions';
import type { Document } from '../document/document';
import { findEntry } from '../find-entry';
import type { Frame } from '../formats/frame';
import { OpenResult } from '../open-result';
import { parsePath } from '../path';
import type { Custody } from '../receipt';
import { Refusal } from '../refusal';
import { type ReplyBudget, ReplyWriter } from '../reply';
import { type Requester, requesterOf } from '../runtime/run';
import { refusals } from '../wording';
import { type Arguments, noteUnused, requireText } from './arguments';

export interface ToolReply {
  /** A receipt line and a body, or for an error what to change. Always within the budget. */
  text: string;
  isError: boolean;
  /** For your metrics: the ref led nowhere, or its store could not be reached. */
  failure?: 'miss' | 'unavailable';
  /** For your metrics: the kind of the result that was read. */
  kind?: string;
}

export interface Surroundings {
  stores: readonly EntryStore[];
  budget: ReplyBudget;
  onError: ErrorHook | undefined;
  signal: AbortSignal | undefined;
}

/** One call of a reading tool: what it has opened, and so what its reply has to carry. */
export class ToolCall {
  readonly args: Arguments;
  readonly requester: Requester;
  /** What the reply says of the result, for metrics. */
  readonly facts: Pick<ToolReply, 'kind'> = {};
  /** The results that were opened. */
  readonly #sources = new Map<string, Source>();
  readonly #surroundings: Surroundings;
  #used: string[];
  #guard: Frame | undefined;

  constructor(args: Arguments, { inputSchema }: ToolDefinition, surroundings: Surroundings) {
    this.args = args;
    this.requester = requesterOf(surroundings.stores[0], surroundings.signal);
    this.#used = Object.keys(inputSchema.properties);
    this.#surroundings = surroundings;
  }

  /** Marks arguments of the tool that this call has no use for. */
  ignore(...names: string[]): void {
    this.#used = this.#used.filter((name) => !names.includes(name));
  }

  /** The result that an argument names. */
  async open(argument: string): Promise<OpenResult> {
    const ref = requireText(this.args, argument, Infinity).trim();
    const { stores, onError } = this.#surroundings;
    const found = await findEntry(stores, ref, onError);
    if (!found) throw new BudgetError('REF_NOT_FOUND', 'No store has this ref.');
    const { entry, store } = found;
    this.facts.kind ??= entry.kind;
    this.#sources.set(ref, { ref, byteLength: entry.byteLength });
    return new OpenResult(ref, entry, store.cache, this.requester);
  }

  async read(result: OpenResult, path = '.', asLines = false): Promise<Document> {
    const steps = parsePath(path);
    // A refusal names keys, so the guard has to be known before a path is followed.
    if (steps.length > 0) this.#guard ??= (await result.at([])).guard;
    const document = await (asLines ? result.linesAt(steps) : result.at(steps));
    this.#guard ??= document.guard;
    return document;
  }

  /** Keeps a query's output. Its ref follows from its sources and its hash, so a call can be repeated. */
  async keep(output: Entry, outputHash: string): Promise<Custody> {
    const { stores, onError } = this.#surroundings;
    const sources = [...this.#sources.values()];
    const digest = createHash('sha256')
      .update(JSON.stringify([sources, outputHash]))
      .digest();
    try {
      return { ref: (await (stores[0] as EntryStore).saveEntry(output, sources, digest)).ref };
    } catch (error) {
      if (hasCode(error, 'RESULT_TOO_LARGE')) return { ref: null, reason: 'too_large' };
      if (!hasCode(error, 'STORE_UNAVAILABLE')) throw error;
      reportError(error, onError);
      return { ref: null, reason: 'unavailable' };
    }
  }

  writer(
    notes: Array<string | undefined> = [],
    wantedBytes?: number,
    sourceRef?: string,
  ): ReplyWriter {
    const { budget } = this.#surroundings;
    const ceiling = Math.max(budget.maxBytes, budget.maxPageBytes ?? 0);
    const maxBytes = clampInteger(wantedBytes, MIN_VIEW_BYTES, ceiling, budget.maxBytes);
    const isRaised = maxBytes > budget.maxBytes;
    const unused = noteUnused(this.args, this.#used);
    return new ReplyWriter(
      { ...budget, maxBytes },
      { notes: [unused, ...notes], guard: this.#guard, sourceRef, isRaised },
    );
  }

  /** The reply for an error. The message of an unexpected one may hold a path, so it goes to `onError`. */
  refuse(error: unknown): ToolReply {
    const reply = (message: string): ToolReply => ({
      text: this.writer().writeError(message),
      isError: true,
    });
    if (error instanceof Refusal) return reply(error.message);
    if (hasCode(error, 'BUDGET_TOO_SMALL')) return reply(refusals.noRoom);
    if (hasCode(error, 'REF_NOT_FOUND')) return { ...reply(refusals.unknownRef), failure: 'miss' };
    reportError(error, this.#surroundings.onError);
    if (!hasCode(error, 'STORE_UNAVAILABLE')) return reply(refusals.unexpected);
    return { ...reply(refusals.storeUnavailable), failure: 'unavailable' };
  }
}
