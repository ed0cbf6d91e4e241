// For the other context-budget packages. Any release may change it.
export { type BudgetCounters, type BudgetEvent, budgetCounters } from './events';
export { type Fields, fieldsOf, isFields, withoutUndefined } from './fields';
export { bytesUpTo, countJson } from './json/sent-bytes';
export { LONGEST_ESCAPE, wholeEscapesEnd } from './json/string-parts';
export {
  ANONYMOUS,
  globsToRegex,
  invalid,
  resolveOptions,
  resolveScope,
  type Settings,
  type ToolBudgetOptions,
} from './options';
export { lengthOf, type Pieces } from './pieces';
export { answerReading, readingDefinitions } from './reading';
export { asString, blocksOf, isMedia, isText, textOf } from './result/blocks';
export { type Contents, takeApart, textEntry } from './result/contents';
export { type Kept, keepAll } from './result/keep';
export { isOwnPage } from './result/own-pages';
export { viewOf } from './result/view';
export { isMarkedSecret, markSecret } from './secret';
export { ToolRun } from './tool-run';
