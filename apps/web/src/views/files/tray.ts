import PQueue from 'p-queue';
import { cache, refreshAll } from '../../api/queries.js';
import { type Answers, ApiError, hasCode, send, UNREACHABLE } from '../../api/request.js';
import { announce, Shared } from '../../background/notices.js';
import { addressOf } from '../../navigation/address.js';
import { counted, formatCount } from '../../text/format.js';

export interface Chosen {
  /** With its folders, if a folder was dropped. */
  name: string;
  file: File;
}

export interface Dropped extends Chosen {
  password: string;
  id: number;
  /** Absent until the user asks for it to be added. */
  adding?: { added?: Answers['POST /documents']; error?: Error };
}

/** The files that have been dropped, the latest first. They outlast the view. */
export const tray = new Shared<Dropped[]>([]);

let lastId = 0;
/** The files asked for since there was last none under way. */
let batch = { total: 0, done: 0, failed: 0 };

/** A file that failed gives way to a new one of its name, which is how the user mends it. */
export function drop(files: readonly Chosen[]): void {
  const names = new Set(files.map(({ name }) => name));
  const kept = tray.value.filter(({ name, adding }) => !(adding?.error && names.has(name)));
  tray.value = [...files.map((file) => ({ ...file, id: ++lastId, password: '' })), ...kept];
}

export function canAdd({ adding }: Dropped): boolean {
  return adding === undefined || adding.error !== undefined;
}

export function isBeingAdded({ adding }: Dropped): boolean {
  return adding !== undefined && !adding.added && !adding.error;
}

export function add(files: readonly Dropped[]): void {
  if (files.length === 0) return;
  update(files, { adding: {} });
  batch.total += files.length;
  report();
  for (const file of files) void store(file);
}

/** A file that was asked for is added again, with what the password opens. */
export function unlock(file: Dropped, password: string): void {
  update([file], { password });
  if (file.adding) add([{ ...file, password }]);
}

/** Forgets all but the files that are being added. */
export function clear(): void {
  tray.value = tray.value.filter(isBeingAdded);
}

async function store(file: Dropped): Promise<void> {
  try {
    update([file], { adding: { added: await upload('POST /documents', file) } });
  } catch (error) {
    update([file], { adding: { error: error as Error } });
    batch.failed++;
  }
  batch.done++;
  report();
  if (batch.done < batch.total)
    return void cache.invalidateQueries({ queryKey: ['GET /status'] }, { cancelRefetch: false });
  batch = { total: 0, done: 0, failed: 0 };
  await refreshAll();
}

function report(): void {
  const { total, done, failed } = batch;
  const losses = failed > 0 ? `; ${formatCount(failed)} could not be added` : '';
  const ending = {
    text: `Added ${counted(done - failed, 'file')}${losses}.`,
    isFailure: failed > 0,
  };
  const notice = done < total ? { text: 'Adding files…', progress: { done, total } } : ending;
  announce('files', { ...notice, href: addressOf('files') });
}

function update(files: readonly Dropped[], change: Partial<Dropped>): void {
  const ids = new Set(files.map(({ id }) => id));
  tray.value = tray.value.map((file) => (ids.has(file.id) ? { ...file, ...change } : file));
}

const CHANGED = {
  code: 'file-changed',
  message: 'This file has been saved again, moved or deleted since it was dropped. Drop it again.',
};

/** A browser has six connections to the server, and the other views need some. */
const QUEUES = {
  'POST /extract': new PQueue({ concurrency: 1 }),
  'POST /documents': new PQueue({ concurrency: 2 }),
};

export function upload<At extends keyof typeof QUEUES>(
  at: At,
  { name, file, password }: Dropped,
  signal?: AbortSignal,
): Promise<Answers[At]> {
  // A plain header would lose the spaces at a password's ends.
  const encoded = btoa(String.fromCharCode(...new TextEncoder().encode(password)));
  // The browser's type is only a guess from the name, which the server has too.
  const headers: Record<string, string> = { 'content-type': 'application/octet-stream' };
  if (encoded) headers['password-base64'] = encoded;
  const post = async () => (await send(at, { name }, { file, headers, signal })).json();
  return QUEUES[at].add(post, { signal }).catch(async (error): Promise<never> => {
    // A file that the browser will not read fails just as a lost connection does.
    const isChanged = hasCode(error, UNREACHABLE.code) && !(await isReadable(file));
    throw isChanged ? new ApiError(CHANGED) : error;
  });
}

async function isReadable(file: File): Promise<boolean> {
  const reader = file.stream().getReader();
  return reader.read().then(
    () => reader.cancel().then(() => true),
    () => false,
  );
}
