// Redis in the three shapes that services run. Each gives the port that a client starts from, its
// `primaries` and `replicas`, each with an `admin` client, and `stop`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { freePort, startRedis } from './redis';

const SLOTS = 16_384;
const HOST = '127.0.0.1';
/** By default a primary waits five seconds for more replicas before it syncs the first. */
const SYNC_AT_ONCE = ['--repl-diskless-sync-delay', '0'];

async function startNode(settingsIn = (_folder) => []) {
  const folder = mkdtempSync(join(tmpdir(), 'redis-'));
  const server = await startRedis([...settingsIn(folder), '--dir', folder]);
  const admin = await server.connect({ RESP: 2 });
  return {
    ...server,
    admin,
    send: (...words) => admin.sendCommand(words.map(String)),
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

function until(check) {
  return vi.waitUntil(check, { interval: 20, timeout: 40_000 });
}

function untilSynced(replica) {
  return until(async () => /link_status:up/.test(await replica.send('INFO', 'replication')));
}

function deployment(entry, primaries, replicas) {
  const nodes = new Set([entry, ...primaries, ...replicas]);
  const stop = () => Promise.all([...nodes].map((node) => node.stop()));
  return { port: entry.port, entry, primaries, replicas, stop };
}

export async function startSingleServer() {
  const server = await startNode();
  return deployment(server, [server], []);
}

/** Three primaries, each with a replica. */
export async function startCluster() {
  const nodes = [];
  while (nodes.length < 6) {
    // The default bus port is 10,000 above the server's, which may be taken or out of range.
    const busPort = String(await freePort());
    const settings = ['--cluster-enabled', 'yes', '--cluster-port', busPort, ...SYNC_AT_ONCE];
    nodes.push({ ...(await startNode(() => settings)), busPort });
  }
  const [primaries, replicas] = [nodes.slice(0, 3), nodes.slice(3)];
  for (const [i, primary] of primaries.entries()) {
    const [first, next] = [i, i + 1].map((third) => Math.floor((third * SLOTS) / 3));
    await primary.send('CLUSTER', 'SET-CONFIG-EPOCH', i + 1);
    await primary.send('CLUSTER', 'ADDSLOTSRANGE', first, next - 1);
  }
  for (const [i, node] of nodes.entries()) {
    for (const { port, busPort } of nodes.slice(0, i)) {
      await node.send('CLUSTER', 'MEET', HOST, port, busPort);
    }
  }
  for (const [i, replica] of replicas.entries()) {
    const id = await primaries[i].send('CLUSTER', 'MYID');
    await until(async () => (await replica.send('CLUSTER', 'NODES')).includes(id));
    await replica.send('CLUSTER', 'REPLICATE', id);
  }
  for (const replica of replicas) await untilSynced(replica);
  for (const node of nodes) {
    await until(async () => /cluster_state:ok/.test(await node.send('CLUSTER', 'INFO')));
  }
  // A replica is listed only once it has replicated something.
  for (const primary of primaries) await primary.send('FLUSHALL');
  await until(async () => {
    const ranges = await nodes[0].send('CLUSTER', 'SLOTS');
    return ranges.every(([_first, _last, ...servers]) => servers.length === 2);
  });
  return deployment(nodes[0], primaries, replicas);
}

/** A primary and a replica, which one Sentinel knows as `primary`. */
export async function startSentinel() {
  const primary = await startNode(() => SYNC_AT_ONCE);
  const replica = await startNode(() => ['--replicaof', HOST, String(primary.port)]);
  await untilSynced(replica);
  const sentinel = await startNode((folder) => {
    const file = join(folder, 'sentinel.conf');
    writeFileSync(file, `sentinel monitor primary ${HOST} ${primary.port} 1\n`);
    return [file, '--sentinel'];
  });
  await until(async () => {
    const [fields = []] = await sentinel.send('SENTINEL', 'REPLICAS', 'primary');
    return fields[fields.indexOf('master-link-status') + 1] === 'ok';
  });
  return deployment(sentinel, [primary], [replica]);
}
