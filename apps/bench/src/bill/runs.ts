// Reads recorded runs, and works out which values each step took from large results.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

interface ToolCall {
  id: string;
  function: { name: string; arguments: string };
}

/** A message in OpenAI's chat format. */
export interface Message {
  role: string;
  content: string | null | Array<{ type: string; text?: string }>;
  tool_calls?: ToolCall[];
  tool_call_id?: string;
}

/** A value that a model passed to a tool, and that it can only have read in large results. */
interface Need {
  value: string;
  /** The indexes of the messages that are those results. */
  sources: number[];
}

export interface Run {
  messages: Message[];
  /** By the index of an assistant's message. */
  needs: Map<number, Need[]>;
}

/** The default budget. */
const LARGE_BYTES = 8000;
/** A shorter value is found anywhere by chance, and a longer one was written and not copied. */
const COPIED_CHARS = { min: 4, max: 120 };
/** Toolathlon's harness has tools for reading what it had cut itself. Their calls are no part of a task. */
const REREADING_TOOLS = ['overlong', 'history', 'search_in_turn'];

/** The file has one JSON object with `messages` on each line, and may be gzipped. */
export function readRuns(file: string): Run[] {
  const bytes = readFileSync(file);
  const lines = String(file.endsWith('.gz') ? gunzipSync(bytes) : bytes).split('\n');
  return lines.flatMap((line, index) => {
    if (line.trim() === '') return [];
    const { messages } = JSON.parse(line.trim()) as { messages?: Message[] };
    if (!Array.isArray(messages)) throw new Error(`Line ${index + 1} of ${file} has no messages.`);
    return { messages, needs: findNeeds(messages) };
  });
}

/** All that a model reads of a message. */
export function textOf({ content, tool_calls: calls = [] }: Message): string {
  const texts = Array.isArray(content) ? content.map(({ text }) => text ?? '') : [content ?? ''];
  return [...texts, ...(calls ?? []).map((call) => call.function.arguments)].join('\n');
}

function isLarge(text: string): boolean {
  return Buffer.byteLength(text) > LARGE_BYTES;
}

function findNeeds(messages: Message[]): Run['needs'] {
  const texts = messages.map(textOf);
  const needs = new Map<number, Need[]>();
  for (const [index, message] of messages.entries()) {
    const own = [...new Set(message.tool_calls?.flatMap(valuesOf))].flatMap((value) => {
      const sources = texts.slice(0, index).flatMap((text, at) => (text.includes(value) ? at : []));
      const isLargeResult = (at: number): boolean =>
        messages[at]?.role === 'tool' && isLarge(texts[at] as string);
      return sources.length > 0 && sources.every(isLargeResult) ? { value, sources } : [];
    });
    if (own.length > 0) needs.set(index, own);
  }
  return needs;
}

function valuesOf({ function: call }: ToolCall): string[] {
  const values: string[] = [];
  if (REREADING_TOOLS.some((part) => call.name.includes(part))) return values;
  try {
    JSON.parse(call.arguments, (_, value: unknown) => {
      if (typeof value === 'string' || typeof value === 'number') values.push(String(value));
      return value;
    });
  } catch {
    // A model can write arguments that are no JSON. Its tool did not run then.
  }
  return values.filter(
    (value) =>
      value.length >= COPIED_CHARS.min &&
      value.length <= COPIED_CHARS.max &&
      !/\n|^(?:true|false|null)$/i.test(value),
  );
}
