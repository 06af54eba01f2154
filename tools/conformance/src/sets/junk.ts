import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mainText, parseHtml, select, visibleText } from '@weblode/html-tree';
import { findJunk, type JunkReason } from '@weblode/junk';
import { dataPath, readJsonLines } from '../data.js';
import type { Score } from '../score.js';

/** Debian's packages of these names. */
const MANUALS = ['postgresql-doc-15/html', 'python3.11/html', 'sqlite3'];
const PROSE_WORDS = 20;

/** How often real content is called junk. No public set has junk with known answers. */
export async function score(): Promise<Score[]> {
  return [scorePageTypes(), ...MANUALS.map(scoreManual), scoreJapanese()];
}

function scorePageTypes(): Score {
  const folder = mkdtempSync(join(tmpdir(), 'page-types-'));
  try {
    execFileSync('tar', ['-xJf', dataPath('page-types/all.tar.xz'), '-C', folder]);
    const lines = readFileSync(join(folder, 'truth.jsonl'), 'utf8').trim().split('\n');
    const files = lines
      .map((line) => JSON.parse(line))
      .flatMap(({ file, text }) => (text ? file : []));
    const details = files.flatMap((file) =>
      verdictOn(file, judgePage(join(folder, 'pages', file))),
    );
    const name = `page-types: % junk of the ${files.length} with a main text`;
    return { name, value: (100 * details.length) / files.length, atMost: 0.5, details };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function scoreManual(manual: string): Score {
  const folder = join('/usr/share/doc', manual);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.html'),
  );
  const details = files.flatMap((file) => {
    const reason = judgePage(join(folder, file));
    return verdictOn(file, reason && hasProse(join(folder, file)) ? reason : null);
  });
  return {
    name: `${manual}: junk among its prose pages`,
    value: details.length,
    atMost: 0,
    details,
  };
}

function scoreJapanese(): Score {
  const rows = readJsonLines<{ id: string; text: string }>('categories', 'livedoor.test.jsonl.gz');
  const details = rows.flatMap(({ id, text }) => verdictOn(id, findJunk({ text })));
  return {
    name: `livedoor: junk among ${rows.length} articles`,
    value: details.length,
    atMost: 0,
    details,
  };
}

function judgePage(path: string): JunkReason | null {
  const tree = parseHtml(readFileSync(path, 'utf8'));
  return findJunk({ tree, text: mainText(tree) });
}

function hasProse(path: string): boolean {
  const tree = parseHtml(readFileSync(path, 'utf8'));
  return select(tree, 'p').some((id) => visibleText(tree, id).split(/\s+/).length >= PROSE_WORDS);
}

function verdictOn(name: string, reason: JunkReason | null): string[] {
  return reason ? [`${name}: ${reason}`] : [];
}
