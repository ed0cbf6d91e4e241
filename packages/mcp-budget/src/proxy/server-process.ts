import type { ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';

const GRACE_MS = 2000;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Waits for its stdin to close, which even SIGKILL of the proxy brings about, then ends the group. */
const WATCHDOG = 'read _; kill -TERM "-$0" && sleep 2 && kill -KILL "-$0"';

/** The wrapped server. It leads a process group, so that what it starts ends with it. */
export interface ServerProcess {
  stdin: Writable;
  stdout: Readable;
  /** Resolves as the process exits. What it has written must then be read without delay. */
  exited: Promise<unknown>;
  /**
   * Resolves to the code to exit with, once the server has ended and its output has been read.
   * Rejects if it turns out never to have started.
   */
  ended: Promise<number>;
  /** Sends a signal to the whole group. */
  signal(name: NodeJS.Signals): void;
  /** Sends SIGTERM, and SIGKILL if that is not enough. */
  terminate(): void;
}

/** Starts the server with this process's environment. Rejects with the system's own error. */
export async function startServer(command: string, args: string[]): Promise<ServerProcess> {
  const child = spawn(command, args, {
    stdio: ['pipe', 'pipe', 'inherit'],
    detached: HAS_PROCESS_GROUPS,
  }) as ChildProcessByStdio<Writable, Readable, null>;
  await once(child, 'spawn');
  // Writing to a server that has ended fails, and its exit code says so better.
  child.stdin.on('error', () => {});

  const group = child.pid as number;
  if (HAS_PROCESS_GROUPS) {
    spawn('/bin/sh', ['-c', WATCHDOG, String(group)], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    }).on('error', () => {});
  }

  const signal = (name: NodeJS.Signals): void => {
    try {
      process.kill(HAS_PROCESS_GROUPS ? -group : group, name);
    } catch {
      // Nothing is left to signal.
    }
  };
  const terminate = (): void => {
    signal('SIGTERM');
    setTimeout(signal, GRACE_MS, 'SIGKILL');
  };

  const exited = new Promise((resolve) => child.once('exit', resolve));
  const closed = new Promise((resolve) => child.once('close', resolve));
  const ended = once(child, 'exit').then(async ([code, name]) => {
    // What the server left running could hold its stdout open.
    terminate();
    await Promise.race([closed, sleep(GRACE_MS * 2)]);
    return code ?? 128 + constants.signals[name as NodeJS.Signals];
  });
  return { stdin: child.stdin, stdout: child.stdout, exited, ended, signal, terminate };
}
