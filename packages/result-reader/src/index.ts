export { Entry, type EntryStore } from '@x/budget-core';
export { definitions as toolDefinitions, type ToolDefinition } from './definitions';
export { resolveBlocks } from './document/document';
export { DEFAULT_PREVIEW_BYTES, DEFAULT_REPLY_BYTES } from './limits';
export {
  hasTooManyLines,
  type NextCall,
  type Receipt,
  type ReplyBudget,
  writeReply,
} from './reply';
export {
  createReadingTools,
  type ReadingTool,
  type ReadingToolsOptions,
  type ToolReply,
} from './tools';
export { type Custody, describeSlice, type FirstViewOptions, firstView } from './view/first-view';
export { type ListView, listView } from './view/list-view';
export { type NotKeptReason, notes } from './wording';
