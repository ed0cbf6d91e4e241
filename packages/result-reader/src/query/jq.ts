import type { Jq as Library } from 'jq-wasm';
import { MAX_QUERY_OUTPUT_MIB, MIB } from '../limits';
import { Refusal } from '../refusal';
import { refusals } from '../wording';
import { type Source, Streams } from './streams';

export interface Run {
  exitCode: number;
  /** One output to a line. */
  output: Buffer;
  errors: string;
}

/** The real jq. After a run that throws, it must not be used again. */
export class Jq {
  readonly #library: Library;
  readonly #streams: Streams;

  private constructor(library: Library, streams: Streams) {
    this.#library = library;
    this.#streams = streams;
  }

  static async start(wasm: Uint8Array<ArrayBuffer>): Promise<Jq> {
    const module = new WebAssembly.Module(wasm);
    const streams = new Streams(MAX_QUERY_OUTPUT_MIB * MIB, () => {
      throw new Refusal(refusals.jqOutputTooLarge);
    });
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
