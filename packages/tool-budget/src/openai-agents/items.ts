import type { AgentInputItem } from '@openai/agents';
import { textsOf, withText } from '../content';
import { fieldsOf } from '../fields';
import { apiMessages, isProgram } from '../history/api-messages';
import { type MessageFormat, visitPrinted } from '../history/format';
import type { Media } from '../result/output';

export const itemFormat: MessageFormat<AgentInputItem> = {
  isByModel: apiMessages.isByModel,

  visit(item, visitor) {
    if (item.type === 'function_call') {
      visitor.call(item.callId, { tool: item.name, args: item.arguments });
    }
    if ('caller' in item && isProgram(item.caller)) return item;
    if (item.type === 'shell_call_output') {
      return visitPrinted(item, { id: item.callId, tool: 'shell' }, visitor);
    }
    if (item.type !== 'function_call_result') return item;

    const { callId: id, name: tool, namespace, output } = item;
    const blocks = typeof output === 'string' ? [{ type: 'text', text: output }] : [output].flat();
    const view = visitor.result({
      id,
      tool,
      namespace,
      holder: item,
      content: textsOf(blocks),
    });
    if (!view) return item;
    const { text, media } = view;
    if (media.length === 0 && !Array.isArray(output)) {
      return { ...item, output: { ...fieldsOf(output), type: 'text' as const, text } };
    }
    const kept = Array.isArray(output) ? withText(output, text) : [{ type: 'input_text', text }];
    return { ...item, output: [...kept, ...media.map(blockOf)] } as AgentInputItem;
  },
};

function blockOf({ data, mimeType }: Media): unknown {
  const url = `data:${mimeType};base64,${data}`;
  return mimeType.startsWith('image/')
    ? { type: 'input_image', image: url }
    : { type: 'input_file', file: url, filename: 'attachment' };
}
