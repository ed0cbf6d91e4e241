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
