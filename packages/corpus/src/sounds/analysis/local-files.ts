import { readFile, stat } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import type { LinkedFile } from '../list.js';
import type { Download } from './examine.js';

/** A `file:` link counts only in a page that is itself a file: the web has no say over our disk. */
export function isLocal({ link }: LinkedFile): boolean {
  return link.url.startsWith('file:///') && isAbsolute(link.page);
}

export async function readLocal(url: string, maxBytes: number): Promise<Download> {
  try {
    const facts = await stat(new URL(url));
    if (!facts.isFile()) return { url, body: null, reason: 'unreadable', detail: 'not a file' };
    if (facts.size <= maxBytes) return { url, body: await readFile(new URL(url)) };
    return {
      url,
      body: null,
      reason: 'too-large',
      detail: `more than ${maxBytes} bytes`,
      size: facts.size,
    };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return {
      url,
      body: null,
      reason: code === 'ENOENT' ? 'not-found' : 'unreadable',
      detail: code ?? message,
    };
  }
}
