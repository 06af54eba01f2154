import { ExtractError, type Output, type ParseContext, type Source } from '@weblode/extract-core';
import type { CompoundStorage } from '@weblode/extract-core/ole2';
import { isDamage, tolerateDamage } from '../../damage.js';
import { Flow } from '../../flow/flow.js';
import { readRequired, withDocument } from '../compound-document.js';
import { type ArtRecord, findAll, recordsIn } from '../office-art.js';
import { embedPictures } from '../pictures.js';
import { embedObject, embedObjects, readFormulas } from './embedded.js';
import { damagedDirectory, type Objects, openObjects } from './objects.js';
import { writeSlides } from './slides.js';
import { readTextBodies, Type, writeTextBody } from './text.js';

const DOCUMENT = 1000;
const MASTER = 1016;

/** Reads PowerPoint 97 to 2003. */
export function parsePpt(source: Source, output: Output, context: ParseContext): Promise<void> {
  return withDocument(source, output, (root) => readPresentation(root, output, context));
}

async function readPresentation(
  root: CompoundStorage,
  output: Output,
  { password, limits }: ParseContext,
): Promise<void> {
  // A file saved for both PowerPoint 95 and 97 keeps the newer form in a storage.
  const home = root.storage('PP97_DUALSTORAGE') ?? root;
  const stream = await readRequired(home, 'PowerPoint Document', output);
  const currentUser = (await home.stream('Current User')?.read()) ?? new Uint8Array();
  let objects: Objects;
  let document: ArtRecord | undefined;
  try {
    objects = openObjects(stream, currentUser, password);
    document = objects.take(objects.documentId);
    if (document?.type !== DOCUMENT) throw damagedDirectory();
  } catch (error) {
    if (!isDamage(error)) throw error;
    if (home.stream('Header'))
      throw new ExtractError(
        'unsupported-type',
        'PowerPoint 95 files cannot be read. Save the file in a newer format.',
      );
    return salvageText(stream, error, output);
  }
  const records = recordsIn(document.body);
  const { formulas, others } = await readFormulas(records, objects, output, limits);
  await writeSlides(records, objects, formulas, output);
  for (const bytes of others) await tolerateDamage(output, () => embedObject(bytes, output));
  await embedObjects(records, objects, output, limits);
  if (!objects.isEncrypted)
    await embedPictures(recordsIn(await home.stream('Pictures')?.read()), output);
}

/** The directory is at the end, so it is the first thing that a cut file loses. */
function salvageText(stream: Uint8Array, damage: ExtractError, output: Output): void {
  const records = recordsIn(stream).filter(({ type }) => type !== MASTER);
  const bodies = readTextBodies(findAll(records, [Type.header, Type.wideText, Type.narrowText]), {
    links: new Map(),
    fonts: [],
  });
  if (bodies.length === 0) throw damage;
  output.warn(
    damage.code,
    'The list of slides is lost, so the text may be out of order and include deleted slides.',
  );
  const flow = new Flow(output);
  for (const body of bodies) writeTextBody(body, flow);
}
