import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseHtml, type Tree } from '@weblode/html-tree';
import { outlineOf } from '@weblode/html-tree/blocks';
import { dataPath } from '../../data.js';
import { labelNodes } from './labels.js';
import { type Lesson, lessonOf } from './lessons.js';

export interface Page {
  file: string;
  url: string;
  type: string;
  title: string | null;
  author: string | null;
  date: string | null;
  text: string;
  site: string;
  tree: Tree;
  /** Missing if the page or its reference has no text. */
  lesson?: Lesson;
}

export function readPages(): Page[] {
  const folder = mkdtempSync(join(tmpdir(), 'page-types-'));
  try {
    execFileSync('tar', ['-xJf', dataPath('page-types/all.tar.xz'), '-C', folder]);
    const lines = readFileSync(join(folder, 'truth.jsonl'), 'utf8').trim().split('\n');
    return lines.map((line): Page => {
      const row: Omit<Page, 'site' | 'tree'> = JSON.parse(line);
      const tree = parseHtml(readFileSync(join(folder, 'pages', row.file), 'utf8'));
      const page = { ...row, site: domainOf(row.url) ?? row.file, tree };
      const outline = outlineOf(tree);
      if (!row.text || outline.blocks.length === 0) return page;
      return { ...page, lesson: lessonOf(page, outline, labelNodes(tree, row.text)) };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `shop.example.co.uk` and `example.co.uk` are one site. */
function domainOf(url: string): string | undefined {
  if (!URL.canParse(url)) return undefined;
  return /[^.]+\.(?:(?:co|com|org|ac|gov|net|edu)\.\w\w|[^.]+)$/.exec(new URL(url).hostname)?.[0];
}
