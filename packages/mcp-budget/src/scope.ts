import { createHash } from 'node:crypto';

/** Who sent a request, as far as the transport knows. */
export interface Caller {
  /** The SDK's `AuthInfo`, if the request was authenticated. */
  authInfo?: { token: string; clientId: string; extra?: Record<string, unknown> } | undefined;
  sessionId?: string | undefined;
}

/**
 * The authenticated user; without authentication, the session; without either, one scope for
 * everybody, in which only the unguessable ref guards a result.
 */
export function defaultScope({ authInfo, sessionId }: Caller): string {
  if (!authInfo) return sessionId ? JSON.stringify(['session', sessionId]) : 'anonymous';
  // The client id names the app, which all of its users share.
  const subject = authInfo.extra?.sub;
  if (typeof subject === 'number' || (typeof subject === 'string' && subject !== '')) {
    return JSON.stringify(['user', authInfo.clientId, subject]);
  }
  return JSON.stringify(['token', createHash('sha256').update(authInfo.token).digest('hex')]);
}
