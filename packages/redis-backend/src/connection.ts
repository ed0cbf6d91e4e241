import { RESP_TYPES } from '@redis/client';

/** The part of a connected `@redis/client` (or `redis`) client that the backend uses. */
export interface RedisConnection {
  readonly isReady: boolean;
  sendCommand(
    args: ReadonlyArray<string | Buffer>,
    options: { abortSignal: AbortSignal; typeMapping: typeof AS_BUFFERS },
  ): Promise<unknown>;
}

const AS_BUFFERS = { [RESP_TYPES.BLOB_STRING]: Buffer };

/** Sends one command, and rejects if Redis is away or has not answered within `timeoutMs`. */
export function sendWithDeadline(
  client: RedisConnection,
  args: ReadonlyArray<string | Buffer>,
  timeoutMs: number,
): Promise<unknown> {
  // The client would queue the command until it has reconnected.
  if (!client.isReady) return Promise.reject(new Error('Redis is not connected.'));

  return new Promise((resolve, reject) => {
    // Aborting frees a command that is still queued. One that was sent needs the rejection.
    const controller = new AbortController();
    const timer = setTimeout(() => {
      reject(new Error(`Redis did not answer within ${timeoutMs} ms.`));
      controller.abort();
    }, timeoutMs);
    client
      .sendCommand(args, { abortSignal: controller.signal, typeMapping: AS_BUFFERS })
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
