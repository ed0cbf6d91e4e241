// Starts jq, which is compiled to WebAssembly, and runs programs on it.
import type { Jq as Library } from 'jq-wasm';
import { type Source, Streams } from './streams';

export interface Run {
  exitCode: number;
  /** One output to a line. */
  output: Buffer;
  errors: string;
}

/** A run that does not read to the end leaves its input open, and an instance can open only 4,096 files. */
const MAX_RUNS = 1000;

/** Gives a jq that is ready to run. It is started when first needed, and again after `MAX_RUNS`. */
export function jqSupplier(loadWasm: () => Uint8Array<ArrayBuffer>): () => Promise<Jq> {
  let module: WebAssembly.Module | undefined;
  let jq: Jq | undefined;
  return async () => {
    module ??= new WebAssembly.Module(loadWasm());
    if (!jq || jq.runCount > MAX_RUNS) jq = await Jq.start(module);
    return jq;
  };
}

/** The real jq. After a run that throws, it must not be used again. */
export class Jq {
  runCount = 0;
  readonly #library: Library;
  readonly #streams: Streams;

  private constructor(library: Library, streams: Streams) {
    this.#library = library;
    this.#streams = streams;
  }

  static async start(module: WebAssembly.Module): Promise<Jq> {
    const streams = new Streams();
    const { loadJq } = await import('jq-wasm');
    const library = await loadJq({
      instantiateWasm: (imports, onSuccess) =>
        onSuccess(streams.instantiate(module, imports), module),
    });
    return new Jq(library, streams);
  }

  /** Without a source or flags, this only compiles the program. */
  run(program: string, { flags = [], ...source }: Source & { flags?: string[] } = {}): Run {
    const streams = this.#streams;
    this.runCount++;
    streams.open(source);
    try {
      // The space keeps a program that starts with `-` from being read as a flag.
      const { exitCode } = this.#library.raw('', ` ${program}`, ['-c', ...flags]);
      const errors = streams.errors().replaceAll(/ \(at [^)]*\)/g, '');
      return { exitCode, output: streams.output(), errors: errors.trim() };
    } finally {
      streams.open({});
    }
  }
}
