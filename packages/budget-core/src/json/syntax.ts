/** The bytes that give JSON its structure. An enum, which the build inlines into the scanners. */
export enum Byte {
  Tab = 0x09,
  Newline = 0x0a,
  Return = 0x0d,
  Space = 0x20,
  Quote = 0x22,
  Comma = 0x2c,
  Colon = 0x3a,
  OpenBracket = 0x5b,
  Backslash = 0x5c,
  CloseBracket = 0x5d,
  LetterU = 0x75,
  OpenBrace = 0x7b,
  CloseBrace = 0x7d,
}

/** Whether the byte opens an array or an object. */
export function isOpener(byte: number | undefined): boolean {
  return byte === Byte.OpenBracket || byte === Byte.OpenBrace;
}

/** Whether the byte closes an array or an object. */
export function isCloser(byte: number | undefined): boolean {
  return byte === Byte.CloseBracket || byte === Byte.CloseBrace;
}

/** Whether JSON ignores the byte between tokens. */
export function isSpace(byte: number | undefined): boolean {
  return byte === Byte.Space || byte === Byte.Newline || byte === Byte.Return || byte === Byte.Tab;
}
