import { createJoiner, formatDocument, readDocument, readParts } from '../src/index.js';

export const read = (content, { name, type, ...options } = {}) =>
  readDocument({ content: Buffer.from(content), name, type }, { language: false, ...options });

export const convert = async (content, format, options) =>
  formatDocument(await read(content, options), format);

export async function* inChunks(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

export async function streamed(resource, options) {
  const join = createJoiner(options.to);
  let text = '';
  for await (const part of readParts(resource, { language: false, ...options })) text += join(part);
  return text;
}

/** Options under which every file is read by `parse`. */
export const parsedBy = (parse, options = {}) => ({
  mime: 'application/x-test',
  parsers: [{ name: 'test', types: ['application/x-test'], parse }],
  ...options,
});
