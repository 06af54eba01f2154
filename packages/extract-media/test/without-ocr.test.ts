import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { read } from './media.js';

// Packages are looked up from a folder that has none, as in an install without the optional ones.
vi.mock('node:module', async (importOriginal) => {
  const original = await importOriginal();
  const elsewhere = original.createRequire(join(tmpdir(), 'elsewhere.js'));
  return { ...original, createRequire: () => (name) => elsewhere(`./node_modules/${name}`) };
});

test('says what to install when OCR is asked for and absent', async () => {
  const image = Buffer.from('GIF89a\x40\x01\xc8\x00\x00\x00\x00;', 'latin1');
  await expect(read(image, { ocr: true })).rejects.toMatchObject({
    code: 'missing-dependency',
    message: expect.stringContaining('npm install tesseract.js @tesseract.js-data/eng'),
  });
});
