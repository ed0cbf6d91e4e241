import { type Command, refuseOffline, type Send } from './command';

type Args = Array<string | Buffer>;

interface CommandOptions {
  abortSignal: AbortSignal;
  typeMapping: typeof AS_BUFFERS;
  timeout: number;
}

type SendWithOptions = (command: Command, options: CommandOptions) => Promise<unknown>;

interface Common {
  /** A pool does not say, and nor does a cluster before version 6. */
  readonly isReady?: boolean;
  /** Version 4 lacks this, and would ignore the mapping and decode bytes as text. */
  readonly withTypeMapping: unknown;
}

interface ClientOrPool extends Common {
  sendCommand(args: Args, options: CommandOptions): Promise<unknown>;
}

interface Cluster extends Common {
  readonly masters: unknown;
  sendCommand(
    key: string,
    isReadonly: boolean,
    args: Args,
    options: CommandOptions,
  ): Promise<unknown>;
}

/** The second member is a client that a Sentinel client has leased out. */
type Sentinel = Common &
  ({ readonly acquire: unknown } | { readonly release: unknown }) & {
    sendCommand(isReadonly: boolean, args: Args, options: CommandOptions): Promise<unknown>;
  };

export type NodeRedis = ClientOrPool | Cluster | Sentinel;

/** node-redis names a type of reply by its first byte in the protocol: `$` for a bulk string. */
const AS_BUFFERS = { 36: Buffer };

export function isNodeRedis(client: object): client is NodeRedis {
  return 'sendCommand' in client && 'withTypeMapping' in client;
}

export function sendByNodeRedis(client: NodeRedis): Send {
  const send = sendByKind(client);
  return (command, abortSignal) => {
    if (client.isReady === false) return refuseOffline();
    // The client's own timeout, 5 s by default in version 6, counts the time in its queue.
    return send(command, { abortSignal, typeMapping: AS_BUFFERS, timeout: 0 });
  };
}

function sendByKind(client: NodeRedis): SendWithOptions {
  if ('masters' in client) {
    return (command, options) => client.sendCommand(firstKey(command), false, command, options);
  }
  if ('acquire' in client || 'release' in client) return sendBySentinel(client);
  return (command, options) => client.sendCommand(command, options);
}

/**
 * Commands share the lease on a Sentinel client's connection, which takes a microtask to get. In
 * version 5, those that begin within that microtask each wait for a lease of their own, and under
 * steady load it never comes. So each command begins a microtask after the last.
 */
function sendBySentinel(client: Sentinel): SendWithOptions {
  let begun = Promise.resolve();
  return (command, options) =>
    new Promise((resolve, reject) => {
      begun = begun.then(() => resolve(client.sendCommand(false, command, options))).catch(reject);
    });
}

function firstKey(command: Command): string {
  return command[0] === 'eval' ? command[3] : command[1];
}
