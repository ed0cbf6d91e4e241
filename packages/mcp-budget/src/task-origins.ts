// A task's result comes in a later message than the call that started it, and does not name its
// tool. We need the name to know whether the result is secret or exempt.
import { createHash } from 'node:crypto';
import { BoundedStore, decodeText, type EntryStore } from '@x/budget-core';
import { processWide } from '@x/budget-core/internal';
import { derivedRef } from '@x/result-store/internal';
import { textEntry } from '@x/tool-budget/internal';
import type { Call, TaskOrigin } from './call';

const LIMITS = { maxEntries: 10_000, maxBytes: Infinity };

/** Another connection may ask for the result: over HTTP without sessions, each request is one. */
const inProcess = processWide(
  'mcp-budget.task-origins',
  () => new BoundedStore<TaskOrigin>(LIMITS),
);

/**
 * Which call started each task. An id is unique only for its own server and user, so the nearest
 * record is believed: that of this connection, then of this process, then of the replicas' store.
 */
export class TaskOrigins {
  #here: BoundedStore<TaskOrigin> | undefined;

  /** Over HTTP, the client must not get the task's id before the promise resolves. */
  add(taskId: string, call: Call): Promise<void> | undefined {
    const scope = scopeOf(call);
    if (scope === undefined) return undefined;
    // A client can send a name of any length. `kind` is the name, unless that is too long to keep.
    const tool = call.kind === call.tool ? call.tool : undefined;
    const origin = { tool, isScript: call.client.isScript, scope };
    const ambiguous = { tool: undefined, isScript: false, scope };
    const key = keyOf(taskId, scope, call);

    this.#here ??= new BoundedStore(LIMITS);
    const isSameUser = (this.#here.get(taskId) ?? origin).scope === scope;
    this.#here.set(taskId, isSameUser ? origin : ambiguous, 0);
    const isSameTool = (inProcess.get(key) ?? origin).tool === tool;
    inProcess.set(key, isSameTool ? origin : ambiguous, 0);
    if (!isOverHttp(call)) return undefined;
    return saveOrigin(call, key, origin).catch((error) => call.reportError(error));
  }

  /** Tells a request about a task where that came from. It gives a promise if it asks the store. */
  explainRequest(taskId: unknown, call: Call): Promise<void> | undefined {
    const scope = scopeOf(call);
    if (typeof taskId !== 'string' || scope === undefined) return undefined;
    const key = keyOf(taskId, scope, call);
    const here = this.#here?.get(taskId);
    const origin = here?.scope === scope ? here : inProcess.get(key);
    if (origin) call.continueTask(origin);
    if (origin || !isOverHttp(call)) return undefined;
    return loadOrigin(call, key).catch((error) => call.reportError(error));
  }

  /** The same for a notification, which has no caller. `latest` is made from the latest request. */
  explainNotification(taskId: unknown, latest: Call): Promise<void> | undefined {
    const origin = this.#here?.get(taskId as string);
    if (!origin) return this.explainRequest(taskId, latest);
    latest.continueTask(origin);
    return undefined;
  }
}

/**
 * Two tasks of one user can have the same id. A secret tool's origin is saved under a name of its
 * own, which is looked at first, so that its result is never taken for the other's and stored.
 */
async function saveOrigin(call: Call, key: string, { tool, isScript }: TaskOrigin): Promise<void> {
  const entry = await textEntry(call, 'task', JSON.stringify({ tool, isScript }));
  const name = call.settings.isSecret(tool) ? `${key} secret` : key;
  await originsStore(call).saveEntry(entry, undefined, digestOf(name));
}

async function loadOrigin(call: Call, key: string): Promise<void> {
  const open = (name: string) => originsStore(call).openEntry(derivedRef(digestOf(name)));
  const entry = (await open(`${key} secret`)) ?? (await open(key));
  if (!entry) return;
  const text = decodeText(await entry.read(0, entry.byteLength));
  call.continueTask({ ...JSON.parse(text), scope: call.scope });
}

/** A scope beside the user's own, so that these entries evict no result and no ref reaches them. */
function originsStore({ settings, scope }: Call): EntryStore {
  return settings.store.scope(JSON.stringify(['tasks', scope]));
}

function keyOf(taskId: string, scope: string, { settings }: Call): string {
  return digestOf(JSON.stringify([settings.policy, scope, taskId])).toString('base64');
}

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

/** On any other transport, one process serves the client from start to end. */
function isOverHttp({ sender }: Call): boolean {
  return Object.keys(sender.caller().headers ?? {}).length > 0;
}

function scopeOf(call: Call): string | undefined {
  try {
    return call.scope;
  } catch (error) {
    call.reportError(error);
    return undefined;
  }
}
