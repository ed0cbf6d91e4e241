import {
  type AsyncAnswerStore,
  type Backend,
  createAsyncAnswerStore,
  LargeAnswerStore,
  type StoredAnswer,
} from '@x/large-answer-store';
import { receiptResult, type TextResult, textResult } from '@x/mcp-budget';
import { LRUCache } from 'lru-cache';

/** Each user's answers. */
export interface Answers {
  scope(name: string): LargeAnswerStore | AsyncAnswerStore;
}

/** At 32 MiB each, these hold as much as an in-process result store. */
const MAX_SCOPES_IN_PROCESS = 16;

/** On the backend if there is one, so that a key works on every replica. */
export function createAnswers(backend: Backend | undefined): Answers {
  if (backend) return createAsyncAnswerStore({ backend });
  const stores = new LRUCache<string, LargeAnswerStore>({
    max: MAX_SCOPES_IN_PROCESS,
    memoMethod: () => new LargeAnswerStore(),
  });
  return { scope: (name) => stores.memo(name) };
}

/** A short report whole. For a long one its summary, under a receipt that leads to the rest. */
export function answerResult(report: string, { key, summary, inline }: StoredAnswer): TextResult {
  if (inline) return textResult(summary);
  const onward = key
    ? { next: { tool: 'expand_result', arguments: { ref: key, raw: true } } }
    : { note: 'The report was not kept. Its summary is all that remains.' };
  const total = Buffer.byteLength(report);
  return receiptResult(
    { ref: key ?? null, kind: 'answer', unit: 'bytes', offset: 0, shown: 0, total, ...onward },
    summary,
  );
}
