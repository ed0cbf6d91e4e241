import type { ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import spawn from 'cross-spawn';
import treeKill from 'tree-kill';
import { copyToStderr } from './stderr';

const GRACE_MS = 2000;
/** Enough to read what is left in a pipe. A daemon that the server started may never close it. */
const LAST_STDERR_MS = 200;

/**
 * A shell script that ends the server's process group when the proxy is gone, even by SIGKILL. It
 * notices that because its stdin, a pipe from the proxy, closes.
 */
const WATCHDOG = 'read _; kill -TERM "-$0" && sleep 2 && kill -KILL "-$0"';

/** The wrapped server. What it starts ends with it. */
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
  /** Sends a signal to its process group. Windows has neither, so there it ends the process tree. */
  signal(name: NodeJS.Signals): void;
  /** Sends SIGTERM, and SIGKILL if that is not enough. */
  terminate(): void;
}

/** Starts the server with this process's environment. Rejects with the system's own error. */
export async function startServer(command: string, args: string[]): Promise<ServerProcess> {
  const hasGroups = process.platform !== 'win32';
  const child = spawn(command, args, {
    // A pipe that a child inherits is made blocking, so one that nobody reads would stop us both.
    stdio: ['pipe', 'pipe', process.stderr.isTTY ? 'inherit' : 'pipe'],
    detached: hasGroups,
  }) as ChildProcessByStdio<Writable, Readable, Readable | null>;
  await once(child, 'spawn');
  // Writing to a server that has ended fails. We report its exit code instead.
  child.stdin.on('error', () => {});
  if (child.stderr) copyToStderr(child.stderr);

  const pid = child.pid as number;
  if (hasGroups) {
    spawn('/bin/sh', ['-c', WATCHDOG, String(pid)], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
    }).on('error', () => {});
  }

  const signal = (name: NodeJS.Signals): void => {
    try {
      if (hasGroups) process.kill(-pid, name);
      // Windows soon gives the id of a process that has exited to another.
      else if (child.exitCode === null && child.signalCode === null) treeKill(pid, () => {});
    } catch {
      // Nothing is left to signal.
    }
  };
  const terminate = (): void => {
    signal('SIGTERM');
    setTimeout(signal, GRACE_MS, 'SIGKILL');
  };

  const exited = new Promise((resolve) => child.once('exit', resolve));
  const outputRead = new Promise((resolve) => child.stdout.once('close', resolve));
  const closed = new Promise((resolve) => child.once('close', resolve));
  const ended = once(child, 'exit').then(async ([code, name]) => {
    // What the server left running could hold its stdout open.
    terminate();
    await Promise.race([outputRead, sleep(GRACE_MS * 2)]);
    await Promise.race([closed, sleep(LAST_STDERR_MS)]);
    return code ?? 128 + constants.signals[name as NodeJS.Signals];
  });
  return { stdin: child.stdin, stdout: child.stdout, exited, ended, signal, terminate };
}
