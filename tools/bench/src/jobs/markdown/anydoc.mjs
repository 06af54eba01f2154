// Usage: INSTALLED_FOLDER PASSES FILE... Prints the Markdown of the files, from the last pass.
import { createRequire } from 'node:module';
import { join } from 'node:path';

const [folder, passes, ...files] = process.argv.slice(2);
const { toMarkdown } = createRequire(join(folder, 'index.js'))('@firecrawl/anydoc');
for (let left = Number(passes); left > 0; left--) {
  for (const file of files) {
    const markdown = await toMarkdown(file).catch(() => '');
    if (left === 1) console.log(markdown);
  }
}
