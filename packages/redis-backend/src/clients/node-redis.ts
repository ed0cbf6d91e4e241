import { refuseOffline, type Send } from './command';

/** A client, pool, cluster or Sentinel client. Their `sendCommand` differs in its first arguments. */
export interface NodeRedis {
  /** A pool does not say, and nor does a cluster before version 6. */
  readonly isReady?: boolean;
  /** Version 4 lacks this, and would ignore the mapping and decode bytes as text. */
  readonly withTypeMapping: unknown;
  sendCommand(...args: unknown[]): Promise<unknown>;
}

/** node-redis names a type of reply by its first byte in the protocol: `$` for a bulk string. */
const AS_BUFFERS = { 36: Buffer };

/** What a cluster or Sentinel client is told of every command, so that it picks a primary. */
const IS_READONLY = false;

export function isNodeRedis(client: object): client is NodeRedis {
  return 'sendCommand' in client && 'withTypeMapping' in client;
}

export function sendByNodeRedis(client: NodeRedis): Send {
  const isCluster = 'masters' in client;
  // A client that a Sentinel client has leased out has `release`.
  const isSentinel = 'acquire' in client || 'release' in client;
  let begun = Promise.resolve();

  return (command, abortSignal) => {
    if (client.isReady === false) return refuseOffline();
    // The client's own timeout, 5 s by default in version 6, counts the time in its queue.
    const options = { abortSignal, typeMapping: AS_BUFFERS, timeout: 0 };
    const key = command[0] === 'eval' ? command[3] : command[1];
    if (isCluster) return client.sendCommand(key, IS_READONLY, command, options);
    if (!isSentinel) return client.sendCommand(command, options);

    // Commands share the lease on a Sentinel client's connection, which takes a microtask to get. In
    // version 5, those that begin within that microtask each wait for a lease of their own, and under
    // steady load it never comes. So each command begins a microtask after the last.
    return new Promise((resolve, reject) => {
      const send = (): void => resolve(client.sendCommand(IS_READONLY, command, options));
      begun = begun.then(send).catch(reject);
    });
  };
}
