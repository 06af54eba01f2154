import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM_NAMES, needs } from '@weblode/test-support/programs';
import { serve } from '@weblode/test-support/server';
import { build } from 'esbuild';
import { type Browser, chromium } from 'playwright-core';
import { examplesOf, withAssertions } from '../../../config/readme-examples.js';
import { ROOT } from '../workspace.js';

const PORTABLE = [
  'html-tree',
  'junk',
  'main-content',
  'minhash',
  'scrape',
  'sound-features',
  'suffix-array',
  'text',
  'tfidf',
  'word-patterns',
];

// Stands in for vitest: the page only records each pair, and they are compared here.
const RECORDER = `export const pairs = (globalThis.pairs = []);
export const expect = (actual) => ({ toEqual: (expected) => pairs.push([actual, expected]) });`;

/** Runs the README examples of layers 0 and 1 in Chromium, bundled from an installed project. */
export async function checkInBrowser(project: string): Promise<void> {
  const executablePath = needs(...CHROMIUM_NAMES);
  if (!executablePath) return;
  writeFileSync(join(project, 'recorder.js'), RECORDER);
  const browser = await chromium.launch({ executablePath });
  try {
    for (const name of PORTABLE) {
      const pairs: unknown[][] = [];
      for (const example of examplesOf(join(ROOT, 'packages', name, 'README.md'))) {
        pairs.push(...(await runInPage(browser, await bundle(project, withAssertions(example)))));
      }
      assert(pairs.length > 0, `The README of ${name} shows no result.`);
      for (const [actual, expected] of pairs) assert.deepEqual(actual, expected);
    }
  } finally {
    await browser.close();
  }
}

async function bundle(project: string, contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, loader: 'ts', resolveDir: project },
    absWorkingDir: project,
    alias: { vitest: './recorder.js' },
    define: { 'process.env.EXAMPLE_ORIGIN': 'undefined' },
    platform: 'browser',
    format: 'esm',
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}

async function runInPage(browser: Browser, script: string): Promise<unknown[][]> {
  const server = await serve(({ url }, response) => {
    const isScript = url === '/example.js';
    const type = isScript ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'content-type': type }).end(isScript ? script : '<!doctype html>');
  });
  const page = await browser.newPage();
  try {
    await page.goto(server.origin);
    return await page.evaluate(`import('/example.js').then(() => globalThis.pairs)`);
  } finally {
    await page.close();
    await server.close();
  }
}
