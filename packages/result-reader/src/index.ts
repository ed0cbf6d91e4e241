export { Entry, type EntryStore } from '@x/budget-core';
export type { ToolReply } from './calls/tool-call';
export { type ToolDefinition, toolDefinitions } from './definitions';
export { type FirstViewOptions, firstView, prepareFirstView } from './first-view';
export { type Custody, describeSlice, type NextCall, type Receipt } from './receipt';
export { type ReplyBudget, writeReply } from './reply';
export {
  createReadingTools,
  type ReadingTool,
  type ReadingToolsOptions,
} from './tools';
export { type ListView, listView } from './view/list-view';
export { type NotKeptReason, notes } from './wording';
