import type { Score } from '../compare.js';
import { officeRows } from './markdown/office.js';
import { pdfRows } from './markdown/pdf.js';

export async function run(): Promise<Score[]> {
  return [...(await officeRows()), ...(await pdfRows())];
}
