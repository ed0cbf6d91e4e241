// Moves bytes into and out of jq.
import { clipText } from '@x/budget-core';
import { ByteSink } from '../../byte-sink';
import { JQ_MEMORY_BYTES, MAX_QUERY_OUTPUT_MIB, MIB } from '../../limits';
import { Refusal } from '../../refusal';
import { refusals } from '../../wording';

/** WASI's `fd_read` and `fd_write`: a file, a list of buffers, and where to put the count. */
type Transfer = (fd: number, buffers: number, bufferCount: number, countAddress: number) => number;

type Import = (...args: number[]) => unknown;

/** What jq reads: all of it at once, or what the program asks for by writing to stderr. */
export interface Source {
  input?: Uint8Array;
  serve?: (request: string) => Uint8Array;
}

/** A request for data begins with this, whereas jq's own messages on stderr begin with `jq: `. */
export const REQUEST_MARK = 'request ';

const STDOUT = 1;
const MAX_ERROR_BYTES = 1500;

/**
 * jq's standard streams. `jq-wasm` moves them a byte at a time and puts no cap on output, so these
 * take the place of its own two functions.
 */
export class Streams {
  #memory: WebAssembly.Memory | undefined;
  #input: Uint8Array = new Uint8Array();
  #serve: Source['serve'];
  #output = new ByteSink();
  #errors: Buffer = Buffer.alloc(0);

  instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports): WebAssembly.Instance {
    replaceImport(imports, '_fd_read', () => this.#transfer((_, target) => this.#read(target)));
    replaceImport(imports, '_fd_write', () =>
      this.#transfer((fd, source) => this.#write(fd, source)),
    );
    // When its memory may not grow, jq aborts, and the job counts as out of memory.
    replaceImport(
      imports,
      '_emscripten_resize_heap',
      (resize) => (bytes) => bytes >>> 0 <= JQ_MEMORY_BYTES && resize(bytes),
    );
    const instance = new WebAssembly.Instance(module, imports);
    this.#memory = Object.values(instance.exports).find(
      (item) => item instanceof WebAssembly.Memory,
    );
    return instance;
  }

  /** Starts a run on this input. */
  open({ input = new Uint8Array(), serve }: Source): void {
    this.#input = input;
    this.#serve = serve;
    this.#output = new ByteSink();
    this.#errors = Buffer.alloc(0);
  }

  output(): Buffer {
    // A store counts a buffer by its length, so it must not be a view of a larger one.
    const { bytes } = this.#output;
    const exact = Buffer.allocUnsafeSlow(bytes.length);
    exact.set(bytes);
    return exact;
  }

  /** The beginning of what jq wrote to stderr, from its first own message on if there is one. */
  errors(): string {
    return clipText(this.#errors.toString(), MAX_ERROR_BYTES);
  }

  #transfer(move: (fd: number, bytes: Uint8Array) => number): Transfer {
    return (fd, buffers, bufferCount, countAddress) => {
      const { buffer } = this.#memory as WebAssembly.Memory;
      const view = new DataView(buffer);
      let count = 0;
      for (let at = buffers; at < buffers + bufferCount * 8; at += 8) {
        count += move(
          fd,
          new Uint8Array(buffer, view.getUint32(at, true), view.getUint32(at + 4, true)),
        );
      }
      view.setUint32(countAddress, count, true);
      return 0;
    };
  }

  #read(target: Uint8Array): number {
    const piece = this.#input.subarray(0, target.length);
    target.set(piece);
    this.#input = this.#input.subarray(piece.length);
    return piece.length;
  }

  #write(fd: number, source: Uint8Array): number {
    if (fd === STDOUT) {
      const isTooLarge = this.#output.length + source.length > MAX_QUERY_OUTPUT_MIB * MIB;
      if (isTooLarge) throw new Refusal(refusals.jqOutputTooLarge);
      this.#output.copy(source);
    } else if (this.#serve && this.#errors.length === 0 && beginsWith(source, REQUEST_MARK)) {
      this.#input = this.#serve(String.fromCharCode(...source.subarray(REQUEST_MARK.length)));
    } else {
      // What `debug` printed before an error must not crowd it out.
      const isFirstMessage = beginsWith(source, 'jq: ') && !beginsWith(this.#errors, 'jq: ');
      const kept = isFirstMessage ? [source] : [this.#errors, source];
      this.#errors = Buffer.concat(kept).subarray(0, MAX_ERROR_BYTES * 2);
    }
    return source.length;
  }
}

function beginsWith(bytes: Uint8Array, text: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, text.length)) === text;
}

/** The import names are minified, but the functions keep theirs. `jq-wasm` is pinned exactly. */
function replaceImport(
  imports: WebAssembly.Imports,
  name: string,
  replace: (original: Import) => Import,
): void {
  for (const namespace of Object.values(imports)) {
    for (const [key, value] of Object.entries(namespace)) {
      if (typeof value !== 'function' || value.name !== name) continue;
      namespace[key] = replace(value as Import);
      return;
    }
  }
  throw new Error(`This build of jq-wasm does not import ${name}.`);
}
