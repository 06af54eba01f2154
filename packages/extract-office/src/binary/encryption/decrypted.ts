import {
  identify,
  type Output,
  type Parse,
  type ParseContext,
  type Seekable,
  type Source,
  seekableOf,
} from '@weblode/extract-core';

const HEAD_SIZE = 65_536;
const LOADERS: readonly (readonly [RegExp, () => Promise<Parse>])[] = [
  [/wordprocessingml|ms-word/, async () => (await import('../../ooxml/word/parse.js')).parseDocx],
  [
    /spreadsheetml|ms-excel\.(?!sheet\.binary)/,
    async () => (await import('../../ooxml/excel/parse.js')).parseXlsx,
  ],
  [
    /presentationml|ms-powerpoint\./,
    async () => (await import('../../ooxml/powerpoint/parse.js')).parsePptx,
  ],
];

/** Gives a decrypted package's text and metadata to the document that held it, as Tika does. */
export async function parseDecrypted(
  content: Uint8Array,
  output: Output,
  context: ParseContext,
): Promise<void> {
  const { mime } = await identify({ content }, { language: false });
  const load = LOADERS.find(([types]) => types.test(mime))?.[1];
  if (load) await (await load())(sourceOf(content), output, { ...context, mime });
  else await output.embed({ content });
}

function sourceOf(content: Uint8Array): Source {
  return {
    head: content.subarray(0, HEAD_SIZE),
    size: content.length,
    async *stream(): AsyncGenerator<Uint8Array> {
      yield content;
    },
    bytes: async (): Promise<Uint8Array> => content,
    seekable: async (): Promise<Seekable> => seekableOf(content),
  };
}
