// The Java Virtual Machine Specification, chapter 4: the class file format.
import { ExtractError } from '../../errors.js';

export interface Member {
  readonly flags: number;
  readonly name: string;
  readonly descriptor: string;
  /** The value of a constant field, as source code would give it. */
  readonly value?: string;
  readonly exceptions: readonly string[];
}

export interface ClassFile {
  readonly flags: number;
  /** Names are qualified, with dots. */
  readonly name: string;
  readonly superclass: string | null;
  readonly interfaces: readonly string[];
  readonly fields: readonly Member[];
  readonly methods: readonly Member[];
}

type Constant = string | number | bigint | { readonly textAt: number } | null;

const TAG = { utf8: 1, integer: 3, float: 4, long: 5, double: 6, class: 7, string: 8 };
/** The sizes of the constants that only bytecode refers to, by tag. */
const SKIPPED_BYTES: Record<number, number> = {
  9: 4,
  10: 4,
  11: 4,
  12: 4,
  15: 3,
  16: 2,
  17: 4,
  18: 4,
  19: 2,
  20: 2,
};

export function readClassFile(bytes: Uint8Array): ClassFile {
  return new ClassReader(bytes).read();
}

class ClassReader {
  readonly #bytes: Buffer;
  readonly #pool: Constant[] = [null];
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  read(): ClassFile {
    this.#take(8);
    for (const count = this.#u2(); this.#pool.length < count; ) this.#readConstant();
    const flags = this.#u2();
    const name = this.#className(this.#u2());
    const superIndex = this.#u2();
    const superclass = superIndex === 0 ? null : this.#className(superIndex);
    const interfaces = this.#list(() => this.#className(this.#u2()));
    const fields = this.#list(() => this.#readMember());
    const methods = this.#list(() => this.#readMember());
    return { flags, name, superclass, interfaces, fields, methods };
  }

  #readConstant(): void {
    const tag = this.#take(1)[0];
    const pool = this.#pool;
    if (tag === TAG.utf8) pool.push(decodeModifiedUtf8(this.#take(this.#u2())));
    else if (tag === TAG.integer) pool.push(this.#take(4).readInt32BE());
    else if (tag === TAG.float) pool.push(Number(this.#take(4).readFloatBE().toPrecision(7)));
    // Eight-byte constants take two places.
    else if (tag === TAG.long) pool.push(this.#take(8).readBigInt64BE(), null);
    else if (tag === TAG.double) pool.push(this.#take(8).readDoubleBE(), null);
    else if (tag === TAG.class || tag === TAG.string) pool.push({ textAt: this.#u2() });
    else {
      this.#take(SKIPPED_BYTES[tag] ?? malformed(`a constant has the unknown tag ${tag}`));
      pool.push(null);
    }
  }

  #readMember(): Member {
    const flags = this.#u2();
    const name = this.#text(this.#u2());
    const descriptor = this.#text(this.#u2());
    let value: string | undefined;
    let exceptions: string[] = [];
    this.#list((): void => {
      const attribute = this.#text(this.#u2());
      const length = this.#take(4).readUInt32BE();
      if (attribute === 'ConstantValue') value = this.#literal(this.#u2());
      else if (attribute === 'Exceptions')
        exceptions = this.#list(() => this.#className(this.#u2()));
      else this.#take(length);
    });
    return { flags, name, descriptor, value, exceptions };
  }

  #literal(index: number): string {
    const constant = this.#pool[index];
    const isText = typeof constant === 'object' && constant !== null;
    return isText ? JSON.stringify(this.#text(constant.textAt)) : String(constant);
  }

  #className(index: number): string {
    const constant = this.#pool[index];
    if (typeof constant !== 'object' || !constant) malformed(`constant ${index} is not a class`);
    return this.#text(constant.textAt).replaceAll('/', '.');
  }

  #text(index: number): string {
    const constant = this.#pool[index];
    return typeof constant === 'string' ? constant : malformed(`constant ${index} is not text`);
  }

  #list<Item>(readItem: () => Item): Item[] {
    return Array.from({ length: this.#u2() }, readItem);
  }

  #u2(): number {
    return this.#take(2).readUInt16BE();
  }

  #take(length: number): Buffer {
    this.#at += length;
    if (this.#at <= this.#bytes.length) return this.#bytes.subarray(this.#at - length, this.#at);
    throw new ExtractError('truncated', 'The Java class file ends too soon.');
  }
}

/** Java writes NUL in two bytes and each surrogate in three, which a UTF-8 decoder refuses. */
function decodeModifiedUtf8(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[\xc0-\xdf].|[\xe0-\xef]../gs, (sequence) => {
    const [a, b, c] = Array.from(sequence, (byte) => byte.charCodeAt(0) & 0x3f);
    const unit = c === undefined ? ((a & 0x1f) << 6) | b : ((a & 0x0f) << 12) | (b << 6) | c;
    return String.fromCharCode(unit);
  });
}

function malformed(fault: string): never {
  throw new ExtractError('malformed', `The Java class file is damaged: ${fault}.`);
}
