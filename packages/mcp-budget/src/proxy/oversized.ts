// What is said in place of a message that is too large to hold.
import { notes } from '@x/result-reader';
import { type Fields, fieldsOf, isFields } from '@x/tool-budget/internal';
import type { Pending } from '../pending';
import { resultOf } from '../result/view';
import { type Line, MAX_MESSAGE_BYTES } from './parse';

export function tooLarge({ byteLength }: Line): string {
  return byteLength > MAX_MESSAGE_BYTES
    ? `A message of ${byteLength} bytes is over mcp-budget's limit of ${MAX_MESSAGE_BYTES}.`
    : `A message of ${byteLength} bytes has too many parts for mcp-budget's memory.`;
}

/**
 * If the line is a tool's result, a response saying that it was dropped. That is no error, since an
 * agent would then run the tool again, which may repeat a write.
 */
export function droppedResult(line: Line, pending: Pending | undefined): Fields | undefined {
  const { id, result } = fieldsOf(line.value);
  if (pending?.method !== 'tools/call' && pending?.method !== 'tasks/result') return undefined;
  if (!isFields(result)) return undefined;
  const { call } = pending;
  const total = line.byteLength;
  const note = notes.dropped(total, MAX_MESSAGE_BYTES);
  const receipt = { ref: null, unit: 'bytes', offset: 0, shown: 0, total, note } as const;
  const carried = { isError: result.isError, resultType: result.resultType };
  call.report({ type: 'not_kept', tool: call.kind, reason: 'too_large' });
  const reply = resultOf(call, { receipt, body: '' }, result, { links: [], carried });
  return { jsonrpc: '2.0', id, result: reply };
}
