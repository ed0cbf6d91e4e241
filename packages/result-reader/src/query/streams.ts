import { clipText } from '@x/budget-core';

/** WASI's `fd_read` and `fd_write`: a file, a list of buffers, and where to put the count. */
type Transfer = (fd: number, buffers: number, bufferCount: number, countAddress: number) => number;

const STDOUT = 1;
const MAX_ERROR_BYTES = 1500;

/**
 * jq's standard streams. `jq-wasm` moves them a byte at a time and puts no cap on output, so these
 * take the place of its own two functions.
 */
export class Streams {
  readonly #maxOutputBytes: number;
  readonly #onFlood: () => never;
  #memory: WebAssembly.Memory | undefined;
  #input: Uint8Array = new Uint8Array();
  #output = Buffer.alloc(0);
  #outputBytes = 0;
  #errors: Buffer = Buffer.alloc(0);

  constructor(maxOutputBytes: number, onFlood: () => never) {
    this.#maxOutputBytes = maxOutputBytes;
    this.#onFlood = onFlood;
  }

  instantiate(module: WebAssembly.Module, imports: WebAssembly.Imports): WebAssembly.Instance {
    replaceImport(
      imports,
      '_fd_read',
      this.#transfer((_, target) => this.#read(target)),
    );
    replaceImport(
      imports,
      '_fd_write',
      this.#transfer((fd, source) => this.#write(fd, source)),
    );
    const instance = new WebAssembly.Instance(module, imports);
    this.#memory = Object.values(instance.exports).find(
      (item) => item instanceof WebAssembly.Memory,
    );
    return instance;
  }

  /** Starts a run on this input. */
  open(input: Uint8Array): void {
    this.#input = input;
    this.#output = Buffer.alloc(0);
    this.#outputBytes = 0;
    this.#errors = Buffer.alloc(0);
  }

  output(): Uint8Array {
    return new Uint8Array(this.#output.subarray(0, this.#outputBytes));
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
    if (fd !== STDOUT) {
      // What `debug` printed before an error must not crowd it out.
      const isFirstMessage = isJqMessage(source) && !isJqMessage(this.#errors);
      const kept = isFirstMessage ? [source] : [this.#errors, source];
      this.#errors = Buffer.concat(kept).subarray(0, MAX_ERROR_BYTES * 2);
      return source.length;
    }
    const end = this.#outputBytes + source.length;
    if (end > this.#maxOutputBytes) this.#onFlood();
    if (end > this.#output.length) this.#output = Buffer.concat([this.#output], end * 2);
    this.#output.set(source, this.#outputBytes);
    this.#outputBytes = end;
    return source.length;
  }
}

function isJqMessage(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'jq: ';
}

/** The import names are minified, but the functions keep theirs. `jq-wasm` is pinned exactly. */
function replaceImport(imports: WebAssembly.Imports, name: string, replacement: Transfer): void {
  for (const namespace of Object.values(imports)) {
    for (const [key, value] of Object.entries(namespace)) {
      if (typeof value !== 'function' || value.name !== name) continue;
      namespace[key] = replacement;
      return;
    }
  }
  throw new Error(`This build of jq-wasm does not import ${name}.`);
}
