import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath } from '../../../../conformance/src/data.js';
import { ratio, type Score } from '../../compare.js';
import { inScratchFolder } from '../../scratch.js';
import { convertOnBothSides } from './sides.js';

export function pdfRows(): Promise<Score[]> {
  return inScratchFolder(async (folder) => {
    unpackReports(folder);
    return [
      await row('PDFs of reports and manuals', folder),
      await row('short PDFs with forms, tags and attachments', dataPath('documents', 'files')),
    ];
  });
}

export function unpackReports(folder: string): void {
  execFileSync('tar', ['xJf', dataPath('pdf-structure', 'all.tar.xz'), '-C', folder]);
}

async function row(kind: string, folder: string): Promise<Score> {
  const names = readdirSync(folder).filter((name) => name.endsWith('.pdf'));
  const rounds = await convertOnBothSides(names.sort().map((name) => join(folder, name)));
  return ratio(`${names.length} ${kind}: CPU / anydoc`, rounds, (run) => run.cpuSeconds, {
    atMost: 1.3,
  });
}
