import { createHash } from 'node:crypto';
import { describe, expect, it, onTestFinished } from 'vitest';
import { defaultScope, withBudget } from '../src';
import { LOG, readRaw, receiptOf, says } from './support/replies';
import { createClient, givingServer, listen, overHttp } from './support/sessions';

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const payload = (sub: string, iat: number) => encode({ iss: 'https://id.example', sub, iat });
const jwt = (sub: string, iat: number) =>
  `${encode({ alg: 'RS256' })}.${payload(sub, iat)}.s${iat}`;
const signed = (keyId: string, turn: number) =>
  `AWS4-HMAC-SHA256 Credential=${keyId}/2027010${turn}/us-east-1/lambda/aws4_request, SignedHeaders=host;x-amz-date, Signature=${turn}f`;

/** What a gateway sends for a user, in the user's first, second or later request. */
const SIGNS = {
  cookie: (user, turn) => `AWSALB=${turn}; session=${user}; XSRF-TOKEN=${turn}`,
  'cf-access-jwt-assertion': jwt,
  'x-amzn-oidc-identity': (user) => user,
  'x-ms-client-principal-id': (user) => user,
  'tailscale-user-login': (user) => `${user}@example.com`,
  'x-jwt-payload': payload,
  'x-forwarded-client-cert': (user, turn) =>
    `Hash=${user};Subject="CN=client",By=spiffe://mesh/mcp;Hash=${turn};Subject="";URI=spiffe://mesh/gateway`,
};

async function expectApartAndLasting(headersOf) {
  const http = await listen('SDK 2 McpServer', () => withBudget(givingServer()));
  onTestFinished(http.close);
  const connect = (user, turn) =>
    overHttp(createClient(), http.url, undefined, headersOf(user, turn));
  const { ref } = receiptOf(await (await connect('alice', 1)).give(says(LOG)));
  expect((await (await connect('bob', 1)).call('expand_result', { ref })).isError).toBe(true);
  expect(await readRaw(await connect('alice', 2), ref)).toBe(LOG);
}

describe.each(['x-api-key', 'authorization'])("beside a gateway's shared %s", (key) => {
  it.each(Object.keys(SIGNS))('%s keeps users apart, and each reads their own ref', (name) =>
    expectApartAndLasting((user, turn) => ({ [key]: 'shared', [name]: SIGNS[name](user, turn) })),
  );
});

it('a user who signs each request with SigV4 reads their own ref, and no other', () =>
  expectApartAndLasting((user, turn) => ({ authorization: signed(user, turn) })));

it('users stay apart whatever else they have in common', () => {
  const scopesOf = (callerOf) =>
    new Set(['alice', 'bob'].map((user) => defaultScope(callerOf(user))));
  const authInfo = { token: 'shared', clientId: 'gateway' };
  for (const callerOf of [
    (user) => ({ authInfo, headers: { 'x-amzn-oidc-identity': user } }),
    (user) => ({ headers: { 'tailscale-user-login': user, cookie: 'theme=dark' } }),
    (user) => ({ headers: { 'x-jwt-payload': payload('a service', 1), cookie: `u=${user}` } }),
    (user) => ({ headers: { 'x-api-key': 'shared', cookie: `u=${user}` } }),
    (user) => ({ headers: { 'x-jwt-payload': encode({ sub: '', common_name: user }) } }),
    (user) => ({ headers: { authorization: `Bearer ${jwt('claimed', 1)}${user}` } }),
  ]) {
    expect(scopesOf(callerOf).size, String(callerOf)).toBe(2);
  }
});

// Stored results are found by these names. Never change them.
describe('a scope that already named one user keeps its name', () => {
  const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

  it.each([
    [{ authorization: 'Bearer a', cookie: 'theme=dark; datadome=7' }, ['authorization: Bearer a']],
    [{ 'x-api-key': 'a', cookie: 'AWSALB=7; __cf_bm=8' }, ['x-api-key: a']],
    [
      { 'x-forwarded-user': 'a', 'x-api-key': 'shared', cookie: 'session=7' },
      ['x-api-key: shared', 'x-forwarded-user: a'],
    ],
    [
      { 'cf-access-authenticated-user-email': 'a', 'cf-access-jwt-assertion': jwt('a', 1) },
      ['cf-access-authenticated-user-email: a'],
    ],
    [{ cookie: 'sid=a; csrftoken=7', 'x-amzn-oidc-identity': 'a' }, ['csrftoken=7', 'sid=a']],
  ])('with the headers %j', (headers, credentials) => {
    expect(defaultScope({ headers })).toBe(
      `["credentials","${sha256(JSON.stringify(credentials))}"]`,
    );
  });

  it('with a token', () => {
    const caller = { authInfo: { token: 'a', clientId: 'app' }, headers: { cookie: 'sid=7' } };
    expect(defaultScope(caller)).toBe(`["token","${sha256('a')}"]`);
  });
});
