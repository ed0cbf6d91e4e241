import { createHash } from 'node:crypto';
import { ANONYMOUS } from '@x/tool-budget/internal';
import { credentialsIn, usersIn } from './credentials';

/** Who sent a request, as far as the transport knows. */
export interface Caller {
  /** The SDK's `AuthInfo`, if the request was authenticated. */
  authInfo?: { token: string; clientId: string; extra?: Record<string, unknown> } | undefined;
  sessionId?: string | undefined;
  /** The HTTP request's headers, by their names in lower case. Empty on other transports. */
  headers?: Readonly<Record<string, string>> | undefined;
}

/**
 * The authenticated user; or else the session; or else whoever sends the same credentials. With
 * none of these, one scope for everybody, in which only the unguessable ref guards a result.
 */
export function defaultScope({ authInfo, sessionId, headers = {} }: Caller): string {
  if (authInfo) {
    // The client id names the app, which all of its users share. So may a gateway's token.
    const subject = authInfo.extra?.sub;
    const isNamed = typeof subject === 'number' || (typeof subject === 'string' && subject !== '');
    if (isNamed) return JSON.stringify(['user', authInfo.clientId, subject]);
    return JSON.stringify(['token', ...[authInfo.token, ...usersIn(headers).sort()].map(digest)]);
  }
  if (sessionId) return JSON.stringify(['session', sessionId]);
  const credentials = credentialsIn(headers);
  if (credentials.length === 0) return ANONYMOUS;
  return JSON.stringify(['credentials', digest(JSON.stringify(credentials.sort()))]);
}

function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
