import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from '../workspace.js';
import { OUTSIDE_ENV, run } from './run.js';

/** Does real work with the `weblode` that is installed in a project. */
export async function checkCommand(project: string): Promise<void> {
  const weblode = join(project, 'node_modules/.bin/weblode');
  assert.match(await run(project, weblode, 'survey', join(ROOT, 'examples/site')), /h2 # /);
  assert.match(await run(project, weblode, 'dedupe'), /safety-print\.html/);
  writeFileSync(join(project, 'note.pdf'), pdfSaying('High water at noon'));
  assert.match(await run(project, weblode, 'extract', 'note.pdf'), /High water at noon/);
  await checkServer(project, weblode);
}

async function checkServer(cwd: string, weblode: string): Promise<void> {
  const server = spawn(weblode, ['serve', '--port', '0'], {
    cwd,
    env: OUTSIDE_ENV,
    timeout: 120_000,
  });
  const closed = once(server, 'close');
  server.stdout.resume();
  try {
    const origin = await announcedOrigin(server.stderr);
    const page = await (await fetch(origin)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page) ?? assert.fail('No page is served.');
    const { headers, body } = await fetch(new URL(script, origin));
    await body?.cancel();
    assert.match(headers.get('content-type') ?? '', /javascript/);
    const parsed = await fetch(`${origin}/tika`, { method: 'PUT', body: pdfSaying('Low water') });
    assert.match(await parsed.text(), /Low water/);
  } finally {
    server.kill();
    server.stderr.resume();
    await closed;
  }
}

async function announcedOrigin(log: NodeJS.ReadableStream): Promise<string> {
  const lines: string[] = [];
  for await (const line of createInterface(log)) {
    const [origin] = /http:\/\/(?:127\.0\.0\.1|localhost):\d+/.exec(line) ?? [];
    if (origin) return origin;
    lines.push(line);
  }
  throw new Error(`The server did not start:\n${lines.join('\n')}`);
}

/** The smallest PDF that readers accept: they rebuild the missing cross-reference table. */
function pdfSaying(words: string): string {
  const content = `BT /F 12 Tf 20 50 Td (${words}) Tj ET`;
  const font = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>';
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 /MediaBox [0 0 300 100] >>',
    `<< /Type /Page /Parent 2 0 R /Contents 4 0 R /Resources << /Font << /F ${font} >> >> >>`,
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
  ];
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('');
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R >>\n%%EOF\n`;
}
