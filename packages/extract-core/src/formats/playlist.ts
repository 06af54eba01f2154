import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { Output, Parse } from '../parser.js';
import { decodeSource } from './text.js';

interface Track {
  address?: string;
  title?: string;
}

/** Reads an M3U or PLS playlist as a list of links. */
export const parse: Parse = async (source, output, { mime }) => {
  const lines = createInterface(Readable.from(decodeSource(source, output)));
  const tracks = mime === 'audio/x-scpls' ? readPls(lines) : readM3u(lines, output);
  output.start('ol');
  for await (const { address, title } of tracks) {
    if (!address) continue;
    output.start('li');
    if (title) output.text(`${title} `);
    output.element('a', address, { href: address });
    output.end();
  }
};

async function* readM3u(lines: AsyncIterable<string>, output: Output): AsyncGenerator<Track> {
  let title: string | undefined;
  for await (const untrimmed of lines) {
    const line = untrimmed.trim();
    if (line.startsWith('#PLAYLIST:')) output.set('dc:title', line.slice('#PLAYLIST:'.length));
    // The title follows the first comma that is not inside an attribute's quotes.
    else if (line.startsWith('#EXTINF:')) title = /^(?:[^",]|"[^"]*")*,(.*)/.exec(line)?.[1].trim();
    else if (line && !line.startsWith('#')) {
      yield { address: line, title };
      title = undefined;
    }
  }
}

async function* readPls(lines: AsyncIterable<string>): AsyncGenerator<Track> {
  const tracks = new Map<number, Track>();
  for await (const line of lines) {
    const [, key, number, value] = /^\s*(file|title)(\d+)\s*=(.*)/i.exec(line) ?? [];
    if (!key) continue;
    const field = key.toLowerCase() === 'file' ? 'address' : 'title';
    tracks.set(Number(number), { ...tracks.get(Number(number)), [field]: value.trim() });
  }
  yield* [...tracks].sort(([a], [b]) => a - b).map(([, track]) => track);
}
