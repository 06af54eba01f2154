// OpenDocument's encryption (part 2, 3.4): each part is deflated, then enciphered with its own salt.
// Newer LibreOffice does so to the whole package at once, as the part `encrypted-package`.

import { createDecipheriv, hash, pbkdf2Sync } from 'node:crypto';
import { createInflateRaw } from 'node:zlib';
import { checkLimit, type ParseContext } from '@weblode/extract-core';
import type { ZipEntry } from '@weblode/extract-core/zip';
import { locked, unsupportedEncryption } from '../binary/encryption/password.js';
import { unpacked } from '../damage.js';
import { Package } from '../package/package.js';
import type { XmlNode } from '../package/xml-tree.js';

/** Ten times what LibreOffice asks for. More is a file that wants only to keep us busy. */
const MOST_ROUNDS = { pbkdf2: 6_000_000, argon2: 30 };
const GCM = { nonceBytes: 12, tagBytes: 16 };

export class EncryptedPackage extends Package {
  readonly #recipes = new Map<ZipEntry | undefined, XmlNode | undefined>();
  readonly #password: string;

  /** @throws {ExtractError} `encrypted` without a password. A wrong one fails when a part is read. */
  constructor(parts: Package, manifest: XmlNode, { password }: ParseContext) {
    super(parts.zip, parts);
    if (password === undefined) throw locked(password);
    this.#password = password;
    for (const entry of manifest.find('manifest:file-entry')) {
      const part = parts.zip.find(entry.attributes['manifest:full-path'] ?? '');
      this.#recipes.set(part, entry.child('manifest:encryption-data'));
    }
  }

  override async *stream(name: string): AsyncGenerator<Uint8Array> {
    const entry = this.zip.find(name);
    const recipe = this.#recipes.get(entry);
    if (!entry || !recipe) return yield* super.stream(name);
    const deflated = await this.#decrypt(await this.zip.bytes(entry), settingsOf(recipe));
    const zlib = createInflateRaw().end(deflated);
    yield* unpacked(zlib, this.output, `The data of ${name} is damaged.`);
  }

  async #decrypt(data: Uint8Array, settings: Settings): Promise<Uint8Array> {
    const { 'algorithm-name': cipher = '', 'checksum-type': digest = '', checksum } = settings;
    const key = await this.#keyOf(settings);
    const vector = Buffer.from(settings['initialisation-vector'] ?? '', 'base64');
    const plain = await decipher(cipher, data, key, vector);
    const sum = plain && hash(hashNamed(digest), plain.subarray(0, 1024), 'base64');
    if (!plain || (checksum && sum !== checksum)) throw locked(this.#password);
    return plain;
  }

  async #keyOf(settings: Settings): Promise<Uint8Array> {
    const method = settings['key-derivation-name'] ?? '';
    const firstHash = hashNamed(settings['start-key-generation-name']);
    const password = hash(firstHash, this.#password, 'buffer');
    const salt = Buffer.from(settings.salt ?? '', 'base64');
    const length = Number(settings['key-size'] ?? 16);
    const iterations = Number(settings['iteration-count'] ?? settings['argon2-iterations']);
    if (/pbkdf2/i.test(method) && iterations <= MOST_ROUNDS.pbkdf2 && length <= 32) {
      return pbkdf2Sync(password, salt, iterations, length, 'sha1');
    }
    if (!(/argon2id/i.test(method) && iterations <= MOST_ROUNDS.argon2))
      throw unsupportedEncryption();
    const memorySize = Number(settings['argon2-memory']);
    checkLimit('maxHeldBytes', this.limits, memorySize * 1024);
    const { argon2id } = await import('hash-wasm');
    const parallelism = Number(settings['argon2-lanes']);
    const options = { password, salt, iterations, memorySize, parallelism, hashLength: length };
    return argon2id({ ...options, outputType: 'binary' });
  }
}

type Settings = Readonly<Record<string, string | undefined>>;

/** The attributes of a recipe and its steps, without prefixes. Of two key sizes, the cipher's stands. */
function settingsOf(recipe: XmlNode): Settings {
  const steps = recipe.children.filter(({ name }) => !name.endsWith('start-key-generation'));
  const start = recipe.child('manifest:start-key-generation')?.attributes;
  const attributes = [recipe, ...steps].flatMap((node) => Object.entries(node.attributes));
  return {
    ...Object.fromEntries(attributes.map(([name, value]) => [name.replace(/.*:/, ''), value])),
    'start-key-generation-name': start?.['manifest:start-key-generation-name'],
  };
}

function hashNamed(name = ''): string {
  return /sha256/i.test(name) ? 'sha256' : 'sha1';
}

/** Null if the cipher itself can tell that the key is wrong. */
async function decipher(
  cipher: string,
  data: Uint8Array,
  key: Uint8Array,
  vector: Uint8Array,
): Promise<Uint8Array | null> {
  if (/blowfish/i.test(cipher)) {
    // OpenSSL 3 leaves Blowfish out. In CFB mode, each block masks the next.
    const { Blowfish } = await import('egoroof-blowfish');
    const mask = new Blowfish(key).encode(Buffer.concat([vector, data]));
    return data.map((byte, i) => byte ^ mask[i]);
  }
  if (/aes\d+-cbc$/.test(cipher)) {
    const aes = createDecipheriv(`aes-${key.length * 8}-cbc`, key, vector).setAutoPadding(false);
    const padded = aes.update(data);
    return padded.subarray(0, -(padded.at(-1) ?? 0));
  }
  if (!cipher.endsWith('aes256-gcm')) throw unsupportedEncryption();
  const aes = createDecipheriv('aes-256-gcm', key, data.subarray(0, GCM.nonceBytes));
  const plain = aes.update(data.subarray(GCM.nonceBytes, -GCM.tagBytes));
  try {
    aes.setAuthTag(data.subarray(-GCM.tagBytes)).final();
    return plain;
  } catch {
    return null;
  }
}
