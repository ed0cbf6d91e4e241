// The ways of making a prompt out of a history that the bill compares.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import { toolDefinitions } from '@x/result-reader';
import { boundHistory } from '@x/tool-budget';
import { type ModelMessage, pruneMessages } from 'ai';
import { contextEditingMiddleware } from 'langchain';
import { deepagents, deepagentsReply } from '../context/contenders/deepagents';
import { type Message, textOf } from './runs';

/** The text that a model is sent for each message of a history. One that is left out has none. */
type PromptOf = (history: Message[]) => Promise<string[]>;

export interface Policy {
  name: string;
  /** Whether the model can still read all of every result. */
  isLossless: boolean;
  /** The definitions of the tools that it adds to the prompt. */
  tools?: string;
  /** Starts one run. */
  begin(): PromptOf;
}

export const nothing: Policy = {
  name: 'Nothing done',
  isLossless: true,
  begin: () => async (history) => history.map(textOf),
};

export function ours(historyBytes?: number): Policy {
  return {
    name: `context-budget${historyBytes ? `, historyBytes: ${historyBytes.toLocaleString('en')}` : ''}`,
    isLossless: true,
    tools: JSON.stringify(Object.values(toolDefinitions)),
    begin: () => async (history) => (await boundHistory(history, { historyBytes })).map(textOf),
  };
}

/** A policy that decides about each result once, when it arrives. */
function eachResult(show: (text: string, id: string) => Promise<string>): Policy['begin'] {
  return () => {
    const shown: string[] = [];
    return async (history) => {
      for (const message of history.slice(shown.length)) {
        const text = textOf(message);
        shown.push(message.role === 'tool' ? await show(text, `result-${shown.length}`) : text);
      }
      return [...shown];
    };
  };
}

/** Claude Code's limit and about its preview, as `docs/hosts.md` has them. A host has its shell anyway. */
const savedFile: Policy = {
  name: 'A host’s saved file',
  isLossless: true,
  begin: eachResult(async (text, id) =>
    text.length > 50_000 ? `Saved to /tmp/results/${id}.txt\n${text.slice(0, 2000)}` : text,
  ),
};

const deepagentsFiles: Policy = {
  name: 'deepagents',
  isLossless: true,
  tools: JSON.stringify(deepagents.tools),
  begin: eachResult((text, id) => {
    const folder = mkdtempSync(join(tmpdir(), 'bill-'));
    return deepagentsReply(folder, 'tool', id, text).finally(() =>
      rmSync(folder, { recursive: true }),
    );
  }),
};

/** With the setting that the AI SDK's documentation shows. */
const pruned: Policy = {
  name: 'AI SDK pruneMessages',
  isLossless: false,
  begin: () => async (history) => {
    const messages = history.map(asModelMessage);
    const kept = pruneMessages({
      messages,
      toolCalls: 'before-last-2-messages',
      emptyMessages: 'keep',
    });
    return history.map((message, index) => {
      const parts = kept[index]?.content ?? '';
      if (typeof parts === 'string') return parts;
      if (message.role === 'tool') return parts.length > 0 ? textOf(message) : '';
      const ids = parts.flatMap((part) => (part.type === 'tool-call' ? part.toolCallId : []));
      return textOf({
        ...message,
        tool_calls: message.tool_calls?.filter(({ id }) => ids.includes(id)),
      });
    });
  },
};

function asModelMessage(message: Message): ModelMessage {
  const { role, tool_calls: calls, tool_call_id: toolCallId = '' } = message;
  if (role === 'tool') {
    const output = { type: 'text', value: textOf(message) } as const;
    return { role, content: [{ type: 'tool-result', toolCallId, toolName: 'tool', output }] };
  }
  if (role !== 'assistant') return { role: 'user', content: textOf(message) };
  const parts = (calls ?? []).map(
    ({ id }) => ({ type: 'tool-call', toolCallId: id, toolName: 'tool', input: {} }) as const,
  );
  return { role, content: parts };
}

/** At its defaults, which clear all but three results once the prompt has 100,000 tokens. */
const edited: Policy = {
  name: 'LangChain context editing',
  isLossless: false,
  begin() {
    const { wrapModelCall } = contextEditingMiddleware();
    return async (history) => {
      let sent: BaseMessage[] = [];
      const request = { messages: history.map(asLangChainMessage), model: {} };
      await wrapModelCall?.(request as never, ({ messages }) => {
        sent = messages;
        return new AIMessage('');
      });
      if (sent.length !== history.length) throw new Error('A result has no call.');
      return history.map((message, at) =>
        message.role === 'tool' ? `${sent[at]?.content}` : textOf(message),
      );
    };
  },
};

function asLangChainMessage(message: Message): BaseMessage {
  const { role, tool_calls: calls, tool_call_id = '' } = message;
  const content = textOf(message);
  if (role === 'tool') return new ToolMessage({ content, tool_call_id });
  if (role !== 'assistant') return new HumanMessage(content);
  return new AIMessage({
    content,
    tool_calls: (calls ?? []).map(({ id }) => ({ id, name: 'tool', args: {} })),
  });
}

export const otherPolicies: Policy[] = [savedFile, deepagentsFiles, edited, pruned];
