// The paragraph runs at the start of a StyleTextPropAtom ([MS-PPT] 2.9.44, 2.9.20).
import { ByteReader } from '@weblode/extract-core/binary';

export interface ParagraphRun {
  readonly end: number;
  readonly level: number;
  /** Undefined where the master decides. */
  readonly hasBullet: boolean | undefined;
}

const BULLET_MASKS = 0xf;
const TAB_STOPS = 0x10_0000;
/** The masks of the two-byte fields between the bullet flags and the tab stops. */
const EARLY_FIELDS = [0x80, 0x10, 0x40, 0x800, 0x1000, 0x2000, 0x4000, 0x100, 0x400, 0x8000];
const BULLET_COLOUR = 0x20;
const LATE_FIELDS = [0x1_0000, 0xe_0000, 0x20_0000];
const DEEPEST_LEVEL = 4;

export function readParagraphRuns(atom: Uint8Array, textLength: number): ParagraphRun[] {
  const runs: ParagraphRun[] = [];
  const reader = new ByteReader(atom);
  for (let end = 0; end <= textLength && reader.remaining >= 12; ) {
    end += reader.u32();
    const level = Math.min(reader.u16(), DEEPEST_LEVEL);
    const masks = reader.u32();
    const flags = masks & BULLET_MASKS ? reader.u16() : 0;
    runs.push({ end, level, hasBullet: masks & 1 ? (flags & 1) === 1 : undefined });
    reader.skip(sizeOf(EARLY_FIELDS, masks) + (masks & BULLET_COLOUR ? 4 : 0));
    if (masks & TAB_STOPS && reader.remaining >= 2) reader.skip(4 * reader.u16());
    reader.skip(sizeOf(LATE_FIELDS, masks));
  }
  return runs;
}

function sizeOf(fields: readonly number[], masks: number): number {
  return 2 * fields.filter((mask) => masks & mask).length;
}
