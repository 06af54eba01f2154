import { readdirSync } from 'node:fs';
import { expectManyFiles, forkEarly } from '@weblode/extractors/early';

/** The commonest of the files that are always read in a child. */
const BINARY_FILE = /\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|epub|msg|zip)$/i;
const MANY_FILES = 5;

const args = process.argv.slice(2);
if (/^(?:extract|add)$/.test(args[0])) {
  const isBinary = (name: string): boolean => BINARY_FILE.test(name);
  if (args.slice(1).flatMap(namesAt).filter(isBinary).length >= MANY_FILES) expectManyFiles();
  // The child then loads while the command does.
  if (args.some(isBinary)) forkEarly();
}

// If the work stalls with nothing left to wait for, Node ends, and that must not pass for success.
process.exitCode = 1;
void import('./main.js').then(async ({ main }) => {
  process.exitCode = await main(args);
});

/** What is in a folder. Anything else stands for itself, and the command will word its faults. */
function namesAt(path: string): string[] {
  try {
    return readdirSync(path);
  } catch {
    return [path];
  }
}
