// For the other context-budget packages. Any release may change it.
export { offeredTools } from './definitions';
export { findEntry } from './find-entry';
export { prepareFirstReply } from './first-view';
export * from './index';
export { indexEntry } from './index-entry';
export { DEFAULT_PREVIEW_BYTES, DEFAULT_REPLY_BYTES } from './limits';
export { hasTooManyLines, type Reply } from './reply';
