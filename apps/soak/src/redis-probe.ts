import { createClient } from '@redis/client';
import { SECRET_MARK } from './data';

export interface RedisProbe {
  readUsedBytes(): Promise<number>;
  countSecrets(): Promise<number>;
  close(): void;
}

/** A secret takes about 15 KB. Reading a 50 MB body would hold up Redis for every user. */
const COUNT_SECRETS = `
local count = 0
for _, key in ipairs(redis.call('KEYS', '*:body:*')) do
  if string.find(redis.call('GETRANGE', key, 0, 65535), ARGV[1], 1, true) then count = count + 1 end
end
return count`;

/** Looks into Redis directly, on a connection of its own. */
export async function connectProbe(url: string): Promise<RedisProbe> {
  const client = createClient({ url }).on('error', (error) => console.error(error.message));
  await client.connect();
  return {
    readUsedBytes: async () => Number(/used_memory:(\d+)/.exec(await client.info('memory'))?.[1]),
    countSecrets: async () =>
      Number(await client.eval(COUNT_SECRETS, { arguments: [SECRET_MARK] })),
    close: () => client.destroy(),
  };
}
