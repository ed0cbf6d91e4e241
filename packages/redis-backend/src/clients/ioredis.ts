import { type Command, refuseOffline, type Send } from './command';

export interface IoRedis {
  readonly status: string;
  readonly isCluster: boolean;
  readonly getrangeBuffer: unknown;
}

/**
 * ioredis has such a method for each command, though it declares only some. Its `callBuffer` loses
 * the command's name under `enableAutoPipelining`.
 */
type BufferMethods = Record<`${Command[0]}Buffer`, (args: unknown[]) => Promise<unknown>>;

/** It connects by itself, so a first command may come before it is ready, and has to wait. */
const USABLE = new Set(['wait', 'connecting', 'connect', 'ready']);

export function isIoRedis(client: object): client is IoRedis {
  return 'status' in client && 'isCluster' in client && 'getrangeBuffer' in client;
}

export function sendByIoRedis(client: IoRedis): Send {
  const methods = client as IoRedis & BufferMethods;
  return (command) => {
    if (!USABLE.has(client.status)) return refuseOffline();
    const [name, ...args] = client.isCluster ? forPrimary(command) : command;
    // As one array, since a commit can name more keys than a call can have arguments.
    return methods[`${name}Buffer`](args).catch(throwWithoutArguments);
  };
}

/** Under `scaleReads`, a cluster client sends every read to a replica, but never a script. */
function forPrimary(command: Command): Command {
  if (command[0] !== 'get' && command[0] !== 'getrange') return command;
  const [name, key, ...args] = command;
  return ['eval', `return redis.call('${name}', KEYS[1], unpack(ARGV))`, '1', key, ...args];
}

/** ioredis attaches the command to its error, which would put a user's result in the log. */
function throwWithoutArguments(error: Error): never {
  throw new Error(error.message);
}
