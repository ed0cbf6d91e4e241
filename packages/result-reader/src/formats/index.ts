import { columns } from './columns';
import { delimited } from './delimited';
import { drawnTable } from './drawn-table';
import type { DataFormat } from './format';
import { json } from './json';
import { jsonLines } from './json-lines';
import { python } from './python';
import { stanzas } from './stanzas';
import { xml } from './xml';
import { yaml } from './yaml';

/** In the order in which they are tried. */
export const DATA_FORMATS: readonly DataFormat[] = [
  jsonLines,
  json,
  python,
  xml,
  drawnTable,
  yaml,
  stanzas,
  columns,
  delimited,
];
