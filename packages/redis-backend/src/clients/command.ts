type Argument = string | Buffer;

/** What the backend sends. A script's first key comes after the number of its keys. */
export type Command =
  | [name: 'get' | 'getrange' | 'set', key: string, ...args: Argument[]]
  | [name: 'eval', script: string, keyCount: string, key: string, ...args: Argument[]];

/**
 * Sends a command to the primary of its key, and gives strings as buffers. A replica may lag, and
 * would call a new ref unknown. The signal withdraws a command that the client still holds, if the
 * client can do that.
 */
export type Send = (command: Command, signal: AbortSignal) => Promise<unknown>;

/** For a client that would hold the command until it has reconnected. */
export function refuseOffline(): Promise<never> {
  return Promise.reject(new Error('Redis is not connected.'));
}
