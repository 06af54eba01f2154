import { openCompoundFile } from '../ole2/compound-file.js';
import type { Source } from '../resource.js';
import { hintedTypes } from './hints.js';
import { OLE2_TYPE } from './signatures.js';

/** Each program keeps its document in a root stream of its own name. */
const ROOT_STREAMS: readonly (readonly [RegExp, string])[] = [
  [/^EncryptedPackage$/i, 'application/x-tika-ooxml-protected'],
  [/^WordDocument$/i, 'application/msword'],
  [/^(?:Workbook|Book)$/i, 'application/vnd.ms-excel'],
  [/^PowerPoint Document$/i, 'application/vnd.ms-powerpoint'],
  [/^VisioDocument$/i, 'application/vnd.visio'],
  [/^__(?:substg1\.0_|properties_version1\.0)/i, 'application/vnd.ms-outlook'],
  [/^Quill$/i, 'application/x-mspublisher'],
  [/^StarWriterDocument$/i, 'application/vnd.stardivision.writer'],
  [/^StarCalcDocument$/i, 'application/vnd.stardivision.calc'],
  [/^StarDrawDocument3?$/i, 'application/vnd.stardivision.draw'],
  [/^.?HwpSummaryInformation$|^BodyText$/i, 'application/x-hwp-v5'],
  [/^(?:MatOST|WksSSWorkBook)$/i, 'application/vnd.ms-works'],
  [/^PerfectOffice_MAIN$/i, 'application/vnd.wordperfect'],
  [/^NativeContent_MAIN$/i, 'application/x-quattro-pro'],
  [/^Props(?:9|12|14)$/i, 'application/vnd.ms-project'],
  [/^Equation Native$/i, 'application/vnd.ms-equation'],
];

/** Tells OLE2 files apart by their root streams. If those are lost, a fitting hint decides. */
export async function detectOle2Type(source: Source): Promise<string> {
  const file = await source.seekable();
  const root = await openCompoundFile(file).catch((): null => null);
  if (!root) {
    const hints = await hintedTypes(source);
    return hints.find((hint) => ROOT_STREAMS.some(([, type]) => type === hint)) ?? OLE2_TYPE;
  }
  const names = [...root.streams, ...root.storages].map(({ name }) => name);
  const match = ROOT_STREAMS.find(([pattern]) => names.some((name) => pattern.test(name)));
  return match?.[1] ?? OLE2_TYPE;
}
