import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface Shell {
  /** The output of a script, which gets the other arguments as `$1` and so on. */
  run(script: string, ...args: string[]): Promise<string>;
  close(): void;
}

/** A shell that stays open, so that its commands do not pay for forking this large process. */
export function openShell(): Shell {
  const shell = spawn('sh', { stdio: ['pipe', 'pipe', 'inherit'] });
  shell.stdout.setEncoding('utf8');
  const quote = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
  return {
    async run(script, ...args) {
      shell.stdin.write(`set -- ${args.map(quote).join(' ')}; ${script}; printf '\\0'\n`);
      let output = '';
      while (!output.endsWith('\0')) output += (await once(shell.stdout, 'data'))[0];
      return output.slice(0, -1);
    },
    close: () => void shell.stdin.end(),
  };
}
