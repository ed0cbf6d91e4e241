import { clipText, jsonBytes } from '@x/budget-core';
import { createReadingTools, type ReadingTool } from '@x/result-reader';
import { Call } from './call';
import { findHost } from './hosts';
import type { Settings } from './options';
import { type Pending, PendingRequests } from './pending';
import {
  clientNameOf,
  errorResponse,
  type Fields,
  fieldsOf,
  isFields,
  isModern,
  toolNameOf,
} from './protocol';
import { boundError, boundResult } from './result/bound';
import type { Caller } from './scope';
import { boundTask, rememberTask, toolOfTask } from './tasks';
import { readingToolNames, rewriteToolList } from './tool-list';

const MAX_CAUSE_BYTES = 300;

/**
 * Watches the JSON-RPC messages of one connection. `withBudget` and the proxy both feed it, and
 * both of its methods return `undefined` for a message that is to pass as it is.
 */
export class Interceptor {
  readonly #settings: Settings;
  readonly #ownTools: string[];
  readonly #pending = new PendingRequests();
  #clientName: unknown;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#ownTools = readingToolNames(settings.prefix);
  }

  /** The request with this id, while it awaits its response. */
  pending(id: unknown): Pending | undefined {
    return this.#pending.get(id);
  }

  /** Sees a message from the client. For a call of a reading tool, returns the response. */
  inbound(message: Fields, caller: Caller): Promise<Fields> | undefined {
    const { id, method } = message;
    const params = fieldsOf(message.params);
    if (method === 'initialize') this.#clientName = clientNameOf(params);
    if (method === 'notifications/cancelled') this.#pending.cancel(params.requestId);
    if (id === undefined) return undefined;

    if (method === 'tools/list') {
      this.#pending.add(id, { method, isFirstPage: !params.cursor });
    } else if (method === 'tools/call' || method === 'tasks/result' || method === 'tasks/get') {
      const call = this.#startCall(params, caller);
      call.tool = method === 'tools/call' ? toolNameOf(params) : toolOfTask(params.taskId);
      if (method === 'tools/call' && this.#ownTools.includes(call.tool ?? '')) {
        return respond(id, 'result', answer(call, params.arguments));
      }
      this.#pending.add(id, { method, call });
    }
    return undefined;
  }

  /** Sees a message from the server. If it must change, returns what to send instead. */
  outbound(message: Fields): Promise<Fields> | undefined {
    const { id, method, result } = message;
    if (method !== undefined) return undefined;
    const pending = this.#pending.take(id);

    if (pending?.method === 'tools/list') {
      if (!Array.isArray(fieldsOf(result).tools)) return undefined;
      return Promise.resolve(rewriteToolList(message, pending.isFirstPage, this.#settings));
    }
    return pending && this.#boundResponse(message, pending.method, pending.call);
  }

  #startCall(params: Fields, caller: Caller): Call {
    const host = findHost(clientNameOf(params) ?? this.#clientName, this.#settings.maxBytes);
    return new Call(this.#settings, host, isModern(params), caller);
  }

  #boundResponse(
    { id, result, error }: Fields,
    method: string,
    call: Call,
  ): Promise<Fields> | undefined {
    const isHandle = method === 'tools/call' && rememberTask(call.tool, fieldsOf(result));
    if (isHandle || this.#settings.isExempt(call.tool)) return undefined;
    if (isFields(error)) return respond(id, 'error', boundError(call, error));
    if (!isFields(result) || result.resultType === 'input_required') return undefined;
    return respond(
      id,
      'result',
      method === 'tasks/get' ? boundTask(call, result) : boundResult(call, result),
    );
  }
}

async function answer(call: Call, args: unknown): Promise<Fields> {
  const stores = [call.store, ...(call.settings.ownStores?.(call.scope) ?? [])];
  const tools = createReadingTools({ ...call.textBudget, stores });
  const tool = tools.find(({ name }) => name === call.tool) as ReadingTool;
  const { text, isError, failure } = await tool.handler(args);
  if (failure) call.report({ type: failure });
  if (!isError) return call.textResult(text);

  const errorOf = (message: string): Fields => ({ ...call.textResult(message), isError });
  return errorOf(clipText(text, call.host.maxErrorBytes, (message) => jsonBytes(errorOf(message))));
}

/** A request always gets a response, even if making it fails. */
function respond(
  id: unknown,
  field: 'result' | 'error',
  value: Promise<Fields> | undefined,
): Promise<Fields> | undefined {
  return value?.then(
    (body) => ({ jsonrpc: '2.0', id, [field]: body }),
    (cause) => errorResponse(id, clipText(`mcp-budget failed: ${cause}`, MAX_CAUSE_BYTES)),
  );
}
