// Why a server cannot run behind the proxy.
import { valueAt } from './jsonc';
import { isProgram } from './launcher';
import type { Server } from './servers';

/** The default store is found through these, and the proxy gets its server's environment. */
const STORE_VARIABLES = ['HOME', 'USERPROFILE', 'XDG_CACHE_HOME', 'LOCALAPPDATA'];

/** For a server that is not wrapped yet. */
export function launchObstacle(server: Server): string | undefined {
  const command: string | undefined = server.words[0]?.value;
  if (server.isDisabled) return 'disabled';
  if (server.isRemote) return 'remote: change it to run "npx mcp-remote URL", then wrap again';
  if (command === undefined) {
    return 'it has no command, or its command and args are not all strings';
  }
  // Some hosts split such a string, and the proxy does not.
  if (/\s/.test(command) && !isProgram(command)) {
    return 'its command has a space and is not a program: if it holds arguments, move them to args';
  }
  return settingsObstacle(server);
}

/** A host applies these settings to the process that it starts, which would be the proxy. */
export function settingsObstacle(server: Server): string | undefined {
  if (valueAt(server.entry, 'sandboxEnabled') === true) {
    return 'sandboxed, so the proxy may not reach its store';
  }
  if (valueAt(server.entry, 'dev', 'debug')) return 'its dev.debug would debug the proxy instead';
  if (variableOf(server, 'NODE_OPTIONS')) {
    return 'its NODE_OPTIONS would apply to the proxy too: give Node those options in args';
  }
  return undefined;
}

/** For a proxy that is to share the default store with the tools server. */
export function storeObstacle(server: Server): string | undefined {
  const moved = STORE_VARIABLES.find((name) => {
    const value = variableOf(server, name);
    // Each host has its own way to pass a variable on: $HOME, ${HOME}, ${env:HOME} or {env:HOME}.
    const passedOn = new RegExp(`^\\$?\\{?(env:)?${name}\\}?$`);
    return typeof value === 'string' && value !== process.env[name] && !passedOn.test(value);
  });
  return moved && `its own ${moved} would hide its results from the tools server`;
}

function variableOf({ launch }: Server, name: string): unknown {
  return valueAt(launch, 'env', name) ?? valueAt(launch, 'environment', name);
}
