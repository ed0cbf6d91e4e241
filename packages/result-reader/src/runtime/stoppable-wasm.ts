// Makes each of jq's functions count its calls and read the clock now and then, so that an endless
// program keeps returning to JavaScript. The numbers are those of WebAssembly's binary format:
// https://webassembly.github.io/spec/core/binary/

const HEADER_BYTES = 8;
const SECTION = { types: 1, imports: 2, globals: 6, code: 10 } as const;
const F64 = 0x7c;

/** A mutable 32-bit integer that starts at 0. */
const COUNTER = Buffer.from([0x7f, 0x01, 0x41, 0x00, 0x0b]);

/** The same module, which also reads its clock at every 65,536th call of a function. */
export function makeStoppable(wasm: Buffer): Buffer {
  const sections = new Map<number, Buffer>();
  for (const reader = new Reader(wasm.subarray(HEADER_BYTES)); !reader.isDone; ) {
    sections.set(reader.number(), reader.bytes());
  }
  const read = (id: number): Reader => new Reader(sections.get(id) as Buffer);

  const globals = read(SECTION.globals);
  const counter = globals.number();
  const check = countCall(counter, findClock(read(SECTION.types), read(SECTION.imports)));
  const bodies = read(SECTION.code).list((code) => sized(beginWith(check, code.bytes())));
  sections.set(SECTION.globals, Buffer.concat([encode(counter + 1), globals.rest(), COUNTER]));
  sections.set(SECTION.code, Buffer.concat([encode(bodies.length), ...bodies]));
  return Buffer.concat([
    wasm.subarray(0, HEADER_BYTES),
    ...[...sections].flatMap(([id, content]) => [encode(id), sized(content)]),
  ]);
}

/** The names are minified, but only the clock takes nothing and gives a float. jq imports only functions. */
function findClock(types: Reader, imports: Reader): number {
  const isClockType = types.list(() => {
    const [, parameters, results] = [types.number(), types.bytes(), types.bytes()];
    return parameters.length === 0 && results[0] === F64;
  });
  const index = imports
    .list(() => {
      const [, , , type] = [imports.bytes(), imports.bytes(), imports.number(), imports.number()];
      return isClockType[type];
    })
    .indexOf(true);
  if (index < 0) throw new Error('This build of jq-wasm does not import a clock.');
  return index;
}

function countCall(counter: number, clock: number): Buffer {
  const get = [0x23, ...encode(counter)];
  return Buffer.from([
    ...[...get, 0x41, 0x01, 0x6a, 0x24, ...encode(counter)], // counter += 1
    ...[...get, 0x41, 0x10, 0x74, 0x45], // counter << 16 === 0
    ...[0x04, 0x40, 0x10, ...encode(clock), 0x1a, 0x0b], // If so, read the clock and drop the time.
  ]);
}

/** A function's instructions follow the list of its locals, which are each a count and a type. */
function beginWith(instructions: Buffer, body: Buffer): Buffer {
  const reader = new Reader(body);
  reader.list(() => [reader.number(), reader.number()]);
  const rest = reader.rest();
  return Buffer.concat([body.subarray(0, body.length - rest.length), instructions, rest]);
}

function sized(bytes: Buffer): Buffer {
  return Buffer.concat([encode(bytes.length), bytes]);
}

/** As LEB128: seven bits to a byte, the lowest first. */
function encode(value: number): Buffer {
  return Buffer.from(value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...encode(value >>> 7)]);
}

class Reader {
  readonly #bytes: Buffer;
  #at = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get isDone(): boolean {
    return this.#at === this.#bytes.length;
  }

  number(): number {
    const byte = this.#bytes.readUInt8(this.#at++);
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  /** A length, and then that many bytes. */
  bytes(): Buffer {
    const length = this.number();
    this.#at += length;
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  /** A count, and then that many items. */
  list<Item>(readItem: (reader: Reader) => Item): Item[] {
    return Array.from({ length: this.number() }, () => readItem(this));
  }

  rest(): Buffer {
    return this.#bytes.subarray(this.#at);
  }
}
