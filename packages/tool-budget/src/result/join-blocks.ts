import { isUtf8 } from 'node:buffer';
import { STEP, slicesOf, type Work, writeJson } from '@x/budget-core/internal';
import { type Fields, fieldsOf } from '../fields';
import { encodePieces, joinPieces, lengthOf, type Pieces } from '../pieces';
import { isText, type Text, textBlobOf, textOf } from './blocks';

const NEWLINE = Buffer.from('\n');
const NO_FIELDS: Fields = Object.freeze({});

/** A buffer takes more memory than a short text does, so short ones are merged this many at a time. */
const MAX_LOOSE_PIECES = 256;

interface JoinedBlocks {
  /** The blocks' texts, with a newline between each two. */
  bytes: Buffer;
  lengths: number[];
  /** Their other fields, such as a resource's URI, if any has some. */
  blockFields: Fields[] | undefined;
}

/** A block without text, such as a resource link, is stored as its JSON. */
export function* joinBlocks(blocks: readonly unknown[]): Work<JoinedBlocks> {
  const all: Buffer[] = [];
  let mergedCount = 0;
  const lengths: number[] = [];
  const fields: Fields[] = [];
  let hasFields = false;
  for (const block of blocks) {
    const text = yield* textPiecesOf(block);
    const pieces = text ?? (yield* writeJson(block));
    if (lengths.length > 0) all.push(NEWLINE);
    for (const piece of pieces) all.push(piece);
    lengths.push(lengthOf(pieces));
    if (all.length - mergedCount > MAX_LOOSE_PIECES) {
      const loose = all.slice(mergedCount);
      if (lengthOf(loose) <= STEP) all.splice(mergedCount, Infinity, Buffer.concat(loose));
      mergedCount = all.length;
    }
    const beside = text ? fieldsBesideText(block) : NO_FIELDS;
    hasFields ||= beside !== NO_FIELDS;
    fields.push(beside);
    yield;
  }
  return { bytes: yield* joinPieces(all), lengths, blockFields: hasFields ? fields : undefined };
}

function* textPiecesOf(block: unknown): Work<Pieces | undefined> {
  const text = textOf(block);
  if (isText(text)) return typeof text === 'string' ? yield* encodePieces(text) : text.text;
  const blob = textBlobOf(block);
  const bytes = blob === undefined ? undefined : yield* joinPieces(yield* decodeBase64(blob));
  return bytes && isUtf8(bytes) ? [bytes] : undefined;
}

function* decodeBase64(blob: Text): Work<Pieces> {
  const pieces: Buffer[] = [];
  let left = '';
  for (const slice of typeof blob === 'string' ? slicesOf(blob) : blob.text) {
    // Four digits make three bytes, and some encoders break their lines.
    const digits = left + String(slice).replace(/\s+/g, '');
    const end = digits.length - (digits.length % 4);
    pieces.push(Buffer.from(digits.slice(0, end), 'base64'));
    left = digits.slice(end);
    yield;
  }
  return [...pieces, Buffer.from(left, 'base64')];
}

function fieldsBesideText(block: unknown): Fields {
  const { type, text, resource, ...own } = fieldsOf(block);
  const { text: resourceText, blob, ...ofResource } = fieldsOf(resource);
  const fields = Object.entries({ ...ofResource, ...own });
  const given = fields.filter(([, value]) => value !== undefined && value !== null);
  return given.length > 0 ? Object.fromEntries(given) : NO_FIELDS;
}
