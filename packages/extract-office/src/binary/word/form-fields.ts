import { ByteReader } from '@weblode/extract-core/binary';
import { boxOf } from '../../flow/fields.js';

const HEADER_SIZE = 68;
const FORM_DATA = 0xffff_ffff;
const CHECK_BOX = 1;
const AS_DEFAULT = 25;

/** The box whose FFData ([MS-DOC] 2.9.78) lies at an offset in the Data stream, or '' for anything else. */
export function checkBoxAt(data: Uint8Array, offset: number): string {
  const reader = new ByteReader(data.subarray(offset + HEADER_SIZE));
  if (reader.remaining < 16 || reader.u32() !== FORM_DATA) return '';
  const bits = reader.u16();
  if ((bits & 3) !== CHECK_BOX) return '';
  const result = (bits >> 2) & 0x1f;
  const nameSize = 2 * (reader.skip(4).u16() + 1);
  const isTickedByDefault = reader.skip(nameSize).remaining >= 2 && reader.u16() === 1;
  return boxOf(result === AS_DEFAULT ? isTickedByDefault : result === 1);
}
