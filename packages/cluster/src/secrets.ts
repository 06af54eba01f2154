// A crawl's secrets are never stored. A worker that needs them posts a one-time public key, and the
// process that began the run answers with them sealed to it (ECDH, AES-256-GCM). No private key
// leaves memory, so nothing that reaches the database, its log or a backup can be opened later.
import { createCipheriv, createDecipheriv, createECDH, type ECDH, hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Credentials } from '@weblode/corpus/crawl';
import type { Store } from '@weblode/store';
import { readCrawlNote, writeCrawlNote } from '@weblode/store/crawls';

const CURVE = 'prime256v1';
const CIPHER = 'aes-256-gcm';
/** Each key seals one message, so the nonce need not vary. */
const NONCE = Buffer.alloc(12);
const ASKING = { times: 30, pause: 100 };

/** A crawl has one such note. Workers who ask at once take it in turn. */
interface Handover {
  readonly asker?: string;
  readonly answer?: { readonly sender: string; readonly sealed: string; readonly tag: string };
}

/** Undefined if no process answers. */
export async function askForSecrets(store: Store, crawl: string): Promise<Credentials | undefined> {
  const own = createECDH(CURVE);
  const asker = own.generateKeys('hex');
  for (let asked = 0; asked < ASKING.times; asked++) {
    const note = await read(store, crawl);
    if (note.asker === asker && note.answer) {
      const { sender, sealed, tag } = note.answer;
      await write(store, crawl, {});
      const opener = createDecipheriv(CIPHER, keyOf(own, sender), NONCE);
      opener.setAuthTag(Buffer.from(tag, 'hex'));
      return JSON.parse(opener.update(sealed, 'hex', 'utf8') + opener.final('utf8'));
    }
    // A note that has stood for half of our patience is that of a worker who has gone.
    if (!note.asker || asked === ASKING.times / 2) await write(store, crawl, { asker });
    await sleep(ASKING.pause);
  }
  return undefined;
}

/** Answers the worker that is asking, if one is. */
export async function handOverSecrets(
  store: Store,
  crawl: string,
  { seeds, headers, password, session }: Credentials,
): Promise<void> {
  const { asker, answer } = await read(store, crawl);
  if (!asker || answer) return;
  const own = createECDH(CURVE);
  const sender = own.generateKeys('hex');
  const sealer = createCipheriv(CIPHER, keyOf(own, asker), NONCE);
  const sealed =
    sealer.update(JSON.stringify({ seeds, headers, password, session }), 'utf8', 'hex') +
    sealer.final('hex');
  const tag = sealer.getAuthTag().toString('hex');
  await write(store, crawl, { asker, answer: { sender, sealed, tag } });
}

function keyOf(own: ECDH, other: string): Buffer {
  return hash('sha256', own.computeSecret(other, 'hex'), 'buffer');
}

async function read(store: Store, crawl: string): Promise<Handover> {
  return JSON.parse((await readCrawlNote(store, `${crawl} handover`)) ?? '{}');
}

function write(store: Store, crawl: string, note: Handover): Promise<void> {
  return writeCrawlNote(store, `${crawl} handover`, JSON.stringify(note));
}
