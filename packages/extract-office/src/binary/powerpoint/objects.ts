// A presentation is a log of edits. Its live objects are found from the last one ([MS-PPT] 2.1.2).

import type { ExtractError } from '@weblode/extract-core';
import { ByteReader } from '@weblode/extract-core/binary';
import { damaged } from '../../damage.js';
import { type BlockKeys, rc4, unlockRc4 } from '../encryption/rc4.js';
import { ArtRecord, RECORD_HEADER_SIZE } from '../office-art.js';

export interface Objects {
  readonly document: ArtRecord;
  readonly isEncrypted: boolean;
  /** Gives each object once, so that references cannot multiply the work. */
  take(id: number): ArtRecord | undefined;
}

const DOCUMENT = 1000;
const USER_EDIT = 4085;
const DIRECTORY = 6002;

/** @throws {ExtractError} `encrypted`, or `malformed` if the chain of edits is broken. */
export function openObjects(
  stream: Uint8Array,
  currentUser: Uint8Array,
  password: string | undefined,
): Objects {
  const lastEdit = new ByteReader(currentUser, 16).u32();
  const edit = new ByteReader(bodyAt(stream, lastEdit, USER_EDIT));
  const offsets = readDirectories(stream, lastEdit);
  const documentId = edit.seek(16).u32();
  const cipherOffset = edit.seek(28).remaining >= 4 ? offsets.get(edit.u32()) : undefined;
  const cipher = cipherOffset === undefined ? undefined : new ArtRecord(stream, cipherOffset);
  const keys = cipher && unlockRc4(cipher.body, password);
  let allowance = 2 * stream.length;

  function take(id: number): ArtRecord | undefined {
    const bytes = stream.subarray(offsets.get(id) ?? stream.length);
    offsets.delete(id);
    if (bytes.length < RECORD_HEADER_SIZE) return undefined;
    const record = keys ? decryptRecord(bytes, keys, id) : new ArtRecord(bytes);
    allowance -= record.body.length;
    if (allowance < 0) throw damagedDirectory();
    return record;
  }

  const document = take(documentId);
  if (document?.type !== DOCUMENT) throw damagedDirectory();
  return { document, isEncrypted: keys !== undefined, take };
}

/** Later edits override earlier ones, which always lie before them. */
function readDirectories(stream: Uint8Array, lastEdit: number): Map<number, number> {
  const offsets = new Map<number, number>();
  let allowance = stream.length;
  for (let at = lastEdit; at > 0; ) {
    const edit = new ByteReader(bodyAt(stream, at, USER_EDIT), 8);
    const previous = edit.u32();
    const directory = new ByteReader(bodyAt(stream, edit.u32(), DIRECTORY));
    allowance -= directory.remaining;
    if (allowance < 0) throw damagedDirectory();
    while (directory.remaining >= 4) {
      const run = directory.u32();
      for (let id = run & 0xfffff, left = run >>> 20; left > 0; left--, id++) {
        const offset = directory.u32();
        if (!offsets.has(id)) offsets.set(id, offset);
      }
    }
    at = previous < at ? previous : 0;
  }
  return offsets;
}

function decryptRecord(bytes: Uint8Array, keys: BlockKeys, id: number): ArtRecord {
  const size = new ByteReader(rc4(keys(id), bytes.subarray(0, RECORD_HEADER_SIZE)), 4).u32();
  return new ArtRecord(rc4(keys(id), bytes.subarray(0, RECORD_HEADER_SIZE + size)));
}

function bodyAt(stream: Uint8Array, offset: number, type: number): Uint8Array {
  const record = new ArtRecord(stream, offset);
  if (record.type !== type) throw damagedDirectory();
  return record.body;
}

function damagedDirectory(): ExtractError {
  return damaged('PowerPoint file', 'its list of slides is invalid');
}
