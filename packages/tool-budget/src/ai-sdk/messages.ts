// The AI SDK's messages. Those that a tool is given and those that a model is sent differ only in their media.
import type { Tool, ToolSet } from 'ai';
import { type Content, contentOf, textsOf, withText } from '../content';
import { type Fields, fieldsOf } from '../fields';
import { isProgram } from '../history/api-messages';
import {
  type MessageFormat,
  mapList,
  type Replacement,
  type Visitor,
  visitPrinted,
} from '../history/format';
import type { Media } from '../result/output';

export type ModelOutput = Awaited<ReturnType<NonNullable<Tool['toModelOutput']>>>;

export interface Message {
  role: string;
  content: unknown;
}

/** `version` is that of the model's interface. Without one, the messages are those that a tool is given. */
export function messageFormat(tools: ToolSet, version?: string): MessageFormat<Message> {
  const visitResult = (part: Fields, visitor: Visitor): Fields => {
    const id = part.toolCallId;
    const tool = part.toolName as string;
    const output = part.output as ModelOutput;
    if (output.type === 'execution-denied' || isByProgram(part)) return part;
    if (output.type === 'json' && hasFixedShape(tools[tool])) {
      const value = visitPrinted(output.value, { id, tool }, visitor);
      return value === output.value ? part : { ...part, output: { ...output, value } };
    }
    const view = visitor.result({ id, tool, holder: output, content: contentOfOutput(output) });
    return view ? { ...part, output: withView(output, view, version) } : part;
  };
  return {
    isByModel: ({ role }) => role === 'assistant',
    visit: (message, visitor) =>
      mapList(message, 'content', (part: Fields) => {
        if (part.type === 'tool-call') {
          visitor.call(part.toolCallId, {
            tool: part.toolName as string,
            args: part.input,
            isByProgram: isByProgram(part),
          });
        }
        // A result in the model's own message is of a tool that the provider ran.
        const isResult = part.type === 'tool-result' && message.role === 'tool';
        return isResult ? visitResult(part, visitor) : part;
      }),
  };
}

function isByProgram({ providerOptions }: Fields): boolean {
  return Object.values(fieldsOf(providerOptions)).some((own) => isProgram(fieldsOf(own).caller));
}

/** A provider's package reads the output of its own tools by their schema. Anthropic's takes any text. */
function hasFixedShape(tool: Tool | undefined): boolean {
  return tool?.type === 'provider' && !tool.id.startsWith('anthropic.');
}

export function contentOfOutput(output: Extract<ModelOutput, { value: unknown }>): Content {
  return output.type === 'content' ? textsOf(output.value) : contentOf(output.value);
}

export function withView(
  output: ModelOutput,
  { text, media }: Replacement,
  version?: string,
): ModelOutput {
  const isError = output.type.startsWith('error');
  if (output.type !== 'content' && media.length === 0) {
    return { ...output, type: isError ? 'error-text' : 'text', value: text };
  }
  const parts = withText(output.type === 'content' ? output.value : [{ type: 'text', text }], text);
  const added = media.map((own) => mediaPart(own, version));
  return { type: 'content', value: [...parts, ...added] } as ModelOutput;
}

/** The part for an image or a file: for a model of this version, or else as a tool gives it. */
function mediaPart({ data, mimeType: mediaType }: Media, version: string | undefined): unknown {
  if (version === 'v4') return { type: 'file', data: { type: 'data', data }, mediaType };
  if (version === 'v2') return { type: 'media', data, mediaType };
  return { type: mediaType.startsWith('image/') ? 'image-data' : 'file-data', data, mediaType };
}
