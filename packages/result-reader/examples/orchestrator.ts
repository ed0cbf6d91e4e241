import { LargeAnswerStore } from '@x/large-answer-store';
import { createReadingTools } from '@x/result-reader';
import { generateText, jsonSchema, type LanguageModel, stepCountIs, type ToolSet, tool } from 'ai';
import { z } from 'zod';

/** Answers a question with the help of subagents, whose long reports stay out of the context. */
export async function orchestrate(
  model: LanguageModel,
  subagent: (task: string) => Promise<unknown>,
  prompt: string,
): Promise<string> {
  const answers = new LargeAnswerStore();
  const tools: ToolSet = {
    delegate: tool({
      description: 'Give a task to a subagent. A long answer is stored: use its key as ref.',
      inputSchema: z.object({ task: z.string() }),
      execute: async ({ task }) => answers.storeAnswer(await subagent(task)).summary,
    }),
  };
  for (const reader of createReadingTools({ stores: [answers] })) {
    tools[reader.name] = tool({
      description: reader.description,
      inputSchema: jsonSchema(reader.inputSchema),
      execute: async (args) => {
        const { text, isError } = await reader.handler(args);
        // The SDK hands a thrown error's message to the model, which can then try again.
        if (isError) throw new Error(text);
        return text;
      },
    });
  }

  const { text } = await generateText({ model, tools, prompt, stopWhen: stepCountIs(20) });
  return text;
}
