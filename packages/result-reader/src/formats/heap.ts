import { THREAD_HEAP_BYTES } from '../limits';
import { Refusal } from '../refusal';
import { notes } from '../wording';

/** Refuses a text if a parser that keeps `costBytes` for each `mark` in it would fill a thread's heap. */
export function checkHeap(text: Buffer, mark: string, costBytes: number): void {
  let room = THREAD_HEAP_BYTES / costBytes;
  if (text.length < room) return;
  const byte = mark.charCodeAt(0);
  for (let at = text.indexOf(byte); at >= 0; at = text.indexOf(byte, at + 1)) {
    if (--room < 0) throw new Refusal(notes.parseTooLarge);
  }
}
