import { join } from '@weblode/test-support/bytes';
import { buildZip } from '@weblode/test-support/zip';
import { expect, test } from 'vitest';
import { rc4 } from '../../src/binary/encryption/rc4.js';
import { encryptAgile, encryptStandard } from './ciphers.js';
import { fuzzStreams, read } from './read.js';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const DOCX = buildZip({
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
  '_rels/.rels': `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="a" Type="${SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
  // Incompressible enough to push the document into a second segment.
  'filler.bin': rc4(join('key'), new Uint8Array(5000)),
  'word/document.xml': `<w:document xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>Sealed bid</w:t></w:r></w:p></w:body></w:document>`,
});

test('RC4 gives the key stream of RFC 6229', () => {
  expect(join(rc4(Uint8Array.of(1, 2, 3, 4, 5), new Uint8Array(8))).toString('hex')).toBe(
    'b2396305f03dc027',
  );
});

test.each([encryptStandard, encryptAgile])(
  'opens a package with its password: %o',
  async (encrypt) => {
    const file = encrypt(DOCX, 'pässword');
    const document = await read(file, { password: 'pässword' });
    expect([document.mime, document.text.trim()]).toEqual([
      'application/x-tika-ooxml-protected',
      'Sealed bid',
    ]);
    await expect(read(file)).rejects.toMatchObject({
      code: 'encrypted',
      message: expect.stringContaining('Give its password'),
    });
  },
);

test('says when the password is wrong', async () => {
  await expect(read(encryptAgile(DOCX, 'right'), { password: 'wrong' })).rejects.toThrow(
    'The password is wrong',
  );
});

test('refuses a file that asks for endless key stretching', async () => {
  await expect(read(encryptAgile(DOCX, 'a', 4e9), { password: 'a' })).rejects.toThrow(
    'cannot be read here',
  );
});

test('survives mutation', () => fuzzStreams(encryptAgile(DOCX, 'a'), { password: 'a' }));
