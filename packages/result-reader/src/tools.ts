import {
  BudgetError,
  type Entry,
  type EntryStore,
  type ErrorHook,
  hasCode,
  readFromEntry,
  type SavedEntry,
  type StoredEntry,
} from '@x/budget-core';
import { clampInteger, MIN_VIEW_BYTES, reportError, requireLimit } from '@x/budget-core/internal';
import {
  type Arguments,
  readFlag,
  readNumber,
  readText,
  refuseMisplaced,
  requireText,
} from './arguments';
import { type ToolDefinition, toolDefinitions } from './definitions';
import { OpenResult } from './document/open';
import { parsePath } from './document/path';
import { readPage } from './expand';
import { DEFAULT_REPLY_BYTES, MAX_ECHOED_CHARS, MAX_PROGRAM_CHARS } from './limits';
import { queryResult } from './query/query';
import { Refusal } from './refusal';
import { type ReplyBudget, ReplyWriter } from './reply';
import { searchResult } from './search/search';
import { refusals } from './wording';

export interface ReadingToolsOptions extends Omit<ReplyBudget, 'maxBytes'> {
  /** Where refs are looked up, in order. The first one also keeps long query output. */
  stores: readonly EntryStore[];
  /** The budget of each reply, at least 512. Default: 8,000. */
  maxBytes?: number | undefined;
  /** Gets each failure of a store, which a model sees as "unavailable". Default: stderr. */
  onError?: ErrorHook | undefined;
}

export interface ToolReply {
  /** A receipt line and a body, or for an error what to change. Always within the budget. */
  text: string;
  isError: boolean;
  /** For your metrics: the ref led nowhere, or its store could not be reached. */
  failure?: 'miss' | 'unavailable';
}

/** A tool in the terms that every framework has. */
export interface ReadingTool extends ToolDefinition {
  /** Takes the model's arguments as they are. A bad one gets an error reply, not an exception. */
  handler(args: unknown): Promise<ToolReply>;
}

type Open = (args: Arguments) => Promise<OpenResult>;

/** Makes `expand_result`, `search_result` and `query_result` for the refs and keys of `stores`. */
export function createReadingTools(options: ReadingToolsOptions): ReadingTool[] {
  const { stores, measure, prefix = '', onError } = options;
  const home = stores?.[0];
  if (!home) throw new BudgetError('INVALID_CONFIG', 'The reading tools need at least one store.');
  const maxBytes = requireLimit(
    'maxBytes',
    options.maxBytes ?? DEFAULT_REPLY_BYTES,
    MIN_VIEW_BYTES,
  );
  const budget: ReplyBudget = { maxBytes, measure, prefix };

  const open: Open = async (args) => {
    const ref = requireText(args, 'ref', Infinity).trim();
    return new OpenResult(ref, await findEntry(stores, ref, onError));
  };
  const save = async (output: Entry): Promise<SavedEntry> => {
    try {
      return await home.saveEntry(output);
    } catch (error) {
      if (hasCode(error, 'STORE_UNAVAILABLE')) reportError(error, onError);
      throw error;
    }
  };
  const tool = (
    definition: ToolDefinition,
    run: (args: Arguments) => Promise<string>,
  ): ReadingTool => ({
    ...definition,
    name: prefix + definition.name,
    async handler(args) {
      try {
        refuseMisplaced(Object(args), Object.keys(definition.inputSchema.properties));
        return { text: await run(Object(args)), isError: false };
      } catch (error) {
        if (hasCode(error, 'STORE_UNAVAILABLE')) reportError(error, onError);
        return refuse(error, budget);
      }
    },
  });

  return [
    tool(toolDefinitions.expand, (args) => expand(args, open, budget)),
    tool(toolDefinitions.search, async (args) => {
      const search = {
        pattern: requireText(args, 'pattern', MAX_ECHOED_CHARS),
        regex: readFlag(args, 'regex'),
        ignore_case: readFlag(args, 'ignore_case'),
        offset: readNumber(args, 'offset'),
      };
      const result = await open(args);
      const writer = new ReplyWriter(budget);
      return writer.write(
        await searchResult(await result.at([]), { ref: result.ref, ...search }, writer),
      );
    }),
    tool(toolDefinitions.query, async (args) => {
      const jq = requireText(args, 'jq', MAX_PROGRAM_CHARS);
      const path = readText(args, 'path', MAX_ECHOED_CHARS);
      const result = await open(args);
      const writer = new ReplyWriter(budget);
      const document = await result.at(parsePath(path ?? '.'));
      return writer.write(await queryResult(document, { ref: result.ref, jq, path }, writer, save));
    }),
  ];
}

async function expand(args: Arguments, open: Open, budget: ReplyBudget): Promise<string> {
  const window = {
    offset: readNumber(args, 'offset'),
    limit: readNumber(args, 'limit'),
    path: readText(args, 'path', MAX_ECHOED_CHARS),
    raw: readFlag(args, 'raw'),
    max_bytes: readNumber(args, 'max_bytes'),
    byte_offset: readNumber(args, 'byte_offset'),
  };
  const maxBytes = clampInteger(window.max_bytes, MIN_VIEW_BYTES, budget.maxBytes, budget.maxBytes);
  const result = await open(args);
  const document = window.path ? await result.at(parsePath(window.path)) : undefined;
  const part = window.raw
    ? (document?.source ?? result.entry)
    : (document ?? (await result.at([]))).units;
  const writer = new ReplyWriter({ ...budget, maxBytes });
  return writer.write(
    await readFromEntry(part, readPage(part, { ref: result.ref, ...window }, writer)),
  );
}

/** A store that is down does not hide a ref that a later store has. */
async function findEntry(
  stores: readonly EntryStore[],
  ref: string,
  onError: ErrorHook | undefined,
): Promise<StoredEntry> {
  const outages: unknown[] = [];
  let entry: StoredEntry | undefined;
  for (const store of stores) {
    try {
      entry ??= await store.openEntry(ref);
    } catch (error) {
      outages.push(error);
    }
  }
  const thrown = entry ? undefined : outages.pop();
  for (const outage of outages) reportError(outage, onError);
  if (entry) return entry;
  throw thrown ?? new BudgetError('REF_NOT_FOUND', 'No store has this ref.');
}

function refuse(error: unknown, budget: ReplyBudget): ToolReply {
  const reply = (message: string): ToolReply => ({
    text: new ReplyWriter(budget).writeError(message),
    isError: true,
  });
  if (error instanceof Refusal) return reply(error.message);
  if (hasCode(error, 'BUDGET_TOO_SMALL')) return reply(refusals.noRoom);
  if (hasCode(error, 'REF_NOT_FOUND')) return { ...reply(refusals.unknownRef), failure: 'miss' };
  if (!hasCode(error, 'STORE_UNAVAILABLE')) throw error;
  return { ...reply(refusals.storeUnavailable), failure: 'unavailable' };
}
