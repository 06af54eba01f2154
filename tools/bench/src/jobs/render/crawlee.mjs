// Usage: crawlee.mjs PEER_FOLDER BROWSER SEED. Prints each page's address and text.
import { createRequire } from 'node:module';

const [folder, executablePath, seed] = process.argv.slice(2);
const { AdaptivePlaywrightCrawler, Configuration, log } = createRequire(`${folder}/`)(
  '@crawlee/playwright',
);

log.setLevel(log.LEVELS.OFF);
const crawler = new AdaptivePlaywrightCrawler(
  {
    // The browser's own calls home are kept on this machine.
    launchContext: {
      launchOptions: {
        executablePath,
        args: ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
      },
    },
    async requestHandler({ request, waitForSelector, querySelector, enqueueLinks, pushData }) {
      // Without a browser this throws, which is how Crawlee learns that the page needs one.
      await waitForSelector('main', 30_000);
      const main = await querySelector('main');
      await pushData({ id: request.url, text: main.text() });
      await enqueueLinks();
    },
  },
  new Configuration({ persistStorage: false }),
);
await crawler.run([seed]);
for (const item of (await crawler.getData()).items) console.log(JSON.stringify(item));
