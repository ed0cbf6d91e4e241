import type { Edit } from 'jsonc-parser';
import { applyEdits, parseConfig } from './jsonc';
import { type Server, serversIn } from './servers';

/** What becomes of one server, as the person is told. */
interface Step {
  action: 'wrap' | 'add' | 'update' | 'unwrap' | 'remove' | 'skip';
  server: string;
  project?: string | undefined;
  detail?: string | undefined;
}

export interface Change extends Pick<Step, 'action' | 'detail'> {
  edits?: Edit[];
  /** The name of an entry that is added beside the server. */
  server?: string;
}

/**
 * What a command would make of one config. The steps and notes are printed, so they must never hold
 * a server's command, arguments or environment.
 */
export class Plan {
  readonly steps: Step[] = [];
  readonly notes: string[] = [];
  /** The config after the steps so far, and the servers that it then has. */
  text: string;
  servers: Server[];
  readonly #names: string[] | undefined;

  /** With `names`, the command is only for those servers. */
  constructor(text: string, names?: string[]) {
    this.text = text;
    this.servers = serversIn(parseConfig(text));
    this.#names = names;
  }

  /** The servers that the command is for. */
  get named(): Server[] {
    return this.servers.filter(({ name }) => this.#names?.includes(name) ?? true);
  }

  /** Parses the outcome, so an edit that would leave an invalid file throws. */
  change(servers: Server[], changeOf: (server: Server) => Change | undefined): void {
    const allEdits = servers.flatMap((server) => {
      const change = changeOf(server);
      if (!change) return [];
      const { edits = [], ...step } = change;
      this.steps.push({ server: server.name, project: server.project, ...step });
      return edits;
    });
    this.text = applyEdits(this.text, allEdits);
    this.servers = serversIn(parseConfig(this.text));
  }
}
