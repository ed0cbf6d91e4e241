import { createHash } from 'node:crypto';
import { ANONYMOUS } from '@x/tool-budget/internal';

/** Who sent a request, as far as the transport knows. */
export interface Caller {
  /** The SDK's `AuthInfo`, if the request was authenticated. */
  authInfo?: { token: string; clientId: string; extra?: Record<string, unknown> } | undefined;
  sessionId?: string | undefined;
  /** The HTTP request's headers, by their names in lower case. Empty on other transports. */
  headers?: Readonly<Record<string, string>> | undefined;
}

/** Such as `authorization`, `x-api-key`, `private-token`, or a gateway's `x-forwarded-user`. */
const CREDENTIAL =
  /(?:^|[-_])(?:auth|authorization|(?:api)?key|token|secret|password|user(?:-?id|name)?|email)$/;

/** These look alike, but change from one request of a user to the next. */
const PER_REQUEST = /^mcp-param-|idempotency|[cx]srf|websocket/;

/** The cookies of load balancers, bot filters and analytics, which do that too. */
const PER_REQUEST_COOKIE = /^(?:AWSALB|_+cf|_g[ai])/;

/**
 * The authenticated user; or else the session; or else whoever sends the same credentials. With
 * none of these, one scope for everybody, in which only the unguessable ref guards a result.
 */
export function defaultScope({ authInfo, sessionId, headers = {} }: Caller): string {
  if (authInfo) {
    // The client id names the app, which all of its users share.
    const subject = authInfo.extra?.sub;
    const isNamed = typeof subject === 'number' || (typeof subject === 'string' && subject !== '');
    return JSON.stringify(
      isNamed ? ['user', authInfo.clientId, subject] : ['token', digest(authInfo.token)],
    );
  }
  if (sessionId) return JSON.stringify(['session', sessionId]);
  const credentials = credentialsIn(headers);
  if (credentials.length === 0) return ANONYMOUS;
  return JSON.stringify(['credentials', digest(JSON.stringify(credentials.sort()))]);
}

/** Cookies count only where nothing else does, since most of them name nobody. */
function credentialsIn(headers: Readonly<Record<string, string>>): string[] {
  const named = Object.entries(headers)
    .filter(([name]) => CREDENTIAL.test(name) && !PER_REQUEST.test(name))
    .map(([name, value]) => `${name}: ${value}`);
  if (named.length > 0) return named;
  const cookies = headers.cookie?.split(/;\s*/) ?? [];
  return cookies.filter((cookie) => cookie !== '' && !PER_REQUEST_COOKIE.test(cookie));
}

function digest(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
