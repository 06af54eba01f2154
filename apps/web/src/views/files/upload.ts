import PQueue from 'p-queue';
import { ApiError, hasCode, request, UNREACHABLE } from '../../api/request.js';

export interface Upload {
  /** With its folders, if a folder was dropped. */
  name: string;
  file: File;
  password: string;
}

const CHANGED = {
  code: 'file-changed',
  message: 'This file has been saved again, moved or deleted since it was dropped. Drop it again.',
};

/** A browser has six connections to the server, and the other views need some. */
const QUEUES = {
  extract: new PQueue({ concurrency: 1 }),
  documents: new PQueue({ concurrency: 2 }),
};

export function upload<Answer>(
  path: keyof typeof QUEUES,
  { name, file, password }: Upload,
  signal?: AbortSignal,
): Promise<Answer> {
  // A plain header would lose the spaces at a password's ends.
  const encoded = btoa(String.fromCharCode(...new TextEncoder().encode(password)));
  // The browser's type is only a guess from the name, which the server has too.
  const headers = {
    'content-type': 'application/octet-stream',
    ...(encoded && { 'password-base64': encoded }),
  };
  const post = (): Promise<Answer> =>
    request(path, { query: { name }, body: file, headers, signal });
  return QUEUES[path].add(post, { signal }).catch(async (error): Promise<never> => {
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
