import { constants, createInflate } from 'node:zlib';
import {
  createHolding,
  ExtractError,
  isDamage,
  type Limits,
  type Output,
  type Parse,
} from '@weblode/extract-core';
import { joinChunks } from '@weblode/extract-core/binary';
import { openCompoundFile, readWrappedFile } from '@weblode/extract-core/ole2';
import { tolerateDamage, unpacked } from '../../damage.js';
import { formulaOfObject } from '../../equation/equation.js';
import { Flow } from '../../flow/flow.js';
import { compoundParser, embedFile, readIfPresent, readRequired } from '../compound-document.js';
import { type ArtRecord, embedPictures, findAll, recordsIn } from '../office-art.js';
import { type Objects, openObjects } from './objects.js';
import { writeSlides } from './slides.js';
import { readTextBodies, stringOf, Type, writeTextBody } from './text.js';

const MASTER = 1016;
const EMBEDDED_OBJECT = 4044;
const OBJECT_ATOM = 4035;
const PROGRAM_ID = 2;
const TOO_OLD = 'PowerPoint 95 files cannot be read. Save the file in a newer format.';

/** Reads PowerPoint 97 to 2003. */
export const parse: Parse = compoundParser(async (root, output, { password, limits }) => {
  // A file saved for both PowerPoint 95 and 97 keeps the newer form in a storage.
  const home = root.storage('PP97_DUALSTORAGE') ?? root;
  const stream = await readRequired(home, 'PowerPoint Document', output);
  let objects: Objects;
  try {
    objects = openObjects(stream, await readIfPresent(home, 'Current User'), password);
  } catch (error) {
    if (!isDamage(error)) throw error;
    if (home.stream('Header')) throw new ExtractError('unsupported-type', TOO_OLD);
    return salvageText(stream, error, output);
  }

  /** Embedded OLE objects ([MS-PPT] 2.10.34) are whole compound files, usually compressed. */
  async function forEachObject(
    containers: readonly ArtRecord[],
    use: (bytes: Uint8Array, id: number) => Promise<void>,
  ): Promise<void> {
    for (const atom of findAll(containers, [OBJECT_ATOM])) {
      const storage = objects.take(atom.number(16));
      try {
        if (storage) await use(await contentOf(storage, output, limits), atom.number(8));
      } catch (error) {
        if (!isDamage(error)) throw error;
        output.warn(error.code, 'Skipped a damaged embedded object.');
      }
    }
  }

  async function embed(bytes: Uint8Array): Promise<void> {
    await embedFile((await readWrappedFile(await openCompoundFile(bytes))) ?? { bytes }, output);
  }

  // What may be a formula is read ahead, to be written in its place. LibreOffice names no program.
  const embedded = objects.document.find(EMBEDDED_OBJECT);
  const likely = embedded.filter((it) =>
    /^(?:Equation|MathType|$)/i.test(stringOf(it, PROGRAM_ID)),
  );
  const formulas = new Map<number, string>();
  const others: Uint8Array[] = [];
  const hold = createHolding(limits);
  await forEachObject(likely, async (bytes, id) => {
    const formula = await formulaOfObject(bytes);
    if (formula !== undefined) return void formulas.set(id, formula);
    hold(bytes.length);
    others.push(bytes);
  });
  await writeSlides(objects, formulas, output);
  for (const bytes of others) await tolerateDamage(output, () => embed(bytes));
  await forEachObject(embedded, embed);
  if (!objects.isEncrypted)
    await embedPictures(recordsIn(await readIfPresent(home, 'Pictures')), output);
});

async function contentOf(
  { instance, body }: ArtRecord,
  output: Output,
  limits: Limits,
): Promise<Uint8Array> {
  if (instance === 0) return body;
  // PowerPoint does not always finish the stream.
  const zlib = createInflate({ finishFlush: constants.Z_SYNC_FLUSH }).end(body.subarray(4));
  return joinChunks(unpacked(zlib, output, 'An embedded object cannot be unpacked.'), limits);
}

/** The directory is at the end, so it is the first thing that a cut file loses. */
function salvageText(stream: Uint8Array, damage: ExtractError, output: Output): void {
  const records = recordsIn(stream).filter(({ type }) => type !== MASTER);
  const atoms = findAll(records, [Type.header, Type.wideText, Type.narrowText]);
  const bodies = readTextBodies(atoms, { links: new Map(), fonts: [] });
  if (bodies.length === 0) throw damage;
  output.warn(
    damage.code,
    'The list of slides is lost, so the text may be out of order and include deleted slides.',
  );
  const flow = new Flow(output);
  for (const body of bodies) writeTextBody(body, flow);
}
