import { delimited } from './delimited';
import { diff } from './diff';
import { drawnTable } from './drawn-table';
import type { DataFormat, TextFormat } from './format';
import { joinedFiles } from './joined-files';
import { json } from './json';
import { jsonLines } from './json-lines';
import { log } from './log';
import { markdown } from './markdown';
import { python } from './python';
import { yaml } from './yaml';

/** In the order in which they are tried. */
export const DATA_FORMATS: readonly DataFormat[] = [
  jsonLines,
  json,
  python,
  drawnTable,
  yaml,
  delimited,
];

/** The same, for a text that holds no data. */
export const TEXT_FORMATS: readonly TextFormat[] = [joinedFiles, diff, markdown, log];
