import { clipText, toJson } from '@x/budget-core';
import { blocksOf, type Fields, fieldsOf, isFields } from '@x/tool-budget/internal';
import type { Call } from './call';
import type { Rewrite } from './protocol';
import { boundError, boundResult } from './result/bound';

const MAX_STATUS_BYTES = 500;

/** The id of the task that a tool's result names. */
export function taskIdOf(result: Fields): string | undefined {
  const { taskId } = result.resultType === 'task' ? result : fieldsOf(result.task);
  return typeof taskId === 'string' ? taskId : undefined;
}

/** Whether a result that names a task says nothing else. */
export function isOnlyHandle(result: Fields): boolean {
  return blocksOf(result).length === 0 && result.structuredContent === undefined;
}

/** Bounds the outcome inside a task, as `tasks/get` and `notifications/tasks` carry it. */
export function boundTask(call: Call, task: Fields): Rewrite {
  if (isFields(task.result)) {
    return boundResult(call, task.result)?.then((result) => result && { ...task, result });
  }
  if (!isFields(task.error)) return undefined;
  return boundError(call, task.error)?.then((error) => {
    if (!error) return undefined;
    if (task.statusMessage === undefined) return { ...task, error };
    // Servers repeat the error's message as the status. The proxy may hold it as unparsed JSON.
    const status = String(JSON.parse(toJson(task.statusMessage)));
    return { ...task, error, statusMessage: clipText(status, MAX_STATUS_BYTES) };
  });
}
