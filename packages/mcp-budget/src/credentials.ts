// Finds the parts of a request's headers that tell its sender from others, and will be the same in
// their next request. A scope is named after them, so a change here puts some users' stored
// results out of their reach.
import { fieldsOf } from '@x/tool-budget/internal';

type Headers = Readonly<Record<string, string>>;

/** Such as `authorization` or `x-api-key`. A gateway may send the same one for all of its users. */
const KEY = /(?:^|[-_])(?:auth|authorization|(?:api)?key|token|secret|password)$/;
/** Such as `x-forwarded-user`. */
const USER = /(?:^|[-_])(?:user(?:-?id|name)?|email)$/;
/** The other ways in which gateways name a user, such as `x-amzn-oidc-identity`. */
const IDENTITY = /(?:^|[-_])(?:identity|principal-id|login|subject|jwt(?:-assertion|-payload)?)$/;
/** A client certificate: either the user's, or that of the service in front of us. */
const CERTIFICATE = /(?:^|[-_])client-cert$/;
const LOGIN_COOKIE = /sess|sid|auth|token|jwt|user|log(?:in|ged)|ident/i;

/** These are named like keys, but change from one request of a user to the next. */
const PER_REQUEST = /^mcp-param-|idempotency|[cx]srf|websocket/i;
/** The cookies of load balancers, bot filters and analytics, which do that too. */
const PER_REQUEST_COOKIE = /^(?:AWSALB|_+cf|_g[ai])/;

/** AWS signs each request anew. The access key id before the first slash names the signer. */
const SIGV4 = /^AWS4-\S+ +Credential=([^/]+)\/.*/;
/** In a service mesh, each replica of one caller has a certificate of its own, for about a day. */
const MESH_CERTIFICATE_HASH = /Hash=\w+;(?=[^,]*URI=spiffe:)/g;

/** The request's keys, with the most reliable sign that it has of who the user is. */
export function credentialsIn(headers: Headers): string[] {
  const keys = linesOf(headers, KEY, (value) => value.replace(SIGV4, 'AWS4 $1'));
  const hasKey = keys.length > 0;
  const users = usersIn(headers);
  // Without a key, an identity does not displace the cookies: it may be only that of a service.
  if ((hasKey ? users : linesOf(headers, USER)).length > 0) return [...keys, ...users];

  const cookies = cookiesIn(headers, hasKey);
  if (!hasKey && cookies.some((pair) => LOGIN_COOKIE.test(nameOf(pair)))) return cookies;
  const certificates = linesOf(headers, CERTIFICATE, (value) =>
    value.replace(MESH_CERTIFICATE_HASH, ''),
  );
  return [...keys, ...users, ...certificates, ...cookies];
}

/** The headers that name a user. A plain name is preferred, since a signed one is renewed. */
export function usersIn(headers: Headers): string[] {
  const users = linesOf(headers, USER);
  return users.length > 0 ? users : linesOf(headers, IDENTITY, subjectOf);
}

/** The headers of one kind, each with the part of its value that lasts. */
function linesOf(headers: Headers, kind: RegExp, lasting = (value: string) => value): string[] {
  return Object.entries(headers)
    .filter(([name]) => kind.test(name) && !PER_REQUEST.test(name))
    .map(([name, value]) => `${name}: ${lasting(value)}`);
}

function nameOf(cookie: string): string {
  return cookie.split('=', 1)[0] ?? '';
}

function cookiesIn({ cookie = '', authorization }: Headers, hasKey: boolean): string[] {
  return cookie.split(/;\s*/).filter((pair) => {
    const name = nameOf(pair);
    if (pair === '' || PER_REQUEST_COOKIE.test(name)) return false;
    if (hasKey && PER_REQUEST.test(name)) return false;
    // An `Authorization` is usually the user's own. If an unknown cookie counted beside it, one that
    // changes with each request would put all of the user's results out of their reach.
    return authorization === undefined || LOGIN_COOKIE.test(name);
  });
}

/** The issuer and subject of a JWT, or of its payload alone. Any other value stands for itself. */
function subjectOf(value: string): string {
  const [first = '', payload = first] = value.split('.');
  try {
    const { iss, sub } = fieldsOf(JSON.parse(Buffer.from(payload, 'base64url').toString()));
    return typeof sub === 'string' && sub !== '' ? JSON.stringify([iss, sub]) : value;
  } catch {
    return value;
  }
}
