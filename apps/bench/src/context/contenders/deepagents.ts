import { peers } from '../../peers';
import type { Contender, Step } from './contender';

const SAVED = '/large_tool_results/result-1.txt';
/** Its `grep` would otherwise stop counting at 1,000 lines. */
const NO_LIMIT = { max_count: 1e6 };

const middlewareIn = (rootDir: string): ReturnType<typeof peers.createFilesystemMiddleware> =>
  peers.createFilesystemMiddleware({
    backend: new peers.FilesystemBackend({ rootDir, virtualMode: true }),
  });

/** What its middleware gives the model for a tool's output. A large one is saved in the folder. */
export async function deepagentsReply(
  folder: string,
  name: string,
  id: string,
  output: unknown,
  args: object = {},
): Promise<string> {
  const request = { toolCall: { name, id, args }, state: { messages: [] }, runtime: {} };
  const message = new peers.ToolMessage({ content: textOf(output), tool_call_id: id, name });
  return textOf(await middlewareIn(folder).wrapToolCall(request, async () => message));
}

/** Its preview, then its own `grep` and `read_file` on the saved result. It is given no shell. */
export const deepagents: Contender = {
  name: 'deepagents, no shell',
  tools: middlewareIn('.')
    .tools.filter(({ name }) => name === 'grep' || name === 'read_file')
    .map(({ name, description, schema }) => ({
      name,
      description,
      inputSchema: peers.toJsonSchema(schema),
    })),
  mustAnswer: false,
  async begin(question, folder) {
    const middleware = middlewareIn(folder);
    const send = async (name: string, args: object): Promise<Step> => {
      const output = await middleware.tools.find((tool) => tool.name === name)?.invoke(args);
      return { args, reply: await deepagentsReply(folder, name, name, output, args) };
    };
    return {
      firstReplies: await Promise.all(
        question.results.map((text, i) =>
          deepagentsReply(folder, 'read_text_file', `result-${i + 1}`, text),
        ),
      ),
      async followUp() {
        if (!question.deepagents) return [];
        const { literals, mode, around } = question.deepagents;
        const steps: Step[] = [];
        for (const pattern of literals) {
          const options = mode === 'count' ? { output_mode: mode, ...NO_LIMIT } : {};
          steps.push(await send('grep', { pattern, path: SAVED, ...options }));
        }
        if (!around) return steps;
        const [before, after] = around;
        const lines = steps.flatMap(({ reply }) => reply.match(/(?<=^ *)\d+(?=:)/gm) ?? []);
        for (const line of lines.map(Number).sort((a, b) => a - b)) {
          const window = { offset: line - 1 - before, limit: before + 1 + after };
          steps.push(await send('read_file', { file_path: SAVED, ...window }));
        }
        return steps;
      },
    };
  },
};

/** The text in a string, a list of blocks, a message, or a LangGraph command with a message. */
function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map(textOf).join('\n');
  const { text, content, update } = value as {
    text?: unknown;
    content?: unknown;
    update?: { messages: unknown };
  };
  return textOf(content ?? text ?? update?.messages);
}
