import { setTimeout as sleep } from 'node:timers/promises';
import { Interceptor } from '../interceptor';
import type { Settings } from '../options';
import { Peer } from './peer';
import { Relay } from './relay';
import type { ServerProcess } from './server-process';

const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Once no more requests can be served, the server gets this long to leave by itself. */
const IDLE_GRACE_MS = 2000;
/** Or this long for each response that it still owes, as in `echo request | mcp-budget -- server`. */
const BUSY_GRACE_MS = 60_000;
/** When a signal has ended the server, the client gets this long to take its last output. */
const LAST_OUTPUT_MS = 1000;

/** We read this far ahead of a server that is stuck, to notice that the client's input has ended. */
const READ_AHEAD_BYTES = 8 * 1024 * 1024;
const PROBE_INTERVAL_MS = 2000;

/** Relays this process's stdio to the server until it ends, and resolves to its exit code. */
export async function runProxy(
  server: ServerProcess,
  settings: Settings,
  log: (line: string) => void,
): Promise<number> {
  const client = new Peer(process.stdin, process.stdout);
  const serverPeer = new Peer(server.stdout, server.stdin, READ_AHEAD_BYTES);
  const relay = new Relay(new Interceptor(settings), client, serverPeer, log);
  void server.exited.then(() => serverPeer.readRest());

  for (const name of FORWARDED_SIGNALS) process.on(name, () => server.signal(name));
  const signalled = new Promise((resolve) => {
    for (const name of FORWARDED_SIGNALS) process.once(name, resolve);
  });
  process.stdout.on('error', server.terminate);
  setInterval(() => client.probeIfHeld(), PROBE_INTERVAL_MS);
  void new Promise((resolve) => {
    process.stdin.on('end', resolve).on('error', resolve);
    server.stdout.on('end', resolve);
    server.stdin.on('error', resolve);
  }).then(() => windDown(server, relay));

  const code = await server.ended;
  // A server may survive a signal, so one stops our own work only after the server has ended.
  const stopped = signalled.then(() => relay.abandon()).then(() => sleep(LAST_OUTPUT_MS));
  await Promise.race([relay.flush(), stopped]);
  return code;
}

/** Closes the server's input, and ends the server if it then neither leaves nor answers. */
function windDown(server: ServerProcess, relay: Relay): void {
  void relay.endRequests();
  let owed = relay.owedByServer;
  let deadline = performance.now() + BUSY_GRACE_MS;
  setInterval(() => {
    if (relay.owedByServer < owed) deadline = performance.now() + BUSY_GRACE_MS;
    owed = relay.owedByServer;
    const isBusy = server.stdout.readable && (owed > 0 || server.stdin.writableLength > 0);
    if (!isBusy || performance.now() > deadline) server.terminate();
  }, IDLE_GRACE_MS);
}
