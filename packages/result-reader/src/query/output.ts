// Turns what jq printed into what a reply shows and a store keeps.
import { createHash } from 'node:crypto';
import { decodeText, Entry, encodeText, type Layout } from '@x/budget-core';
import { Byte, jsonLinesLayout, textLayout, unescapeString } from '@x/budget-core/internal';
import { asLines } from '../document/document';
import type { Frame } from '../formats/frame';
import { storedJson } from '../formats/stored';
import { cleanText } from '../formats/terminal';
import { Refusal } from '../refusal';
import { refusals } from '../wording';

export interface OutputOptions {
  program: string;
  /** The text around the input that warns a model not to trust it, if the server wrote any. */
  guard: Frame | undefined;
  /** Longer output cannot fit a reply. */
  maxShownBytes: number;
}

/** jq's outputs, ready to be shown or stored without another pass. */
export interface QueryOutput {
  /** The size of the outputs as jq wrote them. */
  byteLength: number;
  shown: { unit: 'items' | 'lines'; total: number; body: string } | undefined;
  stored: { bytes: Buffer; layout: Layout };
  /** The hash of what is stored, worked out here so that long output does not hold up the main thread. */
  hash: string;
  /** The lines of what is stored, if the outputs are a text. */
  lines: Layout | undefined;
}

/** Such a program is written for `jq -r`, and its outputs are the rows of a file. */
const MAKES_ROWS = /@[ct]sv[\s)]*$/;

export function prepareOutput(bytes: Buffer, options: OutputOptions): QueryOutput {
  const outputs = bytes.length > 0 ? jsonLinesLayout(bytes) : textLayout(bytes);
  if (!outputs) throw new Refusal(refusals.jqTooDeep);
  const text = outputText(bytes, outputs.count, options.program);

  let shown: QueryOutput['shown'];
  if (bytes.length <= options.maxShownBytes) {
    const body = decodeText(text ? cleanText(text) : bytes).replace(/\n$/, '');
    shown = text
      ? { unit: 'lines', total: body.split('\n').length, body }
      : { unit: 'items', total: outputs.count, body };
  }
  // A single output is paged by its own items.
  const layout = !text && outputs.count > 1 ? outputs : undefined;
  const entry = guarded(new Entry('query', text ?? bytes, layout), options.guard);
  const stored = { bytes: entry.bytes, layout: entry.layout };
  const hash = createHash('sha256').update(entry.layout.format).update(entry.bytes).digest('hex');
  return { byteLength: bytes.length, shown, stored, hash, lines: text && asLines(entry).layout };
}

/** What comes of untrusted data is untrusted, so it is stored inside the same frame. */
function guarded(output: Entry, guard: Frame | undefined): Entry {
  if (!guard) return output;
  const { bytes } = storedJson(output) ?? output;
  const pieces = [encodeText(`${guard.before}\n`), bytes, encodeText(`\n${guard.after}`)];
  return new Entry(output.kind, Buffer.concat(pieces));
}

/** jq's outputs as one text, if they are one string of several lines, or the rows of a table. */
function outputText(outputs: Buffer, count: number, program: string): Buffer | undefined {
  if (outputs[0] !== Byte.Quote) return undefined;
  if (MAKES_ROWS.test(program)) {
    // A line break comes only after an output, so strings can be joined while still escaped.
    const joined = `${outputs.toString('latin1')}"`.replaceAll('"\n"', '\\n');
    return joined.includes('\n') ? undefined : unescapeString(Buffer.from(`${joined}"`, 'latin1'));
  }
  const text = count === 1 ? unescapeString(outputs.subarray(0, -1)) : undefined;
  return text?.subarray(0, -1).includes(Byte.Newline) ? text : undefined;
}
