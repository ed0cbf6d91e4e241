// What a model would be sent of a result, apart from its images and files.

import { fieldsOf } from './fields';

/** Texts, or a value that is sent as its JSON. */
export type Content = { texts: readonly string[] } | { value: unknown };

interface TextBlock {
  type: string;
  text: string;
}

export function contentOf(value: unknown): Content {
  return typeof value === 'string' ? { texts: [value] } : { value };
}

export function isTextBlock(block: unknown): block is TextBlock {
  const { type, text } = fieldsOf(block);
  return (type === 'text' || type === 'input_text') && typeof text === 'string';
}

export function textsOf(blocks: readonly unknown[]): Content {
  return { texts: blocks.filter(isTextBlock).map(({ text }) => text) };
}

/** The blocks with one text for all of theirs. It keeps the last one's fields, such as a cache marker. */
export function withText<Block>(blocks: readonly Block[], text: string): Block[] {
  const last = blocks.findLast(isTextBlock);
  return [{ ...last, text } as Block, ...blocks.filter((block) => !isTextBlock(block))];
}
