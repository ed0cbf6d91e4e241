import { BoundedStore, clipText, processWide, toJson } from '@x/budget-core';
import type { Call } from './call';
import { type Fields, fieldsOf, isFields } from './protocol';
import { boundError, boundResult } from './result/bound';
import { blocksOf } from './result/size';

const MAX_STATUS_BYTES = 500;

/** Which tool each task belongs to. Its result comes in a later request, perhaps to a new server. */
const toolsByTask = processWide(
  'mcp-budget.tasks',
  () => new BoundedStore<string>({ maxEntries: 10_000, maxBytes: 4 * 1024 * 1024 }),
);

/** Notes the task that a result names, and says whether the result is only a handle to it. */
export function rememberTask(tool: string | undefined, result: Fields): boolean {
  const { taskId } = result.resultType === 'task' ? result : fieldsOf(result.task);
  if (typeof taskId !== 'string') return false;
  if (tool !== undefined && taskId.length + tool.length < 1024) {
    toolsByTask.set(taskId, tool, taskId.length + tool.length);
  }
  return blocksOf(result).length === 0 && result.structuredContent === undefined;
}

export function toolOfTask(taskId: unknown): string | undefined {
  return typeof taskId === 'string' ? toolsByTask.get(taskId) : undefined;
}

/** Bounds the outcome inside a `tasks/get` result, or gives `undefined` if there is no need. */
export function boundTask(call: Call, task: Fields): Promise<Fields> | undefined {
  if (isFields(task.result)) {
    return boundResult(call, task.result)?.then((result) => ({ ...task, result }));
  }
  if (!isFields(task.error)) return undefined;
  return boundError(call, task.error)?.then((error) => {
    // Servers repeat the error's message as the status.
    const { statusMessage } = task;
    if (statusMessage === undefined) return { ...task, error };
    return {
      ...task,
      error,
      statusMessage: clipText(String(JSON.parse(toJson(statusMessage))), MAX_STATUS_BYTES),
    };
  });
}
