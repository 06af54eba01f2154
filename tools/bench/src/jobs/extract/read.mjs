// Usage: PASSES FILE... Prints, for each file, how many letters it and the files in it hold.
import { createExtractorPool, formatDocument } from '@weblode/extractors';

const [passes, ...files] = process.argv.slice(2);
const pool = createExtractorPool({ size: 1 });
for (let left = Number(passes); left > 0; left--) {
  for (const file of files) {
    const text = await pool.extract(file, { language: false }).then(
      (document) => formatDocument(document, 'text'),
      () => '',
    );
    if (left === 1) console.log(text.replace(/\P{L}+/gu, '').length);
  }
}
await pool.close();
