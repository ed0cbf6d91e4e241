// The names in the stored layout. `docs/stored-formats.md` specifies them; any change needs a new version.
import { createHash } from 'node:crypto';

/** Everything is kept in this subfolder, apart from the user's own files. */
export const LAYOUT_FOLDER = 'context-budget-v1';
export const CHANGES_FILE = 'changes';
/** In that file, it stands before the name of a ticket that was removed while an older one stayed. */
export const REMOVED = '-';

/** An empty file whose name holds all that eviction needs to know of a record. */
export interface Ticket {
  /** Names sort from the oldest to the newest. */
  name: string;
  sequence: number;
  expiresAt: number;
  bytes: number;
  scopeId: string;
  id: string;
}

const TICKET = /^(\d{16})-(\d{1,16})-(\d{1,16})-([\da-f]{32})-([\da-f]{32})\.ticket$/;
const CONTENT = /^([\da-f]{32})\.(?:record|part)$/;

/** No name reaches a path, only its digest. UTF-16 keeps lone surrogates apart. */
function digest(text: string): string {
  return createHash('sha256').update(text, 'utf16le').digest('hex').slice(0, 32);
}

export const scopeIdOf = (scope: string): string => digest(scope);
export const idOf = (scope: string, ref: string): string => digest(scopeIdOf(scope) + ref);
export const recordName = (id: string): string => `${id}.record`;
/** A record has this name until it is whole. */
export const partName = (id: string): string => `${id}.part`;

export function createTicket(facts: Omit<Ticket, 'name'>): Ticket {
  const { sequence, expiresAt, bytes, scopeId, id } = facts;
  const fields = [String(sequence).padStart(16, '0'), expiresAt, bytes, scopeId, id];
  return { ...facts, name: `${fields.join('-')}.ticket` };
}

export function parseTicket(name: string): Ticket | undefined {
  const match = TICKET.exec(name);
  if (!match) return undefined;
  const [, sequence, expiresAt, bytes, scopeId = '', id = ''] = match;
  return {
    name,
    sequence: Number(sequence),
    expiresAt: Number(expiresAt),
    bytes: Number(bytes),
    scopeId,
    id,
  };
}

/** The id in the name of a record or a part. */
export function parseContentId(name: string): string | undefined {
  return CONTENT.exec(name)?.[1];
}
