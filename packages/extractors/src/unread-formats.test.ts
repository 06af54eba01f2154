import { join, u32, zeros } from '@weblode/test-support/bytes';
import { writeCompoundFile } from '@weblode/test-support/ole2';
import { buildZip } from '@weblode/test-support/zip';
import { expect, test } from 'vitest';
import { extract } from './index.js';

const DATA = zeros(40);
const HWP = writeCompoundFile({
  FileHeader: join('HWP Document File'),
  '\x05HwpSummaryInformation': DATA,
  BodyText: { Section0: DATA },
});
const FILES = [
  ['Hangul HWP', HWP],
  ['Hangul HWP', join('HWP Document File V3.00 \x1a\x01\x02\x03\x04\x05', DATA)],
  ['Microsoft Works', writeCompoundFile({ MatOST: {}, MN0: DATA })],
  ['WordPerfect', join('\xffWPC', DATA)],
  ['Keynote', buildZip({ 'Index/Document.iwa': DATA })],
  ['Loom Chart', writeCompoundFile({ '\x01CompObj': join(zeros(28), u32(11), 'Loom Chart\0') })],
  ['Warp', writeCompoundFile({ Warp: DATA })],
];

test.each(FILES)('names %s, which it cannot read', async (name, bytes) => {
  const fault = { code: 'unsupported-type', message: expect.stringContaining(name) };
  await expect(extract(bytes)).rejects.toMatchObject(fault);
  const archive = await extract(buildZip({ inner: bytes, 'note.txt': 'Read' }));
  expect(archive.warnings).toEqual([fault]);
});

test('does not warn of inner files that hold no text', async () => {
  const files = { 'a.wmf': join('\xd7\xcd\xc6\x9a\0\0', DATA), 'b.ttf': DATA, c: DATA };
  expect((await extract(buildZip(files))).warnings).toEqual([]);
});
