import { describeWithRedis } from '@x/testing/redis';
import { startSingleServer } from '@x/testing/redis-deployments';
import { SERVER_CLIENTS } from './clients';
import { describeClients } from './deployment';

describeWithRedis('one Redis server', () => {
  describeClients({
    start: startSingleServer,
    clients: SERVER_CLIENTS,
    thorough: ['@redis/client 6', 'ioredis 5 with its own prefix and options'],
  });
});
