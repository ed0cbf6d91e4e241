// Every supported client. This file is type-checked, which shows that none of them needs a cast.
import type { EventEmitter } from 'node:events';
import * as redisClient6 from '@redis/client';
import * as ioredis6 from 'ioredis';
import * as ioredis5 from 'ioredis-5';
import * as redis6 from 'redis';
import * as redis5 from 'redis-5';
import type { RedisConnection } from '../src';

/** Where to connect: to the server, to a node of the cluster, or to the Sentinel. */
interface Target {
  port: number;
  /** For node-redis under Sentinel. Default: 1. */
  replicaPoolSize?: number;
  login?: { username: string; password: string };
}

interface Opened {
  client: RedisConnection;
  close(): unknown;
}

type Open = (target: Target) => Promise<Opened>;

const host = '127.0.0.1';
const name = 'primary';
const ignore = (): void => {};

const socket = (port: number) => ({ socket: { host, port, reconnectStrategy: 20 } });
const nodeCluster = ({ port, login }: Target) => ({
  rootNodes: [socket(port)],
  defaults: { ...login },
  useReplicas: true,
});
const nodeSentinel = ({ port, login, replicaPoolSize = 1 }: Target) => ({
  name,
  sentinelRootNodes: [{ host, port }],
  nodeClientOptions: { ...login },
  replicaPoolSize,
});
const ioServer = ({ port, login }: Target) => ({ host, port, ...login, retryStrategy: () => 20 });
const ioSentinel = ({ port, login }: Target) => ({
  name,
  sentinels: [{ host, port }],
  failoverDetector: true,
  ...login,
});
const ioCluster = ({ login }: Target) => ({
  redisOptions: { ...login },
  scaleReads: 'slave' as const,
});

async function connect(
  client: RedisConnection & EventEmitter & { connect(): Promise<unknown>; destroy(): unknown },
): Promise<Opened> {
  client.on('error', ignore);
  await client.connect();
  return { client, close: () => client.destroy() };
}

/** ioredis is used as its users do, without waiting for it to connect. */
async function adopt(
  client: RedisConnection & EventEmitter & { disconnect(): void },
): Promise<Opened> {
  client.on('error', ignore);
  return { client, close: () => client.disconnect() };
}

export const SERVER_CLIENTS: Record<string, Open> = {
  '@redis/client 6': (to) =>
    connect(redisClient6.createClient({ ...socket(to.port), ...to.login })),
  'redis 6 on RESP2': (to) =>
    connect(redis6.createClient({ ...socket(to.port), ...to.login, RESP: 2 })),
  'redis 5': (to) => connect(redis5.createClient({ ...socket(to.port), ...to.login })),
  'redis 5 on RESP3': (to) =>
    connect(redis5.createClient({ ...socket(to.port), ...to.login, RESP: 3 })),
  'a pool of redis 6': (to) =>
    connect(redis6.createClientPool({ ...socket(to.port), ...to.login })),
  'a pool of redis 5': (to) =>
    connect(redis5.createClientPool({ ...socket(to.port), ...to.login })),
  'ioredis 6': (to) => adopt(new ioredis6.Redis(ioServer(to))),
  'ioredis 5 with its own prefix and options': (to) =>
    adopt(
      new ioredis5.Redis({
        ...ioServer(to),
        keyPrefix: 'app:',
        lazyConnect: true,
        stringNumbers: true,
        enableAutoPipelining: true,
      }),
    ),
};

export const CLUSTER_CLIENTS: Record<string, Open> = {
  'redis 6': (to) => connect(redis6.createCluster(nodeCluster(to))),
  'redis 5': (to) => connect(redis5.createCluster(nodeCluster(to))),
  'ioredis 6': (to) => adopt(new ioredis6.Cluster([{ host, port: to.port }], ioCluster(to))),
  'ioredis 5 with its own prefix': (to) =>
    adopt(new ioredis5.Cluster([{ host, port: to.port }], { ...ioCluster(to), keyPrefix: 'app:' })),
};

export const SENTINEL_CLIENTS: Record<string, Open> = {
  'redis 6': (to) => connect(redis6.createSentinel(nodeSentinel(to))),
  'redis 5': (to) => connect(redis5.createSentinel(nodeSentinel(to))),
  'a lease of redis 6': async (to) => {
    const sentinel = redis6.createSentinel(nodeSentinel(to));
    return { ...(await connect(sentinel)), client: await sentinel.acquire() };
  },
  'ioredis 6': (to) => adopt(new ioredis6.Redis(ioSentinel(to))),
  'ioredis 5': (to) => adopt(new ioredis5.Redis(ioSentinel(to))),
};
