import { formulaOf, isDamage, type Parse } from '@weblode/extract-core';
import { type CompoundStorage, openCompoundFile } from '@weblode/extract-core/ole2';
import { readRequired } from '../binary/compound-document.js';
import { Flow } from '../flow/flow.js';
import { element } from '../flow/math-nodes.js';
import { rowOf } from './mathml.js';
import { readRecords } from './records.js';

const STREAM = 'Equation Native';
/** A page of formulas takes a tenth of this. */
export const LARGEST_EQUATION: number = 2 ** 18;

/** Reads an Equation Editor or MathType object that has no place in a text. */
export const parse: Parse = async (source, output) => {
  const root = await openCompoundFile(await source.seekable());
  const flow = new Flow(output);
  flow.formula(latexOf(await readRequired(root, STREAM, output)));
  flow.finish();
};

/** The LaTeX of an OLE object, if it is a formula that can be read. Embedding any other reports its fault. */
export async function formulaOfObject(
  object: CompoundStorage | Uint8Array,
): Promise<string | undefined> {
  try {
    const storage = object instanceof Uint8Array ? await openCompoundFile(object) : object;
    const stream = await storage.stream(STREAM)?.read();
    return stream && latexOf(stream);
  } catch (error) {
    if (isDamage(error) || (error as { code?: string }).code === 'unsupported-type')
      return undefined;
    throw error;
  }
}

function latexOf(stream: Uint8Array): string {
  return formulaOf(element('math', [rowOf(readRecords(stream.subarray(0, LARGEST_EQUATION)))]));
}
