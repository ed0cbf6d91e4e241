// Child processes that end with the script, together with whatever they started.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';

const DEFAULT_TIMEOUT_MS = 600_000;
/** Windows has no process groups. */
const hasGroups = process.platform !== 'win32';
const running = new Set();

process.on('exit', () => running.forEach(stop));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Variables that put a process's home, and so the proxy's default store, in `folder`. */
export function homeIn(folder) {
  return { HOME: folder, USERPROFILE: folder, LOCALAPPDATA: folder, XDG_CACHE_HOME: undefined };
}

/** Runs a command with stdin closed. Resolves to its stdout, or rejects with all that it printed. */
export async function run(command, args, options) {
  return start(command, args, options).done;
}

/** The same for a server, which the caller stops. */
export function start(command, args, { cwd, env, timeoutMs = DEFAULT_TIMEOUT_MS } = {}) {
  const stdio = ['ignore', 'pipe', 'pipe'];
  const child = spawn(command, args, { cwd, env, stdio, detached: hasGroups });
  running.add(child);
  let stdout = '';
  let output = '';
  let reason;
  child.stdout.setEncoding('utf8').on('data', (text) => {
    stdout += text;
    output += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  const timer = setTimeout(() => {
    reason = `did not end within ${timeoutMs / 1000} s`;
    stop(child);
  }, timeoutMs);

  const done = new Promise((resolve, reject) => {
    child.on('error', (error) => {
      reason = `did not start: ${error.message}`;
    });
    child.on('exit', () => stop(child));
    child.on('close', (code, signal) => {
      clearTimeout(timer);
      if (code === 0) return resolve(stdout);
      reason ??= `ended with ${signal ?? `exit code ${code}`}`;
      const error = new Error(`${command} ${args.join(' ')} ${reason}\n${output}`);
      reject(Object.assign(error, { reason, output }));
    });
  });
  return { done, stop: () => stop(child) };
}

function stop(child) {
  if (!running.delete(child) || !child.pid) return;
  try {
    process.kill(hasGroups ? -child.pid : child.pid, 'SIGKILL');
  } catch {
    // Nothing of the group is left.
  }
}
