// The Java Virtual Machine Specification, chapter 4: the class file format.
import { ByteReader, bufferOf } from '../../binary/byte-reader.js';
import { ExtractError } from '../../errors.js';

export interface Member {
  readonly flags: number;
  readonly name: string;
  readonly descriptor: string;
  /** The value of a constant field, as source code would give it. */
  value?: string;
  exceptions?: readonly string[];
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

export function readClassFile(file: Uint8Array): ClassFile {
  const reader = new ByteReader(file, 8);
  const pool: Constant[] = [null];
  function take(length: number): Buffer {
    if (length <= reader.remaining) return bufferOf(reader.take(length));
    throw new ExtractError('truncated', 'The Java class file ends too soon.');
  }
  const u2 = (): number => take(2).readUInt16BE();
  const list = <Item>(readItem: () => Item): Item[] => Array.from({ length: u2() }, readItem);

  function readConstant(): Constant[] {
    const [tag] = take(1);
    if (tag === TAG.utf8) return [decodeModifiedUtf8(take(u2()))];
    if (tag === TAG.integer) return [take(4).readInt32BE()];
    if (tag === TAG.float) return [Number(take(4).readFloatBE().toPrecision(7))];
    // Eight-byte constants take two places.
    if (tag === TAG.long) return [take(8).readBigInt64BE(), null];
    if (tag === TAG.double) return [take(8).readDoubleBE(), null];
    if (tag === TAG.class || tag === TAG.string) return [{ textAt: u2() }];
    take(SKIPPED_BYTES[tag] ?? malformed(`a constant has the unknown tag ${tag}`));
    return [null];
  }

  function textAt(index: number): string {
    const constant = pool[index];
    return typeof constant === 'string' ? constant : malformed(`constant ${index} is not text`);
  }

  function classAt(index: number): string {
    const constant = pool[index];
    if (typeof constant !== 'object' || !constant) malformed(`constant ${index} is not a class`);
    return textAt(constant.textAt).replaceAll('/', '.');
  }

  function readMember(): Member {
    const member: Member = { flags: u2(), name: textAt(u2()), descriptor: textAt(u2()) };
    for (let left = u2(); left > 0; left--) {
      const attribute = textAt(u2());
      const length = take(4).readUInt32BE();
      if (attribute === 'ConstantValue') {
        const constant = pool[u2()];
        const isText = typeof constant === 'object' && constant !== null;
        member.value = isText ? JSON.stringify(textAt(constant.textAt)) : String(constant);
      } else if (attribute === 'Exceptions') member.exceptions = list(() => classAt(u2()));
      else take(length);
    }
    return member;
  }

  for (const count = u2(); pool.length < count; ) pool.push(...readConstant());
  const flags = u2();
  const name = classAt(u2());
  const superIndex = u2();
  const superclass = superIndex === 0 ? null : classAt(superIndex);
  const interfaces = list(() => classAt(u2()));
  return {
    flags,
    name,
    superclass,
    interfaces,
    fields: list(readMember),
    methods: list(readMember),
  };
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
