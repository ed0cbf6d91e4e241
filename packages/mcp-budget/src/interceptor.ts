import { bytesUpTo, type Fields, fieldsOf, isFields } from '@x/tool-budget/internal';
import { Call, type Connection, type Sender } from './call';
import { Catalog } from './catalog';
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
import { rememberScriptCaller } from './script-callers';
import { awaitUnlessCancelled, cancelElsewhere } from './stateless-cancels';
import { TaskOrigins } from './task-origins';
import { boundTask, isOnlyHandle, taskIdOf } from './tasks';
import { addedTools, rewriteToolList } from './tool-list';

/** The cause could hold a path or content, so only the operator gets it. */
const FAILED = "mcp-budget could not make this reply. The server's log has the cause.";

/** A result under this size is within every host's budget, and cannot have 2,000 lines. */
const SMALL_BYTES = 4000;

const NOBODY: Sender = { caller: () => ({}), forward: undefined };

/** What becomes of a message from the client. Without one, it passes as it is. */
export interface Intake {
  /** Our response to a request that the server does not get. */
  response?: Promise<Fields | typeof CANCELLED>;
  /**
   * The request is held back. This gives the one to forward in its place, or a response to take as
   * the server's, or nothing if it was cancelled meanwhile.
   */
  held?: Promise<Fields | undefined>;
}

/** Watches the JSON-RPC messages of one connection. `withBudget` and the proxy both feed it. */
export class Interceptor {
  readonly #connection: Connection;
  readonly #mayAnswer: (params: Fields) => boolean;
  readonly #pending = new PendingRequests();
  readonly #tasks = new TaskOrigins();
  #ownTools: string[];
  #hasSentEmptyCursor = false;
  /** A notification answers no request, so it is taken to be for the sender of the latest. */
  #latest = { _meta: undefined as unknown, sender: NOBODY };

  /** A call of our tools whose params fail `mayAnswer` is left for the server to refuse. */
  constructor(settings: Settings, mayAnswer: (params: Fields) => boolean = () => true) {
    this.#connection = { settings, catalog: new Catalog(), handshake: undefined };
    this.#mayAnswer = mayAnswer;
    this.#ownTools = addedTools(settings).map(({ name }) => name);
  }

  /** The request with this id, while it awaits its response. */
  pending(id: unknown): Pending | undefined {
    return this.#pending.get(id);
  }

  /** Sees a message from the client. `opened` gives it with its arguments parsed in full. */
  inbound(message: Fields, sender: Sender, opened?: () => Fields): Intake | undefined {
    const { id, method } = message;
    const params = fieldsOf(message.params);
    const { _meta } = params;
    const connection = this.#connection;
    if (method === 'notifications/cancelled') {
      this.cancel(params.requestId);
      cancelElsewhere(params.requestId, new Call(connection, sender, _meta));
    }
    if (!isRequest(message)) return undefined;
    this.#latest = { _meta, sender };

    if (method === 'tools/call') {
      const tool = toolNameOf(params);
      const call = new Call(connection, sender, _meta, tool);
      this.#pending.add(id, { method, call });
      if (this.#ownTools.includes(tool) && this.#mayAnswer(params)) {
        const reply = respond(call, id, 'result', answerReadingCall(call, params.arguments));
        return { response: awaitUnlessCancelled(id, call, this.#pending.finish(id, call, reply)) };
      }
      if (!connection.settings.acceptsRefs(tool)) return undefined;
      return hold(call, resolveRefArguments(call, opened?.() ?? message));
    }
    if (method === 'tasks/result' || method === 'tasks/get') {
      const call = new Call(connection, sender, _meta);
      this.#pending.add(id, { method, call });
      const explained = this.#tasks.explainRequest(params.taskId, call)?.then(() => message);
      return hold(call, explained);
    }
    if (method === 'tools/list') {
      // Another replica may not remember this caller, and the schemas must suit that one too.
      const call = new Call(connection, { ...sender, caller: NOBODY.caller }, _meta);
      this.#pending.add(id, { method, call, isFirstPage: this.#isFirstPage(params.cursor) });
    } else if (method === 'initialize') {
      connection.handshake = params;
      if (new Call(connection, sender, _meta).client.isScript)
        rememberScriptCaller(sender.caller());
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
    this.endOfServer();
  }

  /** The server will send no more. What it has sent is still bounded. */
  endOfServer(): void {
    this.#connection.catalog.close();
  }

  /** Whether a message from the server answers a request of our own. It then goes no further. */
  takeOwnResponse(message: Fields): boolean {
    return this.#connection.catalog.takeResponse(message);
  }

  /** Sees any other message from the server. */
  outbound(message: Fields): Promise<Outcome> | undefined {
    const { id, method } = message;
    if (method === 'notifications/tools/list_changed') this.#connection.catalog.clear();
    if (method === 'notifications/tasks') return this.#boundNotification(message);
    const pending = method === undefined ? this.#pending.get(id) : undefined;
    if (!pending) return undefined;

    const { call } = pending;
    let outcome: Promise<Outcome> | undefined;
    if (call.isCancelled) outcome = Promise.resolve(CANCELLED);
    else if (pending.method === 'tools/list') outcome = this.#rewriteList(message, pending);
    else outcome = this.#boundResponse(message, pending);
    if (!outcome) this.#pending.delete(id);
    return outcome && this.#pending.finish(id, call, outcome);
  }

  /** An empty string is a cursor, unless this whole session shows that no page gave it out. */
  #isFirstPage(cursor: unknown): boolean {
    if (cursor !== '') return cursor === undefined || cursor === null;
    return this.#connection.handshake !== undefined && !this.#hasSentEmptyCursor;
  }

  async #rewriteList(response: Fields, { call, isFirstPage = false }: Pending): Promise<Outcome> {
    const { tools, nextCursor } = fieldsOf(response.result);
    if (!Array.isArray(tools)) return undefined;
    const connection = this.#connection;
    const { catalog, settings } = connection;
    catalog.add(tools);
    this.#hasSentEmptyCursor ||= nextCursor === '';

    // Our tools go on the first page, so their names must be free on the later pages too.
    if (isFirstPage && settings.sparePrefix !== undefined && settings.readingTools) {
      if (typeof nextCursor === 'string') await call.loadCatalog();
      if (this.#ownTools.some((name) => catalog.get(name))) {
        connection.settings = { ...settings, prefix: settings.sparePrefix };
        this.#ownTools = addedTools(connection.settings).map(({ name }) => name);
      }
    }
    return rewriteToolList(response, isFirstPage, call.client, connection.settings);
  }

  #boundResponse(response: Fields, pending: Pending): Rewrite {
    const { method, call } = pending;
    const taskId = method === 'tools/call' ? taskIdOf(fieldsOf(response.result)) : undefined;
    if (taskId === undefined) return boundResponse(response, pending);
    const bound = (): Rewrite =>
      isOnlyHandle(fieldsOf(response.result)) ? undefined : boundResponse(response, pending);
    return this.#tasks.add(taskId, call)?.then(bound) ?? bound();
  }

  #boundNotification(message: Fields): Promise<Outcome> | undefined {
    const task = fieldsOf(message.params);
    const call = new Call(this.#connection, this.#latest.sender, this.#latest._meta);
    const bound = (): Rewrite => (isUntouched(call) ? undefined : boundTask(call, task));
    const rewrite = this.#tasks.explainNotification(task.taskId, call)?.then(bound) ?? bound();
    if (!rewrite) return undefined;

    const notification = rewrite.then(
      (params) => params && { ...message, params },
      (cause) => {
        if (!call.isCancelled) call.reportError(cause);
        const failed = { status: 'failed', result: undefined, error: internalError(FAILED) };
        return { ...message, params: { ...task, ...failed } };
      },
    );
    // It has no id, but our work on it must stop with the connection too.
    const id = Symbol('notification');
    this.#pending.add(id, { method: 'notifications/tasks', call });
    return this.#pending.finish(id, call, notification);
  }
}

function hold(call: Call, request: Promise<Fields> | undefined): Intake | undefined {
  return request && { held: request.then((next) => (call.isCancelled ? undefined : next)) };
}

function boundResponse({ id, result, error }: Fields, { method, call }: Pending): Rewrite {
  // Most results end here, before we have worked out who asked for them.
  const smallBytes = Math.min(SMALL_BYTES, call.settings.maxBytes ?? SMALL_BYTES);
  const isSmall = bytesUpTo(isFields(error) ? error : result, smallBytes) < smallBytes;
  if (isSmall || isUntouched(call)) return undefined;
  if (isFields(error)) return respond(call, id, 'error', boundError(call, error));
  if (!isFields(result) || result.resultType === 'input_required') return undefined;
  const bound = method === 'tasks/get' ? boundTask : boundResult;
  return respond(call, id, 'result', bound(call, result));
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
