import type { Settings } from '../options';
import { Peer } from './peer';
import { Relay } from './relay';
import type { ServerProcess } from './server-process';

const FORWARDED_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** After the client has closed its end, the server gets this long to leave by itself. */
const IDLE_GRACE_MS = 2000;
/** The same while it still owes responses, as in `echo request | mcp-budget -- server`. */
const BUSY_GRACE_MS = 60_000;

/** Relays this process's stdio to the server until it ends, and resolves to its exit code. */
export async function runProxy(
  server: ServerProcess,
  settings: Settings,
  log: (line: string) => void,
): Promise<number> {
  const client = new Peer(process.stdin, process.stdout);
  const serverPeer = new Peer(server.stdout, server.stdin);
  const relay = new Relay(settings, client, serverPeer, log);
  void server.exited.then(() => serverPeer.readRest());

  for (const name of FORWARDED_SIGNALS) {
    process.on(name, () => {
      server.signal(name);
      // A server may take the signal for something else. If it ends, so does our own work.
      server.ended.then(
        () => relay.abandon(),
        () => {},
      );
    });
  }
  process.stdout.on('error', server.terminate);
  process.stdin.on('end', () => {
    void relay.endRequests();
    const deadline = performance.now() + BUSY_GRACE_MS;
    setInterval(() => {
      if (!relay.isServerBusy || performance.now() > deadline) server.terminate();
    }, IDLE_GRACE_MS);
  });

  const code = await server.ended;
  await relay.flush();
  return code;
}
