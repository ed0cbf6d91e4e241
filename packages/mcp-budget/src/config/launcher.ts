// The command line with which a host starts this program.
import { realpathSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { ConfigError } from './config-error';

const { default: which } = await import('which');

/** The caches of npx, pnpm dlx, yarn dlx and bunx, which may be emptied at any time. */
const CACHE = /[\\/](_npx|dlx|dlx-\d+|bunx-[^\\/]+)[\\/]/;

/** Folders that are on the PATH of only one script or one shell. */
const TEMPORARY = /[\\/](node_modules[\\/]\.bin|fnm_multishells|xfs-\w+|yarn--[^\\/]+)[\\/]/;

/**
 * A host that starts from a desktop has a short PATH, on which even `#!/usr/bin/env node` can fail.
 * So both paths are absolute, except in a file that other machines read.
 */
export function launcherFor(isShared: boolean): string[] {
  if (isShared) {
    if (onPath('mcp-budget').length > 0) return ['mcp-budget'];
    throw new ConfigError(
      "a project's file is shared, so it would name plain mcp-budget, which is not on your PATH. " +
        "Install it globally, or pass --absolute to write this machine's paths",
    );
  }
  const script = ownScript();
  if (CACHE.test(script)) {
    throw new ConfigError(
      "this mcp-budget runs from a package runner's cache, and your servers would stop " +
        'when that is emptied. Install it, and run that copy',
    );
  }
  // A link such as Homebrew's outlives the versioned folder that it points to.
  const link = onPath('node').find((path) => realpathSync(path) === process.execPath);
  return [link ?? process.execPath, script];
}

export function ownScript(): string {
  return realpathSync(process.argv[1] as string);
}

export function isProgram(command: string): boolean {
  return which.sync(command, { nothrow: true }) !== null;
}

function onPath(name: string): string[] {
  const found = which.sync(name, { all: true, nothrow: true }) ?? [];
  return found.filter((path) => isAbsolute(path) && !TEMPORARY.test(path));
}
