import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { SoundFeaturesError } from '@weblode/sound-features';

const run = promisify(execFile);

const AS_WAV = ['-ar', '22050', '-c:a', 'pcm_f32le', '-f', 'wav', '-'];
const TIME_LIMIT = 60_000;
const LARGEST_OUTPUT = 256 * 2 ** 20;
/** The files are strangers'. Playlist formats, which make ffmpeg open other files, are not listed. */
const CONTAINERS = 'mp3,aac,mov,flac,ogg,wav,aiff,au,asf,rm,matroska,caf';

/** The ffmpeg that `WEBLODE_FFMPEG` names, else the one on the path; null if it does not run. */
export function findFfmpeg(): Promise<string | null> {
  const program = process.env.WEBLODE_FFMPEG || 'ffmpeg';
  return run(program, ['-version'], { timeout: TIME_LIMIT }).then(
    () => program,
    () => null,
  );
}

/**
 * The start of a sound as a WAV file.
 *
 * @throws {SoundFeaturesError} `malformed`, with ffmpeg's reason.
 */
export async function convertToWav(
  ffmpeg: string,
  bytes: Uint8Array,
  { seconds, signal }: { seconds: number; signal?: AbortSignal },
): Promise<Uint8Array> {
  // A pipe would not do: MP4 often keeps its index at the end.
  const folder = await mkdtemp(join(tmpdir(), 'weblode-sound-'));
  try {
    const file = join(folder, 'sound');
    await writeFile(file, bytes);
    const input = ['-protocol_whitelist', 'file', '-format_whitelist', CONTAINERS, '-i', file];
    const output = ['-vn', '-t', String(seconds), ...AS_WAV];
    const { stdout } = await run(ffmpeg, ['-nostdin', '-v', 'error', ...input, ...output], {
      encoding: 'buffer',
      maxBuffer: LARGEST_OUTPUT,
      timeout: TIME_LIMIT,
      killSignal: 'SIGKILL',
      signal,
    }).catch((error: Error & { stderr?: Buffer }) => {
      signal?.throwIfAborted();
      const reason = String(error.stderr ?? '')
        .trim()
        .split('\n')
        .at(-1)
        ?.replace(`${file}: `, '');
      throw new SoundFeaturesError(
        'malformed',
        `ffmpeg could not decode it: ${reason || 'it was stopped'}.`,
      );
    });
    return stdout;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
