import { hash } from 'node:crypto';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { unescape as decode } from 'node:querystring';
import type { DocumentSummary } from '@weblode/store';
import type { Corpus, TaskOptions } from '../corpus.js';
import { EXTENSIONS, OutFolder } from '../files/out-folder.js';
import { requireMatch } from '../selection.js';
import { type ExportOptions, exportDocuments } from './export.js';
import { renderDocument } from './render.js';

export interface FolderOptions extends ExportOptions, TaskOptions {
  /** Writes each document's row in place of its text. */
  json?: boolean;
  /** Hears of each document once its file is written. */
  onDocument?: (document: Pick<DocumentSummary, 'id' | 'warnings'>) => void;
}

/** File systems allow 255, and a hash and an extension may follow. */
const MOST_BYTES = 220;
const DEEPEST = 12;
const UNSAFE = /[\p{Cc}<>:"/\\|?*]|^\.+$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))/giu;

/**
 * Writes a file for each selected document, as `extract` would. A page is named by its host and
 * path, and a file by its path below the folder that holds all the corpus's files. Returns how many.
 */
export async function exportToFolder(
  corpus: Corpus,
  folder: string,
  options: FolderOptions = {},
): Promise<number> {
  const { documents } = corpus.store;
  const { where, not, to = 'text', json, signal } = options;
  await requireMatch(corpus, options);
  const files: string[] = [];
  for await (const { id } of documents.read({ where: ['state:any'] })) {
    if (isAbsolute(id)) files.push(id);
  }
  const base = files.reduce(commonFolder, dirname(files[0] ?? sep));
  const out = new OutFolder(folder, json ? 'json' : EXTENSIONS[to], files);
  const total = await documents.count({ where, not });
  let done = 0;
  const rows = json ? exportDocuments(corpus, options) : documents.read({ where, not });
  for await (const row of rows) {
    signal?.throwIfAborted();
    const content = json ? `${JSON.stringify(row)}\n` : renderDocument(corpus, row.id, options);
    await out.save(nameOf(row.id, base), content);
    options.onDocument?.(row);
    done++;
    options.onProgress?.({ phase: 'Writing', done, total });
  }
  return done;
}

function commonFolder(folder: string, file: string): string {
  const holdsIt = file.startsWith(join(folder, sep)) || dirname(folder) === folder;
  return holdsIt ? folder : commonFolder(dirname(folder), file);
}

/** An id is anyone's text. Where it has to be altered, its hash keeps the name its own. */
function nameOf(id: string, base: string): string {
  const steps = stepsOf(id, base);
  const safe = steps.slice(-DEEPEST).map((step) => {
    const name = step.replace(UNSAFE, '_') || 'index';
    const fits = Buffer.byteLength(name) <= MOST_BYTES;
    return fits ? name : [...name].slice(0, MOST_BYTES / 4).join('');
  });
  const isAltered = safe.join() !== steps.map((step) => step || 'index').join();
  return join(...safe) + (isAltered ? `.${hash('sha256', id).slice(0, 8)}` : '');
}

function stepsOf(id: string, base: string): string[] {
  if (isAbsolute(id)) return relative(base, id).split(sep);
  if (!/^https?:/.test(id) || !URL.canParse(id)) return id.split('/');
  const { host, pathname, search } = new URL(id);
  const [, ...steps] = pathname.split('/').map((step) => decode(step));
  return [host.replace(':', '_'), ...steps.slice(0, -1), `${steps.at(-1)}${search}`];
}
