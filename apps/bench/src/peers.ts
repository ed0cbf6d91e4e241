import type * as evidenceStream from '@x/evidence-stream';
import { loadPeers } from './downloads';

interface DeepagentsMiddleware {
  tools: Array<{
    name: string;
    description: string;
    schema: unknown;
    invoke(args: object): Promise<unknown>;
  }>;
  wrapToolCall(request: object, handler: () => Promise<unknown>): Promise<unknown>;
}

/** The peers, as far as the benchmark calls them. */
interface Peers {
  openlore: Pick<
    typeof evidenceStream,
    'packEvidenceStream' | 'trimPageToBudget' | 'encodeEvidenceCursor'
  >;
  createFilesystemMiddleware(options: { backend: unknown }): DeepagentsMiddleware;
  FilesystemBackend: new (options: { rootDir: string; virtualMode: boolean }) => unknown;
  ToolMessage: new (fields: { content: string; tool_call_id: string; name: string }) => unknown;
  countTokens(text: string, options: { disallowedSpecial: Set<string> }): number;
  toJsonSchema(schema: unknown): object;
}

export const peers: Peers = await loadPeers<Peers>();
