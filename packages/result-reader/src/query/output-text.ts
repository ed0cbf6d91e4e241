import { Byte, unescapeString } from '@x/budget-core/internal';

/** Such a program is written for `jq -r`, and its outputs are the rows of a file. */
const MAKES_ROWS = /@[ct]sv[\s)]*$/;

/** jq's outputs as one text, if they are one string of several lines, or the rows of a table. */
export function outputText(outputs: Buffer, count: number, program: string): Buffer | undefined {
  if (outputs[0] !== Byte.Quote) return undefined;
  if (MAKES_ROWS.test(program)) {
    // A line break comes only after an output, so strings can be joined while still escaped.
    const joined = `${outputs.toString('latin1')}"`.replaceAll('"\n"', '\\n');
    return joined.includes('\n') ? undefined : unescapeString(Buffer.from(`${joined}"`, 'latin1'));
  }
  const text = count === 1 ? unescapeString(outputs.subarray(0, -1)) : undefined;
  return text?.subarray(0, -1).includes(Byte.Newline) ? text : undefined;
}
