import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { CLI, pathOf } from './sessions';

export const PUPPET = [process.execPath, pathOf('./puppet.mjs')];

export const request = (id, method: string, params = {}) =>
  JSON.stringify({ jsonrpc: '2.0', id, method, params });
export const response = (id, result) => `${JSON.stringify({ jsonrpc: '2.0', id, result })}\n`;

/** A zombie has ended, and waits only for init to notice. */
export const isRunning = (pid: number) => {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z ');
  } catch {
    return false;
  }
};

/** Runs the command for one test, and talks to it line by line. A `launcher` starts Node. */
export function startProxy(args = ['--', ...PUPPET], env = {}, launcher = []) {
  const [command, ...rest] = [...launcher, process.execPath, CLI, ...args];
  const child = spawn(command, rest, { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (chunk) => {
      output[name] += chunk;
    });
  }
  let read = 0;
  let lastId = 1000;

  const send = (line: string) => child.stdin.write(`${line}\n`);
  /** The next line of stdout, with its line break. */
  const next = async () => {
    while (!output.stdout.includes('\n', read)) await once(child.stdout, 'data');
    const start = read;
    read = output.stdout.indexOf('\n', read) + 1;
    return output.stdout.slice(start, read);
  };
  /** Sends a request. The puppet answers it with the parts in `say` as its `field`. */
  const ask = async (method: string, params, say?, field = 'result') => {
    const id = ++lastId;
    const parts = say && [`{"${field}":`, ...say, `,"jsonrpc":"2.0","id":${id}}\n`];
    send(request(id, method, { ...params, say: parts }));
    return JSON.parse(await next());
  };
  const call = async (name: string, args, say?) =>
    (await ask('tools/call', { name, arguments: args }, say)).result;

  return {
    child,
    output,
    send,
    next,
    ask,
    call,
    give: (result, name = 'give') => call(name, {}, [JSON.stringify(result)]),
    ended: once(child, 'close').then(([code]) => ({ code, ...output })),
  };
}
