import type { Question } from '../question';

/** One call after the tool's own. */
export interface Step {
  args: object;
  reply: string;
  /** The part of the reply in which the answer is looked for, if not all of it. */
  body?: string;
}

/** A contender at work on one question. */
interface Attempt {
  /** What the model is shown in place of each of the question's results. */
  firstReplies: string[];
  /** Makes the question's scripted calls. */
  followUp(): Promise<Step[]>;
}

export interface Contender {
  name: string;
  /** The definitions that it adds to every prompt, for the tools that its routes use. */
  tools: Array<{ name: string; description: string; inputSchema: object }>;
  /** Whether every question has to be answered. */
  mustAnswer: boolean;
  /** `folder` is empty and its own. */
  begin(question: Question, folder: string): Promise<Attempt>;
}
