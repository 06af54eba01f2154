import {
  closeSync,
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { crc32 } from 'node:zlib';

interface Compiled {
  /** The parts of the bundle that had run when the code was taken. */
  readonly parts: readonly string[];
  readonly code: Buffer;
}

const CHECKSUM_BYTES = 4;
/** The caches of installs and versions of Node that are gone would otherwise stay for ever. */
const MAX_AGE_MILLISECONDS = 30 * 24 * 3600 * 1000;

/**
 * A file of V8's compiled code for one script. V8 runs such code unchecked, so a file is used only
 * if nobody but this user could have written it, and if its checksum, which covers the script
 * too, holds. Whatever goes wrong, the script is merely compiled again.
 */
export class CodeCache {
  readonly #path: string | undefined;
  readonly #source: Buffer;

  constructor(script: string, source: Buffer, use: string, folder = defaultFolder()) {
    const owner = crc32(`${script} ${process.execPath} ${process.version}`).toString(16);
    this.#path = folder && join(folder, `${use}-${owner}.v8`);
    this.#source = source;
  }

  read(): Compiled | undefined {
    try {
      const file = this.#path && readPrivateFile(this.#path);
      if (!file) return undefined;
      const body = file.subarray(CHECKSUM_BYTES);
      if (file.readUInt32LE() !== this.#checksumOf(body)) return undefined;
      const lineEnd = body.indexOf('\n');
      return {
        parts: JSON.parse(body.toString('utf8', 0, lineEnd)),
        code: body.subarray(lineEnd + 1),
      };
    } catch {
      return undefined;
    }
  }

  /** `take` is costly, and is called only once there is a file to write to. */
  write(take: () => Compiled): void {
    if (!this.#path) return;
    const [folder, draft] = [dirname(this.#path), `${this.#path}.${process.pid}`];
    try {
      makePrivateFolder(folder);
      writeFileSync(draft, '', { flag: 'wx', mode: 0o600 });
      const { parts, code } = take();
      const file = Buffer.concat([
        Buffer.alloc(CHECKSUM_BYTES),
        Buffer.from(`${JSON.stringify(parts)}\n`),
        code,
      ]);
      file.writeUInt32LE(this.#checksumOf(file.subarray(CHECKSUM_BYTES)));
      writeFileSync(draft, file);
      renameSync(draft, this.#path);
      removeOldFiles(folder);
    } catch {
      // A full or read-only disk is no reason for a command to fail.
    }
  }

  #checksumOf(body: Buffer): number {
    return crc32(body, crc32(this.#source));
  }
}

function defaultFolder(): string | undefined {
  const { NODE_DISABLE_COMPILE_CACHE, NODE_V8_COVERAGE, XDG_CACHE_HOME, LOCALAPPDATA, HOME } =
    process.env;
  if (NODE_DISABLE_COMPILE_CACHE || NODE_V8_COVERAGE) return undefined;
  const caches = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && join(HOME, '.cache'));
  return caches && isAbsolute(caches) ? join(caches, 'weblode', 'code') : undefined;
}

/** The open file is what is judged, so it cannot be swapped in between. */
function readPrivateFile(path: string): Buffer | undefined {
  const descriptor = openSync(path, constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor);
    return stats.isFile() && isPrivate(stats) ? readFileSync(descriptor) : undefined;
  } finally {
    closeSync(descriptor);
  }
}

/** Under `sudo`, the home folder may be another user's: nothing is left there. */
function makePrivateFolder(folder: string): void {
  let existing = folder;
  while (!statSync(existing, { throwIfNoEntry: false }) && existing !== dirname(existing)) {
    existing = dirname(existing);
  }
  const isSafe = existing === folder ? isPrivate : isOwn;
  if (!isSafe(statSync(existing))) throw new Error(`${existing} is not this user's alone.`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

// Windows has no such owners or modes, and keeps other users out of LOCALAPPDATA.
function isOwn({ uid }: Stats): boolean {
  return !process.geteuid || uid === process.geteuid();
}

function isPrivate(stats: Stats): boolean {
  return !process.geteuid || (isOwn(stats) && (stats.mode & 0o022) === 0);
}

function removeOldFiles(folder: string): void {
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    if (Date.now() - statSync(path).mtimeMs > MAX_AGE_MILLISECONDS) rmSync(path);
  }
}
