import { temporaryFolder } from '@weblode/test-support/folders';
import { needsPostgres } from '@weblode/test-support/postgres';
import { usePostgres } from '@weblode/test-support/postgres-suite';
import { serveFolder } from '@weblode/test-support/server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CHROMIUM, eventually, SAMPLE_SITE, serveCorpus, textOf, withBrowser } from './browser.js';

/** Reaches a control by Tab or Shift-Tab alone, and then types there. */
async function typeAt(target, keys = '\n') {
  const { keyboard } = target.page();
  const keyTowards = (element) => {
    if (element === document.activeElement) return null;
    const isAhead =
      document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    return isAhead ? 'Tab' : 'Shift+Tab';
  };
  for (let presses = 0; presses < 150; presses++) {
    const key = await target.evaluate(keyTowards);
    if (!key) return keyboard.type(keys);
    await keyboard.press(key);
  }
  throw new Error(`Tab does not reach ${target}`);
}

describe.skipIf(!CHROMIUM)('the keyboard alone', () => {
  const open = withBrowser();
  const postgres = needsPostgres() && usePostgres();

  test.for(['SQLite', 'PostgreSQL'])(
    'does the job of each view, from an empty %s database',
    { timeout: 300_000 },
    async (engine, { skip }) => {
      skip(engine === 'PostgreSQL' && !postgres);
      const site = await serveFolder(SAMPLE_SITE);
      onTestFinished(site.close);
      const server = await serveCorpus(temporaryFolder(), {
        allowPrivate: true,
        ...(engine === 'PostgreSQL' && { database: await postgres.createDatabase() }),
      });
      onTestFinished(server.close);
      const page = await open(server, '');
      const main = page.getByRole('main');
      const link = (name, scope = page) => scope.getByRole('link', { name, exact: true });
      const button = (name, scope = page) => scope.getByRole('button', { name, exact: true });
      const visit = async (view) => {
        await typeAt(link(view, page.getByLabel('Views')));
        await textOf(page.getByRole('heading', { level: 1 })).toBe(view);
      };

      await typeAt(link('Crawl a site'));
      await typeAt(page.getByLabel('Most pages'), '5');
      await typeAt(page.getByLabel('Start at'), `${site.origin}/index.html\n`);
      await typeAt(page.getByLabel('New limit'), '99\n');
      await textOf(main).toMatch(/Stored\s+32\b[\s\S]*Queued\s+0/);

      await visit('Files');
      const choosing = page.waitForEvent('filechooser');
      await typeAt(page.getByLabel('Choose files'), ' ');
      await (await choosing).setFiles({
        name: 'log.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from('A spoonbill on Monday'),
      });
      await typeAt(button('Add to corpus'));
      await textOf(page.getByLabel('Activity')).toContain('Added 1 file.');

      await visit('Overview');
      await typeAt(link('Plain text'));
      await typeAt(page.getByRole('searchbox'), 'spoonbill\n');
      await textOf(page.getByLabel('Results').locator('mark')).toBe('spoonbill');
      await typeAt(link('A spoonbill on Monday'));
      await textOf(page.getByRole('article').locator('mark')).toBe('spoonbill');
      await typeAt(page.getByLabel('New label'), 'brid\n');
      await textOf(page.getByLabel('Activity')).toContain('Labelled');

      await visit('Categories');
      await typeAt(page.getByLabel('Edit brid'));
      await typeAt(page.getByLabel('New name'), 'bird\n');
      await page.getByLabel('Edit bird').waitFor();
      await typeAt(page.getByLabel('New label'), 'walk\n');
      for (const [title, label] of [
        ['Dunlin', 'bird'],
        ['Sea wall', 'walk'],
        ['Dune slacks', 'walk'],
      ]) {
        await typeAt(page.getByRole('searchbox'), `${title}\n`);
        await eventually(() =>
          page.getByLabel('Documents').getByRole('listitem').count(),
        ).toBeLessThan(15);
        await typeAt(button(label, page.getByLabel(`Label of ${title}`)), ' ');
      }
      await textOf(page.getByRole('region', { name: 'walk' })).toContain('2 labelled');
      await typeAt(button('Sort the rest'));
      await textOf(page.getByLabel('Documents')).toContain('because of');

      await visit('Patterns');
      await typeAt(link('Sorted as walk against the rest'));
      await typeAt(
        page.getByRole('navigation', { name: 'Patterns', exact: true }).getByRole('link').nth(1),
      );
      await textOf(page.getByLabel('Matches')).toMatch(/of \d+ match/);

      await visit('Duplicates');
      await textOf(main).toContain('The texts are the same');
      await typeAt(link('Whole pages'));
      await textOf(page.getByRole('table').locator('mark')).toMatch(/print/i);
      const saved = page.waitForEvent('download');
      await typeAt(button('CSV'));
      expect((await saved).suggestedFilename()).toBe('duplicates.csv');

      await visit('Sounds');
      await typeAt(button('Fetch and analyse'));
      await textOf(page.getByLabel('Activity')).toContain('Analysed 4 sound files');
      await typeAt(main.getByRole('button', { name: /^Play/ }).first());
      await eventually(() =>
        page.locator('audio').evaluate((audio) => audio.currentTime),
      ).toBeGreaterThan(0);
    },
  );
});
