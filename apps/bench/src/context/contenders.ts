import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, FILESYSTEM_SERVER, proxied } from '../connection';
import { peers } from '../peers';
import { parseReply } from '../reader';
import { isAnswered, type Question } from './questions';

/** Returns every text that the model would have been shown. `folder` is empty and its own. */
type Contender = (question: Question, folder: string) => Promise<string[]>;

/** The proxy in front of the real filesystem server: the first view, and unless that answers, one call. */
const ours: Contender = async (question, folder) => {
  const {
    text,
    ours: { tool, args },
  } = question;
  const path = join(folder, 'data');
  writeFileSync(path, text);
  const proxy = await connect(proxied(FILESYSTEM_SERVER, folder));
  try {
    const view = await proxy.call('read_text_file', { path });
    if (isAnswered(question, [view])) return [view];
    return [view, await proxy.call(tool, { ref: parseReply(view).receipt.ref, ...args })];
  } finally {
    await proxy.close();
  }
};

/** The preview alone. Pi saves the rest to a file, which takes its shell or file tools to search. */
const pi: Contender = async ({ text }) => {
  const limited = await peers.limitMcpContent([{ type: 'text', text }], async () => 'output.txt');
  return [textOf(limited)];
};

/** The preview, and unless that answers, its own `grep` and `read_file` on the saved result. */
const deepagents: Contender = async (question, rootDir) => {
  const backend = new peers.FilesystemBackend({ rootDir, virtualMode: true });
  const middleware = peers.createFilesystemMiddleware({ backend });
  const run = async (
    name: string,
    args: Record<string, unknown>,
    produce?: () => Promise<unknown>,
  ): Promise<string> => {
    const tool = middleware.tools.find((candidate) => candidate.name === name);
    const request = { toolCall: { name, id: name, args }, state: { messages: [] }, runtime: {} };
    const result = async (): Promise<unknown> =>
      new peers.ToolMessage({
        content: textOf(await (produce?.() ?? tool?.invoke(args))),
        tool_call_id: name,
        name,
      });
    return textOf(await middleware.wrapToolCall(request, result));
  };

  const replies = [await run('read_text_file', {}, async () => question.text)];
  const path = '/large_tool_results/read_text_file.txt';
  const { patterns, mode, lines } = question.grep;
  for (const pattern of isAnswered(question, replies) ? [] : patterns) {
    const found = await run('grep', { pattern, path, output_mode: mode, max_count: 1_000_000 });
    replies.push(found);
    const offset = Number(/^\s*(\d+):/m.exec(found)?.[1]) - 2;
    if (lines) replies.push(await run('read_file', { file_path: path, offset, limit: lines }));
  }
  return replies;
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

export const CONTENDERS: Record<string, Contender> = { 'context-budget': ours, deepagents, Pi: pi };
