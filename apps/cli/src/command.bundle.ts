import { forkEarly } from '@weblode/extractors/early';

/** The commonest of the files that are always read in a child. */
const BINARY_FILE = /\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|epub|msg|zip)$/i;

const args = process.argv.slice(2);
// The child then loads while the command does.
if (/^(?:extract|add)$/.test(args[0]) && args.some((arg) => BINARY_FILE.test(arg))) forkEarly();

// If the work stalls with nothing left to wait for, Node ends, and that must not pass for success.
process.exitCode = 1;
void import('./main.js').then(async ({ main }) => {
  process.exitCode = await main(args);
});
