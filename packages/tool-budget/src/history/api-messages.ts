// The messages of OpenAI's Chat Completions and Responses APIs and of Anthropic's. None looks like another's.
import { textsOf, withText } from '../content';
import { type Fields, fieldsOf } from '../fields';
import { type MessageFormat, mapList, type Visitor, visitPrinted } from './format';

const CALL_TYPES = new Set<unknown>(['tool_use', 'function_call', 'custom_tool_call']);

export const apiMessages: MessageFormat<unknown> = {
  isByModel(message) {
    const { role, type } = fieldsOf(message);
    return role === 'assistant' || String(type).endsWith('_call');
  },

  visit(message, visitor) {
    const fields = fieldsOf(message);
    const { role, type, call_id: id } = fields;
    if (role === 'tool') return visitField(fields, 'content', fields.tool_call_id, visitor);
    if (type === 'function_call_output' || type === 'custom_tool_call_output') {
      return visitField(fields, 'output', id, visitor);
    }
    if (type === 'shell_call_output') return visitPrinted(fields, { id, tool: 'shell' }, visitor);
    if (CALL_TYPES.has(type)) noteCall(id, fields, visitor);
    for (const call of Array.isArray(fields.tool_calls) ? fields.tool_calls : []) {
      noteCall(call.id, fieldsOf(call.function ?? call.custom), visitor);
    }
    return mapList(message, 'content', (block: unknown) => {
      const own = fieldsOf(block);
      if (CALL_TYPES.has(own.type)) noteCall(own.id, own, visitor);
      return own.type === 'tool_result'
        ? visitField(own, 'content', own.tool_use_id, visitor)
        : block;
    });
  },
};

function noteCall(id: unknown, call: Fields, visitor: Visitor): void {
  visitor.call(id, {
    tool: String(call.name),
    args: call.arguments ?? call.input,
    namespace: call.namespace as string | undefined,
    isByProgram: isProgram(call.caller),
  });
}

/** Both providers give a call a `caller`, whose type is `direct` where the model made it by itself. */
export function isProgram(caller: unknown): boolean {
  return (fieldsOf(caller).type ?? 'direct') !== 'direct';
}

function visitField(holder: Fields, key: string, id: unknown, visitor: Visitor): Fields {
  const own = holder[key];
  const isBlocks = Array.isArray(own);
  if (!isBlocks && typeof own !== 'string') return holder;
  const view = visitor.result({ id, holder, content: isBlocks ? textsOf(own) : { texts: [own] } });
  return view ? { ...holder, [key]: isBlocks ? withText(own, view.text) : view.text } : holder;
}
