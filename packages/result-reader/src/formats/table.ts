import { clipText } from '@x/budget-core';
import { Byte } from '@x/budget-core/internal';
import { notes } from '../wording';
import type { Parsed } from './format';
import { JsonWriter } from './json-writer';
import { asJsonNumber, readColumns } from './numbers';

export interface Table {
  name: string;
  header: readonly string[];
  /** As wide as the header. `null` is a database's own. */
  rows: ReadonlyArray<ReadonlyArray<string | null>>;
  /** Where each row begins in the source. */
  starts: number[];
  end: number;
  takesDecimalCommas: boolean;
  note?: string | undefined;
}

const MAX_NAMED_COLUMNS = 5;
const MAX_QUOTED_BYTES = 30;

/** The rows as an array of objects, with numbers in the columns that hold nothing else. */
export function tableAsJson(table: Table): Parsed {
  const { name, rows, starts, end } = table;
  const keys = uniqueNames(table.header);
  const columns = readColumns(
    keys.map((_, index) => (test) => {
      for (const row of rows) {
        const cell = row[index]?.trim();
        if (cell && test(cell)) return cell;
      }
      return undefined;
    }),
    table.takesDecimalCommas,
  );
  const spellings = columns.map(({ spelling }) => spelling);
  const openings = keys.map((key, index) =>
    Buffer.from(`${index ? ',' : '{'}${JSON.stringify(key)}:`),
  );

  const keyBytes = openings.reduce((sum, opening) => sum + opening.length + 2, 2);
  const writer = new JsonWriter(end + rows.length * keyBytes);
  writer.byte(Byte.OpenBracket);
  for (const row of rows) {
    if (writer.length > 1) writer.byte(Byte.Comma);
    for (let index = 0; index < openings.length; index++) {
      const cell = row[index] ?? null;
      const spelling = spellings[index];
      writer.copy(openings[index] as Buffer);
      if (cell !== null && !spelling) writer.string(cell);
      else {
        const digits = cell?.trim();
        writer.ascii(digits && spelling ? asJsonNumber(digits, spelling) : 'null');
      }
    }
    writer.byte(Byte.CloseBrace);
  }
  writer.byte(Byte.CloseBracket);

  const explain = (
    why: 'ambiguous' | 'obstacle',
    word: typeof notes.ambiguousNumbers,
  ): string | false => {
    const names = keys.filter((_, index) => columns[index]?.[why]).slice(0, MAX_NAMED_COLUMNS);
    const example = columns.find((column) => column[why])?.[why] ?? '';
    const clip = (text: string): string => clipText(text, MAX_QUOTED_BYTES);
    return names.length > 0 && word(names.map(clip), JSON.stringify(clip(example)));
  };
  const note = [
    table.note,
    explain('ambiguous', notes.ambiguousNumbers),
    explain('obstacle', notes.notNumbers),
    endsWithTotal(rows) && notes.totalRow,
  ];
  const value = { json: writer.finish(), end, sections: { starts } };
  return { name, ...value, note: note.filter(Boolean).join(' ') || undefined };
}

/** No cell may be lost under a key that is empty or used twice. */
function uniqueNames(header: readonly string[]): string[] {
  const taken = new Set<string>();
  return header.map((cell, index) => {
    const name = cell.trim() || `column_${index + 1}`;
    const unique = taken.has(name) ? `${name}_${index + 1}` : name;
    taken.add(unique);
    return unique;
  });
}

function endsWithTotal(rows: Table['rows']): boolean {
  const isTotal = (row: Table['rows'][number] | undefined): boolean =>
    /^\W*(?:(?:grand |sub)?totals?|sum|summe|gesamt)\W*$/i.test(row?.find(Boolean) ?? '');
  return isTotal(rows.at(-1)) && !isTotal(rows.at(-2));
}
