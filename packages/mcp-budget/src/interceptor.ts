import { type Fields, fieldsOf, isFields } from '@x/tool-budget/internal';
import { Call, type CallFacts, type Sender } from './call';
import { Catalog } from './catalog';
import { readClient } from './client';
import type { Settings } from './options';
import { type Pending, PendingRequests } from './pending';
import {
  CANCELLED,
  errorResponse,
  internalError,
  isRequest,
  type Outcome,
  type Rewrite,
  toolNameOf,
} from './protocol';
import { answerReadingCall } from './reading-call';
import { resolveRefArguments } from './ref-arguments';
import { boundError, boundResult } from './result/bound';
import { isScriptCaller, rememberScriptCaller } from './script-callers';
import { cancelElsewhere, offerCancel } from './stateless-cancels';
import { type TaskOrigin, TaskOrigins } from './task-origins';
import { boundTask, isOnlyHandle, taskIdOf } from './tasks';
import { addedTools, rewriteToolList } from './tool-list';

/** The cause could hold a path or content, so only the operator gets it. */
const FAILED = "mcp-budget could not make this reply. The server's log has the cause.";

const STOPPED = 'The call was cancelled.';

const NOBODY: Sender = { caller: () => ({}), forward: undefined };

/** What becomes of a message from the client. Without one, it passes as it is. */
export interface Intake {
  /** The response to a request that goes no further. */
  response?: Promise<Fields | typeof CANCELLED>;
  /**
   * The request is held back. This gives the one to forward in its place, or a response to take as
   * the server's, or nothing if it was cancelled meanwhile.
   */
  held?: Promise<Fields | undefined>;
}

/** Watches the JSON-RPC messages of one connection. `withBudget` and the proxy both feed it. */
export class Interceptor {
  #settings: Settings;
  #ownTools: string[];
  readonly #mayAnswer: (params: Fields) => boolean;
  readonly #pending = new PendingRequests();
  readonly #catalog = new Catalog();
  readonly #tasks = new TaskOrigins();
  #handshake: Fields | undefined;
  #hasSentEmptyCursor = false;
  /** A notification answers no request, so it is taken to be for the sender of the latest. */
  #latest = { _meta: undefined as unknown, sender: NOBODY };

  /** A call of our tools whose params fail `mayAnswer` is left for the server to refuse. */
  constructor(settings: Settings, mayAnswer: (params: Fields) => boolean = () => true) {
    this.#mayAnswer = mayAnswer;
    this.#settings = settings;
    this.#ownTools = addedTools(settings).map(({ name }) => name);
  }

  /** The request with this id, while it awaits its response. */
  pending(id: unknown): Pending | undefined {
    return this.#pending.get(id);
  }

  /** Sees a message from the client. `opened` gives it with its arguments as values. */
  inbound(message: Fields, sender: Sender, opened = (): Fields => message): Intake | undefined {
    const { id, method } = message;
    const params = fieldsOf(message.params);
    if (method === 'initialize') {
      this.#handshake = params;
      if (this.#factsOf(params, sender).client.isScript) rememberScriptCaller(sender.caller());
    }
    if (method === 'notifications/cancelled') {
      this.cancel(params.requestId);
      if (sender.exchange) {
        cancelElsewhere(params.requestId, new Call(this.#factsOf(params, sender)), sender);
      }
    }
    if (!isRequest(message)) return undefined;
    this.#latest = { _meta: params._meta, sender };

    if (method === 'tools/list') {
      // Another replica may not remember this sender, and the schemas must suit that one too.
      const { client } = this.#factsOf(params, NOBODY);
      this.#pending.add(id, { method, client, isFirstPage: this.#isFirstPage(params.cursor) });
    } else if (method === 'tools/call') {
      const tool = toolNameOf(params);
      const call = new Call(this.#factsOf(params, sender, tool));
      if (this.#ownTools.includes(tool) && this.#mayAnswer(params)) {
        return { response: this.#answer(id, call, params.arguments, sender) };
      }
      this.#pending.add(id, { method, call });
      const changed = this.#settings.acceptsRefs(tool) && resolveRefArguments(call, opened());
      if (changed) {
        return { held: changed.then((next) => (call.isCancelled ? undefined : next)) };
      }
    } else if (method === 'tasks/result' || method === 'tasks/get') {
      const facts = this.#factsOf(params, sender);
      const origin = this.#tasks.ofRequest(params.taskId, new Call(facts));
      this.#pending.add(id, { method, call: taskCall(facts, origin) });
    }
    return undefined;
  }

  /** Stops our work on a request, and keeps back its response. */
  cancel(id: unknown): void {
    this.#pending.cancel(id);
  }

  /** The same for every request, since the connection has ended. */
  close(): void {
    this.#pending.cancelAll();
    this.#catalog.close();
  }

  /** The server will say no more. What it has said is still bounded. */
  endOfServer(): void {
    this.#catalog.close();
  }

  /** Whether a message from the server answers a request of our own. It then goes no further. */
  takeOwnResponse(message: Fields): boolean {
    return this.#catalog.takeResponse(message);
  }

  /** Sees any other message from the server. */
  outbound(message: Fields): Promise<Outcome> | undefined {
    const { id, method, result } = message;
    if (method === 'notifications/tools/list_changed') this.#catalog.clear();
    if (method === 'notifications/tasks') return this.#boundNotification(message);
    if (method !== undefined) return undefined;
    const pending = this.#pending.take(id);
    if (!pending) return undefined;
    if (pending === CANCELLED) return Promise.resolve(CANCELLED);
    if (pending.method !== 'tools/list') {
      const rewrite = this.#boundResponse(message, pending.method, pending.call);
      return rewrite && this.#pending.whileInHand(id, pending.call, rewrite);
    }

    const { tools, nextCursor } = fieldsOf(result);
    if (!Array.isArray(tools)) return undefined;
    this.#catalog.add(tools);
    if (pending.isFirstPage) this.#yieldNames();
    this.#hasSentEmptyCursor ||= nextCursor === '';
    return Promise.resolve(rewriteToolList(message, pending, this.#settings));
  }

  async #answer(
    id: unknown,
    call: Call,
    args: unknown,
    sender: Sender,
  ): Promise<Fields | typeof CANCELLED> {
    const reply = respond(call, id, 'result', answerReadingCall(call, args));
    const response = this.#pending.whileInHand(id, call, reply);
    const { exchange } = sender;
    let isOwed = false;
    const stop = (): void => {
      call.cancel();
      isOwed = !exchange?.hangUp();
    };
    if (exchange) offerCancel(id, call, sender, stop, response);
    const made = await response;
    return isOwed ? errorResponse(id, STOPPED) : made;
  }

  /** A server that has a tool named like one of ours keeps it, where ours can take other names. */
  #yieldNames(): void {
    const { sparePrefix: prefix } = this.#settings;
    if (prefix === undefined || !this.#ownTools.some((name) => this.#catalog.get(name))) return;
    this.#settings = { ...this.#settings, prefix };
    this.#ownTools = addedTools(this.#settings).map(({ name }) => name);
  }

  #factsOf(params: Fields, sender: Sender, tool?: string): CallFacts {
    const settings = this.#settings;
    const client = readClient(params, fieldsOf(this.#handshake), settings);
    if (!this.#handshake && !client.isModern && !settings.boundScripts) {
      client.isScript ||= isScriptCaller(sender.caller);
    }
    return { settings, catalog: this.#catalog, client, sender, meta: fieldsOf(params._meta), tool };
  }

  /** An empty string is a cursor, unless this whole session shows that no page gave it out. */
  #isFirstPage(cursor: unknown): boolean {
    if (cursor !== '') return cursor === undefined || cursor === null;
    return this.#handshake !== undefined && !this.#hasSentEmptyCursor;
  }

  #boundResponse({ id, result, error }: Fields, method: string, call: Call): Rewrite {
    const taskId = method === 'tools/call' ? taskIdOf(fieldsOf(result)) : undefined;
    if (taskId !== undefined) this.#tasks.add(taskId, call);
    if (isUntouched(call)) return undefined;
    if (isFields(error)) return respond(call, id, 'error', boundError(call, error));
    if (!isFields(result) || result.resultType === 'input_required') return undefined;
    if (taskId !== undefined && isOnlyHandle(result)) return undefined;
    const bound = method === 'tasks/get' ? boundTask : boundResult;
    return respond(call, id, 'result', bound(call, result));
  }

  #boundNotification(message: Fields): Promise<Outcome> | undefined {
    const task = fieldsOf(message.params);
    const { _meta, sender } = this.#latest;
    const facts = this.#factsOf({ _meta }, sender);
    const call = taskCall(facts, this.#tasks.ofNotification(task.taskId, new Call(facts)));
    if (isUntouched(call)) return undefined;
    const rewrite = boundTask(call, task)?.then(
      (params) => params && { ...message, params },
      (cause) => {
        if (!call.isCancelled) call.reportError(cause);
        const failed = { status: 'failed', result: undefined, error: internalError(FAILED) };
        return { ...message, params: { ...task, ...failed } };
      },
    );
    return rewrite && this.#pending.whileInHand(undefined, call, rewrite);
  }
}

/** A task's result is treated as that of the call which started it. */
function taskCall(facts: CallFacts, origin: TaskOrigin | undefined): Call {
  if (!origin) return new Call(facts);
  const client = { ...facts.client, isScript: origin.isScript };
  return new Call({ ...facts, client, tool: origin.tool, owner: origin.scope });
}

function isUntouched({ client, settings, tool }: Call): boolean {
  return client.isScript || settings.isExempt(tool);
}

/** The response, or an error in its place if making it fails. */
function respond(call: Call, id: unknown, field: string, body: Promise<Fields>): Promise<Fields>;
function respond(call: Call, id: unknown, field: string, body: Rewrite): Rewrite;
function respond(call: Call, id: unknown, field: string, body: Rewrite): Rewrite {
  return body?.then(
    (value) => value && { jsonrpc: '2.0', id, [field]: value },
    (cause) => {
      if (!call.isCancelled) call.reportError(cause);
      return errorResponse(id, FAILED);
    },
  );
}
