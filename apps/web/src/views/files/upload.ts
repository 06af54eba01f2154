import { request } from '../../api/request.js';

export interface Upload {
  file: File;
  password: string;
}

export function upload<Answer>(
  path: 'extract' | 'documents',
  { file, password }: Upload,
  signal?: AbortSignal,
): Promise<Answer> {
  // A header holds bytes, which the server reads as UTF-8.
  const bytes = String.fromCharCode(...new TextEncoder().encode(password));
  // The browser's type is only a guess from the name, which the server has too.
  const headers = { 'content-type': 'application/octet-stream', ...(bytes && { password: bytes }) };
  return request(path, { query: { name: file.name }, body: file, headers, signal });
}
