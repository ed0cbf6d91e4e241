// What the input of recorded runs would cost under a policy, with a provider's prompt cache.
import { peers } from '../peers';
import type { Policy } from './policies';
import type { Run } from './runs';

export interface Bill {
  policy: Policy;
  /** In input tokens at their usual price. */
  cost: number;
  largestPrompt: number;
  /** The steps that needed values from large results, and those whose prompt did not show them all. */
  steps: number;
  readingCalls: number;
}

/** Anthropic's prices, as shares of the usual one: for what repeats the last prompt, and for the rest. */
const PRICE = { cached: 0.1, fresh: 1.25 };
/** Stands for the system prompt and the definitions of the run's own tools. */
const SYSTEM_TOKENS = 4000;
/** Stands for a reading call and its reply, which stay in the prompt. */
const READING_TOKENS = 300;

export async function billFor(policy: Policy, runs: readonly Run[]): Promise<Bill> {
  const bill = { policy, cost: 0, largestPrompt: 0, steps: 0, readingCalls: 0 };
  for (const run of runs) await addRun(bill, run);
  return bill;
}

async function addRun(bill: Bill, { messages, needs }: Run): Promise<void> {
  const promptOf = bill.policy.begin();
  const fixedTokens = SYSTEM_TOKENS + countTokens(bill.policy.tools ?? '');
  /** The indexes of the messages before which a reading call was made. */
  const reads = new Set<number>();
  let last: Part[] = [];

  const request = (texts: readonly string[]): void => {
    const parts = [{ text: 'system', tokens: fixedTokens }];
    for (let index = 0; index <= texts.length; index++) {
      if (reads.has(index)) parts.push({ text: `read ${index}`, tokens: READING_TOKENS });
      const text = texts[index];
      if (text) parts.push({ text, tokens: countTokens(text) });
    }
    const changed = parts.findIndex(({ text }, index) => text !== last[index]?.text);
    const [all, cached] = [sum(parts), sum(changed < 0 ? parts : parts.slice(0, changed))];
    bill.cost += cached * PRICE.cached + (all - cached) * PRICE.fresh;
    bill.largestPrompt = Math.max(bill.largestPrompt, all);
    last = parts;
  };

  for (const [index, { role }] of messages.entries()) {
    if (role !== 'assistant') continue;
    const texts = await promptOf(messages.slice(0, index));
    request(texts);
    const own = needs.get(index);
    if (!own) continue;
    bill.steps++;
    if (own.every(({ value, sources }) => sources.some((at) => texts[at]?.includes(value))))
      continue;
    bill.readingCalls++;
    reads.add(index);
    request(texts);
  }
}

interface Part {
  text: string;
  tokens: number;
}

function sum(parts: readonly Part[]): number {
  return parts.reduce((total, { tokens }) => total + tokens, 0);
}

const counted = new Map<string, number>();

/** In o200k. A text that spells a special token is counted as the plain text that it is. */
function countTokens(text: string): number {
  const tokens = counted.get(text) ?? peers.countTokens(text, { disallowedSpecial: new Set() });
  counted.set(text, tokens);
  return tokens;
}
