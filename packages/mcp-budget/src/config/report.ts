// Words a plan, or a failure, for the person who runs the command.
import { getSystemErrorMap } from 'node:util';
import { escapeControls } from '../store/display';
import { ConfigError } from './config-error';
import type { ConfigFile } from './locations';
import type { Plan } from './plan';

export function planLines({ steps, notes }: Plan): string[] {
  if (steps.length === 0) return ['No servers to change.'];
  const lines = steps.map(({ action, server, project, detail }) => {
    const label = project === undefined ? server : `${server} (in ${project})`;
    return `${action.padEnd(8)}${label}${detail ? `: ${detail}` : ''}`;
  });
  return [...lines, ...notes];
}

/** Rethrows what is neither the file's fault nor the system's. */
export function failureLine(error: unknown): string {
  const systemError = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  const reason = error instanceof ConfigError ? error.message : systemError?.[1];
  if (reason === undefined) throw error;
  return `Left alone: ${reason}.`;
}

export function section({ path, host }: ConfigFile, lines: string[]): string {
  const all = [host ? `${path} (${host})` : path, ...lines];
  // A name in a cloned project's file must not be able to send commands to the terminal.
  return `${all.map((line) => escapeControls(line)).join('\n  ')}\n\n`;
}
