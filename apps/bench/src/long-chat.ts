// A chat with 300 tool results, and our part of a request that holds them all.
import { boundHistory } from '@x/tool-budget';
import { withBudget } from '@x/tool-budget/ai-sdk';
import { SCALABLE } from './data';

/** Makes a chat whose results have about `bytes` each. What it gives bounds one request of it. */
type Chat = (bytes: number) => () => Promise<unknown>;

const RESULTS = 300;

/** Each result is a copy of its own, as it is in a chat that was loaded from a database. */
function resultsOf(bytes: number): Array<{ id: string; json: string }> {
  const rows = SCALABLE.find(({ name }) => name === 'movies')?.records(bytes);
  return Array.from({ length: RESULTS }, (_, index) => ({
    id: `call_${index}`,
    json: JSON.stringify(rows),
  }));
}

const ownLoop: Chat = (bytes) => {
  const messages = resultsOf(bytes).flatMap(({ id, json }) => [
    { role: 'assistant', tool_calls: [{ id, function: { name: 'rows', arguments: '{}' } }] },
    { role: 'tool', tool_call_id: id, content: json },
  ]);
  return () => boundHistory(messages);
};

const aiSdk: Chat = (bytes) => {
  const prompt = resultsOf(bytes).flatMap(({ id, json }) => {
    const call = { toolCallId: id, toolName: 'rows' };
    const output = { type: 'json', value: JSON.parse(json) };
    return [
      { role: 'assistant', content: [{ type: 'tool-call', ...call, input: {} }] },
      { role: 'tool', content: [{ type: 'tool-result', ...call, output }] },
    ];
  });
  const doGenerate = async (request: object): Promise<object> => ({ content: [], request });
  const { model } = withBudget({ model: { provider: 'echo', doGenerate } });
  return () => model.doGenerate({ prompt, tools: [{ name: 'expand_result' }] });
};

export const CHATS = [
  { name: 'texts, in an own loop', chatOf: ownLoop, isTuned: true },
  { name: 'JSON values, in the AI SDK', chatOf: aiSdk, isTuned: true },
];
