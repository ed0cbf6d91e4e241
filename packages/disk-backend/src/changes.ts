import { appendFileSync, closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { unlessMissing } from '@x/budget-core/internal';
import { FILE_MODE, NO_FOLLOW, removeFile } from './files';

/** About 9,000 saves. Starting anew costs each process one listing of the folder. */
const MAX_BYTES = 1024 * 1024;
/**
 * We keep this much of the end of what we have read. It holds a record's id, so if it is still in
 * its place, the file has not been started anew.
 */
const MARK_BYTES = 64;
const APPEND = constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT | NO_FOLLOW;

/**
 * A file to which every save adds the name of its ticket, so that other processes need not list
 * the folder. The tickets are the truth: this file can be lost at any time.
 */
export class Changes {
  readonly #path: string;
  #size = 0;
  #mark = '';

  constructor(path: string) {
    this.#path = path;
  }

  add(line: string): void {
    if (this.#size > MAX_BYTES) removeFile(this.#path);
    // Node takes numeric flags here, though its types name only strings.
    appendFileSync(this.#path, `${line}\n`, { flag: APPEND as never, mode: FILE_MODE });
  }

  /** The lines added since the last call, or `undefined` if some may have been missed. */
  takeNew(): string[] | undefined {
    const mark = this.#mark;
    const text = this.#readFrom(mark ? this.#size - mark.length : Infinity);
    this.#mark = text.slice(-MARK_BYTES);
    if (!mark || !text.startsWith(mark) || !text.endsWith('\n')) return undefined;
    return text.slice(mark.length).split('\n').slice(0, -1);
  }

  /** Reads to the end, and at least enough for a mark. */
  #readFrom(position: number): string {
    this.#size = 0;
    const file = unlessMissing(() => openSync(this.#path, constants.O_RDONLY | NO_FOLLOW));
    if (file === undefined) return '';
    try {
      const { size } = fstatSync(file);
      const start = Math.max(0, Math.min(position, size - MARK_BYTES));
      const bytes = Buffer.alloc(size - start);
      const length = readSync(file, bytes, 0, bytes.length, start);
      this.#size = start + length;
      return bytes.toString('latin1', 0, length);
    } finally {
      closeSync(file);
    }
  }
}
