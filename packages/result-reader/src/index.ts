export { Entry, type EntryStore } from '@x/budget-core';
export { type ToolDefinition, toolDefinitions } from './definitions';
export { type Custody, describeSlice, type NextCall, type Receipt } from './receipt';
export { type ReplyBudget, writeReply } from './reply';
export type { ToolReply } from './tool-call';
export {
  createReadingTools,
  type ReadingTool,
  type ReadingToolsOptions,
} from './tools';
export { type FirstViewOptions, firstView, prepareFirstView } from './view/first-view';
export { type ListView, listView } from './view/list-view';
export { type NotKeptReason, notes } from './wording';
