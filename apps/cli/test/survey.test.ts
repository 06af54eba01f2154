import { fileURLToPath, pathToFileURL } from 'node:url';
import { temporaryFolder } from '@weblode/test-support/folders';
import { serve, serveFolder } from '@weblode/test-support/server';
import { expect, onTestFinished, test } from 'vitest';
import { weblode } from './weblode.js';

const SITE = fileURLToPath(new URL('../../../examples/site', import.meta.url));

test('crawls a site and finds what marks out its sections', async () => {
  const site = await serveFolder(SITE);
  onTestFinished(site.close);
  const folder = temporaryFolder();
  const { code, rows } = await weblode(folder, ['survey', `${site.origin}/index.html`, '--json']);
  expect(code).toBe(0);
  const [{ groups, languages, ...overview }] = rows;
  expect(overview).toMatchObject({
    documents: 32,
    formats: [
      { value: 'text/html', count: 31 },
      { value: 'text/csv', count: 1 },
    ],
    duplicates: { groups: 1, copies: 1 },
    sounds: { files: 4, pagesWithSound: 4 },
    groupedBy: 'section',
  });
  expect(languages.map(({ value }) => value)).toEqual(expect.arrayContaining(['en', 'de', 'ja']));
  expect(groups.map(({ name }) => name)).toEqual(['birds/', 'plants/', 'walks/']);
  expect(groups[0].patterns.rows[0]).toMatchObject({
    pattern: 'h2 # habitat',
    positives: 10,
    negatives: 0,
  });

  const selected = await weblode(folder, ['export', '--where', groups[0].selector, '--json']);
  expect(selected.rows).toHaveLength(10);
});

test('groups by label once there are labels, and needs no input to do so again', async () => {
  const folder = temporaryFolder();
  await weblode(folder, ['add', `${SITE}/birds`, '--label', "ranger's birds"]);
  const first = await weblode(folder, ['survey', `${SITE}/walks`, '--label', 'walk']);
  expect(first.stdout).toContain('Label walk (8 documents)');
  expect(first.stdout).toContain(`--positive 'label:ranger'\\''s birds'`);
  expect((await weblode(folder, ['survey'])).stdout).toBe(first.stdout);
});

test('one document, named by its file URL, is enough for an overview', async () => {
  const { code, stdout } = await weblode(temporaryFolder(), [
    'survey',
    pathToFileURL(`${SITE}/ja.html`).href,
  ]);
  expect(code).toBe(0);
  expect(stdout).toContain('Japanese (ja)');
});

test('shows no overview of older documents when the seed fails', async () => {
  const site = await serve((_, response) => response.writeHead(404).end());
  onTestFinished(site.close);
  const folder = temporaryFolder();
  await weblode(folder, ['add', `${SITE}/birds`]);
  const { code, stdout, stderr } = await weblode(folder, ['survey', site.origin]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toContain('404');
});

test('names sections as people read them, and shows no pattern of one page alone', async () => {
  const texts = { 日記: ['rain', 'rain', 'rain'], misc: ['oak', 'elm', 'ash'] };
  const input = Object.entries(texts)
    .flatMap(([section, words]) =>
      words.map((text, i) => JSON.stringify({ id: encodeURI(`http://h/${section}/雨${i}`), text })),
    )
    .join('\n');
  const folder = temporaryFolder();
  await weblode(folder, ['import', '-'], { input });
  const { stdout } = await weblode(folder, ['survey']);
  expect(stdout).toMatch(/Section 日記\/ \(3 documents\)\n.*\n.*rain.*\n.*雨0/);
  expect(stdout).toContain('Section misc/ (3 documents)\n  No pattern marks it out.');
});
