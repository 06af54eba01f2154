import { createCipheriv, hash, pbkdf2Sync } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import { buildZip } from '@weblode/test-support/zip';
import { Blowfish } from 'egoroof-blowfish';
import { argon2id } from 'hash-wasm';
import { expect, test } from 'vitest';
import { readOffice } from '../../test/reading.js';

const ODF = 'urn:oasis:names:tc:opendocument:xmlns';
const PASSWORD = 'öpen sesame';
const SALT = Buffer.alloc(16, 1);
const mimetype = 'application/vnd.oasis.opendocument.text';
const CONTENT = `<office:document-content xmlns:office="${ODF}:office:1.0" xmlns:text="${ODF}:text:1.0">
<office:body><office:text><text:p>High water</text:p></office:text></office:body></office:document-content>`;

function encrypted(name, data, { check = '', cipher, vector, derivation, start = '' }) {
  const manifest = `<m:manifest xmlns:m="${ODF}:manifest:1.0" xmlns:loext="urn:libreoffice">
<m:file-entry m:full-path="${name}"><m:encryption-data ${check}>
<m:algorithm m:algorithm-name="${cipher}" m:initialisation-vector="${vector.toString('base64')}"/>
<m:key-derivation m:salt="${SALT.toString('base64')}" ${derivation}/>${start}
</m:encryption-data></m:file-entry></m:manifest>`;
  return { mimetype, [name]: data, 'META-INF/manifest.xml': manifest };
}

const deflated = deflateRawSync(CONTENT);
const SHA_256 =
  '<m:start-key-generation m:start-key-generation-name="xmldsig#sha256" m:key-size="32"/>';
const PBKDF2 = 'm:key-derivation-name="PBKDF2" m:iteration-count="10"';
const keyOf = (digest, size) =>
  pbkdf2Sync(hash(digest, PASSWORD, 'buffer'), SALT, 10, size, 'sha1');
const checkOf = (type) =>
  `m:checksum-type="${type}/1K" m:checksum="${hash(type, deflated, 'base64')}"`;

const METHODS = {
  Blowfish() {
    const [blowfish, vector] = [new Blowfish(keyOf('sha1', 16)), Buffer.alloc(8, 2)];
    const data = Buffer.concat([vector, deflated]);
    for (let at = 8; at < data.length; at += 8) {
      const mask = blowfish.encode(data.subarray(at - 8, at));
      for (let i = 0; i < 8; i++) data[at + i] ^= mask[i];
    }
    const recipe = { check: checkOf('SHA1'), cipher: 'Blowfish CFB', vector, derivation: PBKDF2 };
    return encrypted('content.xml', data.subarray(8), recipe);
  },
  AES() {
    const vector = Buffer.alloc(16, 2);
    const aes = createCipheriv('aes-256-cbc', keyOf('sha256', 32), vector);
    return encrypted('content.xml', Buffer.concat([aes.update(deflated), aes.final()]), {
      ...{ check: checkOf('sha256'), cipher: 'xmlenc#aes256-cbc', vector, start: SHA_256 },
      derivation: `${PBKDF2} m:key-size="32"`,
    });
  },
  async 'Argon2 over the whole package'() {
    const vector = Buffer.alloc(12, 2);
    const key = await argon2id({
      ...{ password: hash('sha256', PASSWORD, 'buffer'), salt: SALT, outputType: 'binary' },
      ...{ iterations: 3, memorySize: 64, parallelism: 4, hashLength: 32 },
    });
    const aes = createCipheriv('aes-256-gcm', key, vector);
    const body = aes.update(deflateRawSync(buildZip({ mimetype, 'content.xml': CONTENT })));
    return encrypted(
      'encrypted-package',
      Buffer.concat([vector, body, aes.final(), aes.getAuthTag()]),
      {
        ...{ cipher: 'xmlenc11#aes256-gcm', vector, start: SHA_256 },
        derivation: `m:key-derivation-name="manifest:argon2id" m:key-size="32"
        loext:argon2-iterations="3" loext:argon2-memory="64" loext:argon2-lanes="4"`,
      },
    );
  },
};

test.each(Object.keys(METHODS))(
  'opens a file locked by %s, with its password only',
  async (name) => {
    const file = await METHODS[name]();
    expect((await readOffice(file, { password: PASSWORD })).body).toBe('<p>High water</p>');
    await expect(readOffice(file)).rejects.toThrow('Give its password');
    await expect(readOffice(file, { password: 'guess' })).rejects.toMatchObject({
      code: 'encrypted',
      message: expect.stringContaining('wrong'),
    });
  },
);
