import { BoundedStore } from '@x/budget-core';
import { processWide } from '@x/budget-core/internal';
import type { Call } from './call';

/** The call that started a task, whose result comes in a later message. */
export interface TaskOrigin {
  /** Unknown where two tasks share an id. The result may then be any secret tool's. */
  tool: string | undefined;
  isScript: boolean;
  scope: string;
}

const LIMITS = { maxEntries: 10_000, maxBytes: 4 * 1024 * 1024 };
const MAX_ORIGIN_CHARS = 4096;

/** Over stateless HTTP, another server object is asked for the result. */
const inProcess = processWide(
  'mcp-budget.task-origins',
  () => new BoundedStore<TaskOrigin>(LIMITS),
);

/** Where one connection's tasks came from. An id is unique only for its own server and user. */
export class TaskOrigins {
  #here: BoundedStore<TaskOrigin> | undefined;

  add(taskId: string, call: Call): void {
    const scope = scopeOf(call);
    if (scope === undefined) return;
    const origin = { tool: call.tool, isScript: call.client.isScript, scope };
    const ambiguous = { tool: undefined, isScript: false, scope };
    const key = processKey(taskId, scope, call);
    if (key.length > MAX_ORIGIN_CHARS) return;
    const bytes = key.length + (call.tool?.length ?? 0);
    const known = bytes > MAX_ORIGIN_CHARS ? ambiguous : origin;
    const size = Math.min(bytes, MAX_ORIGIN_CHARS);

    this.#here ??= new BoundedStore(LIMITS);
    const isSameUser = (this.#here.get(taskId) ?? origin).scope === scope;
    this.#here.set(taskId, isSameUser ? known : ambiguous, size);
    const isSameTool = (inProcess.get(key) ?? origin).tool === call.tool;
    inProcess.set(key, isSameTool ? known : ambiguous, size);
  }

  /** For a request about the task, by the caller of `call`. */
  ofRequest(taskId: unknown, call: Call): TaskOrigin | undefined {
    const scope = scopeOf(call);
    if (typeof taskId !== 'string' || scope === undefined) return undefined;
    const here = this.#here?.get(taskId);
    return here?.scope === scope ? here : inProcess.get(processKey(taskId, scope, call));
  }

  /** For a notification. `latest` stands for the latest request of this connection. */
  ofNotification(taskId: unknown, latest: Call): TaskOrigin | undefined {
    return this.#here?.get(taskId as string) ?? this.ofRequest(taskId, latest);
  }
}

function processKey(taskId: string, scope: string, { settings }: Call): string {
  return JSON.stringify([settings.policy, scope, taskId]);
}

function scopeOf(call: Call): string | undefined {
  try {
    return call.scope;
  } catch (error) {
    call.reportError(error);
    return undefined;
  }
}
