import { AIMessage, type BaseMessage, ToolMessage } from 'langchain';
import { type Content, isTextBlock, textsOf, withText } from '../content';
import { fieldsOf } from '../fields';
import { isProgram } from '../history/api-messages';
import type { MessageFormat, Replacement } from '../history/format';

type Blocks = Exclude<ToolMessage['content'], string>;

/** LangChain's own blocks for media, and those of providers that it hands on. */
const MEDIA_TYPE =
  /^(?:(?:input_)?(?:image|audio|file)|image_url|video|document|media|computer_screenshot|tool_reference)$/;
const PAYLOADS = [
  ...['data', 'source', 'image_url', 'input_audio', 'tool_name'],
  ...['file', 'fileId', 'fileUri', 'file_id', 'file_data', 'file_url'],
];

export const messageFormat: MessageFormat<BaseMessage> = {
  isByModel: (message) => AIMessage.isInstance(message),

  visit(message, visitor) {
    if (AIMessage.isInstance(message)) {
      const blocks = Array.isArray(message.content) ? message.content : [];
      for (const { id, name: tool, args } of message.tool_calls ?? []) {
        const isByProgram = blocks.some((block) => block.id === id && isProgram(block.caller));
        visitor.call(id, { tool, args, isByProgram });
      }
    }
    // A screenshot for OpenAI's computer tool is a data URL, with nothing but this to mark it.
    if (
      !ToolMessage.isInstance(message) ||
      message.additional_kwargs?.type === 'computer_call_output'
    ) {
      return message;
    }
    const { tool_call_id: id, name: tool } = message;
    const view = visitor.result({
      id,
      tool,
      holder: message,
      content: contentOf(message.content),
    });
    return view ? withView(message, view) : message;
  },
};

/** LangChain takes any list of records for blocks, if each has a `type`. Those are data. */
function contentOf(content: string | Blocks): Content {
  if (typeof content === 'string') return { texts: [content] };
  const data = content.some(isMediaBlock)
    ? content.filter((block) => !isMediaBlock(block))
    : content;
  return data.every(isTextBlock) ? textsOf(data) : { value: data };
}

function isMediaBlock(block: unknown): boolean {
  const fields = fieldsOf(block);
  if (!MEDIA_TYPE.test(String(fields.type))) return false;
  const has = (name: string): boolean => /^(?:string|object)$/.test(typeof (fields[name] || 0));
  // An entry of a folder can have the type `file` and a URL too.
  const mayHaveUrl = fields.type !== 'file' || has('mimeType') || has('source_type');
  return PAYLOADS.some(has) || (mayHaveUrl && has('url'));
}

function withView(message: ToolMessage, { text, media }: Replacement): ToolMessage {
  const { content, id, name, status, tool_call_id, artifact, metadata } = message;
  const own = typeof content === 'string' ? [] : content;
  const kept = own.filter((block) => isTextBlock(block) || isMediaBlock(block));
  const added = media.map(({ data, mimeType }) => ({
    type: /^(?:image|audio)(?=\/)/.exec(mimeType)?.[0] ?? 'file',
    data,
    mimeType,
  }));
  const blocks = [...withText([{ type: 'text', text }, ...kept], text), ...added];
  return new ToolMessage({
    content: kept.length + added.length > 0 ? blocks : text,
    additional_kwargs: message.additional_kwargs,
    response_metadata: message.response_metadata,
    id,
    name,
    status,
    tool_call_id,
    artifact,
    metadata,
  });
}
