import {
  closeSync,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { gzipSync } from 'node:zlib';
import { WarcError } from './errors.js';
import { type Exchange, exchangeRecords, infoRecord } from './exchange.js';
import { isWarc } from './records.js';

const MARK_LENGTH = 40;

/**
 * Appends to a WARC file. Before each write, a file beside it notes where the write will start and
 * end, so that one torn by a kill or a full disk is cut off and never buried under later records.
 */
export class WarcWriter implements Disposable {
  readonly #path: string;
  readonly #markPath: string;
  readonly #gzip: boolean;
  readonly #file: number;
  #mark: number | undefined;

  constructor(path: string) {
    this.#path = path;
    this.#markPath = `${path}.writing`;
    this.#gzip = /\.gz$/i.test(path);
    this.#file = this.#explained(() => openSync(path, 'a+'));
    try {
      this.#cutTornEnd();
      if (!this.#mayAppend()) {
        throw new WarcError(
          'malformed-file',
          `${path} is not a WARC file, so it was left alone. Choose another name.`,
        );
      }
      this.#append([infoRecord()]);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  readonly write = (exchange: Exchange): void => this.#append(exchangeRecords(exchange));

  [Symbol.dispose](): void {
    this.close();
  }

  close(): void {
    if (this.#mark !== undefined) closeSync(this.#mark);
    closeSync(this.#file);
    rmSync(this.#markPath, { force: true });
  }

  #append(records: Buffer[]): void {
    const bytes = Buffer.concat(this.#gzip ? records.map((record) => gzipSync(record)) : records);
    this.#explained(() => {
      const { size } = fstatSync(this.#file);
      this.#mark ??= openSync(this.#markPath, 'w');
      writeSync(this.#mark, `${size} ${size + bytes.length}`.padEnd(MARK_LENGTH), 0);
      try {
        writeFileSync(this.#file, bytes);
      } catch (error) {
        this.#cutTornEnd();
        throw error;
      }
    });
  }

  #cutTornEnd(): void {
    if (!existsSync(this.#markPath)) return;
    const [start, end] = readFileSync(this.#markPath, 'utf8').split(' ').map(Number);
    const { size } = fstatSync(this.#file);
    if (size > start && size < end) ftruncateSync(this.#file, start);
  }

  #mayAppend(): boolean {
    const start = Buffer.alloc(1024);
    const length = readSync(this.#file, start, 0, start.length, 0);
    return (
      length === 0 || (isWarc(start.subarray(0, length)) && this.#gzip === (start[0] === 0x1f))
    );
  }

  #explained<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      const reason = (cause as Error).message.replace(/^\w+: |, \w+(?: '.*')?$/g, '');
      throw new WarcError('unreadable-file', `Cannot write ${this.#path}: ${reason}.`, { cause });
    }
  }
}
