export { createRedisBackend, type RedisBackendOptions } from './backend';
export type { RedisConnection } from './clients';
