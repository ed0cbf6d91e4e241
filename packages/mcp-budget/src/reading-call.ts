import { clipText, jsonBytes } from '@x/budget-core';
import { createReadingTools, type ReadingTool } from '@x/result-reader';
import type { Call } from './call';
import type { Fields } from './protocol';

/** The result of a call of one of the three reading tools. */
export async function answerReadingCall(call: Call, args: unknown): Promise<Fields> {
  const stores = [call.store, ...call.ownStores];
  const { onError } = call.settings;
  const tools = createReadingTools({ ...call.textBudget, stores, onError });
  const tool = tools.find(({ name }) => name === call.tool) as ReadingTool;
  const { text, isError, failure } = await tool.handler(args);
  if (failure) call.report({ type: failure });
  if (!isError) return call.textResult(text);

  const errorOf = (message: string): Fields => ({ ...call.textResult(message), isError });
  const { maxErrorBytes } = call.client.host;
  return errorOf(clipText(text, maxErrorBytes, (message) => jsonBytes(errorOf(message))));
}
