import { clipText, jsonBytes } from '@x/budget-core';
import { RawJson } from '@x/budget-core/internal';
import { answerReading, type Fields } from '@x/tool-budget/internal';
import type { Call } from './call';

/** The result of a call of one of the three reading tools. */
export async function answerReadingCall(call: Call, args: unknown): Promise<Fields> {
  const plain: unknown = args instanceof RawJson ? JSON.parse(args.bytes.toString()) : args;
  const { text, isError } = await answerReading(call, plain, call.textBudget);
  if (!isError) return call.textResult(text);

  const errorOf = (message: string): Fields => ({ ...call.textResult(message), isError });
  const { maxErrorBytes } = call.client.host;
  return errorOf(clipText(text, maxErrorBytes, (message) => jsonBytes(errorOf(message))));
}
