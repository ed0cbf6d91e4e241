import { writeStderr } from '../proxy/stderr';

/** One thing that the `mcp-budget` command does. */
export interface Command {
  /** What follows `mcp-budget`, such as `cat REF`. */
  usage: string;
  /** One line. */
  summary: string;
  /** The rest of its help. */
  details: string;
  /** Resolves to the exit code. It may throw a `UsageError`, or what `parseArgs` throws. */
  run(args: string[]): Promise<number>;
}

export class UsageError extends Error {}

export function log(line: string): void {
  writeStderr(`mcp-budget: ${line}\n`);
}

/** Resolves once it is written, or nobody reads it any more: `| head` closes the pipe early. */
export function print(output: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(output, () => resolve()));
}
