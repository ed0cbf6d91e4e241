import fc from 'fast-check';

const awkward = [
  '"',
  '\\',
  '\n',
  '\r',
  '\t',
  '\0',
  '\x1f',
  ' ',
  'é',
  '語',
  '🦊',
  '\u2028',
  '\ufffd',
];

/** Well-formed text, rich in what grows when it is escaped or encoded. */
export const wellFormedText = (maxLength = 60) =>
  fc.string({
    unit: fc.oneof(
      fc.constantFrom(...awkward),
      fc.string({ unit: 'grapheme-ascii', minLength: 1, maxLength: 1 }),
      fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
    ),
    maxLength,
    size: 'max',
  });

/** Any JavaScript string, lone surrogates included. */
export const anyText = (maxLength = 60) =>
  fc
    .array(fc.oneof(wellFormedText(maxLength / 4), fc.constantFrom('\ud83e', '\udd8a')), {
      maxLength: 4,
    })
    .map((parts) => parts.join(''));

/** A value that `JSON.parse` can return. */
export const jsonValue = fc
  .jsonValue({ stringUnit: fc.oneof(anyText(4), fc.constant('a')), maxDepth: 3 })
  .map((value) => JSON.parse(JSON.stringify(value)));

/** A record that is usually small, and now and then larger than a page. */
export const record = fc.oneof(
  { weight: 12, arbitrary: jsonValue },
  { weight: 1, arbitrary: fc.tuple(anyText(), fc.nat(300)).map(([text, n]) => text.repeat(n)) },
);

/** The yardstick for every budget, independent of the code under test. */
export const sizeOf = (value) => Buffer.byteLength(JSON.stringify(value));

const bytesOf = (length, seed) => Buffer.alloc(length, `${seed}\u00ff\0`, 'latin1');
const inBase64 = (bytes) => ({ base64: bytes.toString('base64') });

/** A value as a database driver or a failed task gives it, and the JSON data that it is stored as. */
const oddValue = fc.oneof(
  fc
    .tuple(fc.oneof(fc.nat(40), fc.nat(4000), fc.constant(50_000)), fc.nat(), fc.nat(3))
    .map(([length, seed, form]) => {
      const bytes = bytesOf(length, seed);
      const { buffer } = new Uint8Array(bytes);
      const forms = [bytes, new Uint8Array(buffer), buffer, new DataView(buffer)];
      return { value: forms[form], json: inBase64(bytes) };
    }),
  fc.bigInt().map((value) => ({ value, json: String(value) })),
  fc.date({ noInvalidDate: true }).map((value) => ({ value, json: value.toISOString() })),
  fc.array(fc.nat(999)).map((json) => ({ value: Float32Array.from(json), json })),
  jsonValue.map((json) => ({ value: new Map([['k', new Set([json])]]), json: [['k', [json]]] })),
  anyText().map((message) => ({
    value: new AggregateError([new TypeError(message)], 'all'),
    json: { name: 'AggregateError', message: 'all', errors: [{ name: 'TypeError', message }] },
  })),
  fc.nat().map((id) => {
    const group = { id, users: [] };
    const value = { group, favourite: group };
    group.users.push(value);
    return { value, json: { group: { id, users: ['[Circular]'] }, favourite: '[Same as .group]' } };
  }),
);

/** A record that is plain JSON or such a value, with the JSON data that it is stored as. */
export const serviceRecord = fc.oneof(
  record.map((json) => ({ value: json, json })),
  oddValue,
);

/** Users and groups that all list each other, as an ORM loads them. */
export function manyToMany(userCount, groupCount) {
  const users = Array.from({ length: userCount }, (_, id) => ({ id, groups: [] }));
  const groups = Array.from({ length: groupCount }, (_, id) => ({ id, users: [...users] }));
  for (const user of users) user.groups.push(...groups);
  return users;
}

/** A value of a few objects whose JSON would have 2 ** 60 members. */
export const doubling = () => Array.from({ length: 60 }).reduce((half) => [half, half], 'leaf');
