import type { Score } from '../compare.js';
import { officeRows } from './markdown/office.js';

export async function run(): Promise<Score[]> {
  return [...(await officeRows())];
}
