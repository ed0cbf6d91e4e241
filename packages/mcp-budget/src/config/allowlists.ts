// A list that names single tools of a server leaves out the three that we add. A model would then
// get refs that it cannot read.
import { globsToRegex, readingDefinitions } from '@x/tool-budget/internal';
import type { ConfigFile } from './locations';
import type { Server } from './servers';
import { hostRules, ownLists, type RuleList } from './tool-rules';

/** `reader` is the server that is to list the three tools, with `toolPrefix` before their names. */
export function allowlistObstacle(
  file: ConfigFile,
  server: Server,
  reader: string,
  toolPrefix: string,
): string | undefined {
  const obstacleIn = (list: RuleList, ofServer = '', ofReader = ''): string | undefined => {
    const namesSingleTools = list.rules.some(
      ({ glob, isAllowed }) => isAllowed && glob.startsWith(ofServer) && glob !== `${ofServer}*`,
    );
    const hidden = readingDefinitions(toolPrefix)
      .map(({ name }) => ofReader + name)
      .filter((tool) => !allows(list, tool, ofReader));
    if (!namesSingleTools || hidden.length === 0) return undefined;
    return `${list.where} names single tools: add ${hidden.join(', ')} there and wrap again, or pass --force`;
  };
  const { lists, qualifierOf } = hostRules(file, server);
  return [
    ...(reader === server.name ? ownLists(server) : []).map((list) => obstacleIn(list)),
    ...lists.map((list) => obstacleIn(list, qualifierOf(server.name), qualifierOf(reader))),
  ].find(Boolean);
}

/** The last rule that matches decides. A server's bare name, as in `mcp__files`, means all of it. */
function allows({ rules }: RuleList, tool: string, qualifier: string): boolean {
  const server = qualifier.replace(/(__|\/)$/, '');
  const matching = rules.filter(
    ({ glob }) => glob === server || globsToRegex('rule', [glob])?.test(tool),
  );
  return matching.at(-1)?.isAllowed ?? true;
}
