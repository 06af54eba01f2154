import { readdirSync } from 'node:fs';
import { formatScore, meetsTarget, type Score } from './score.js';

/** Runs one function of each module in `folder` that the command line names, or of all. */
export async function runModules(folder: URL, functionName: string): Promise<void> {
  const known = readdirSync(folder)
    .filter((file) => file.endsWith('.ts'))
    .map((file) => file.slice(0, -'.ts'.length));
  const asked = process.argv.slice(2).filter((argument) => !argument.startsWith('-'));
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) {
    console.error(`There is no "${unknown}". Choose from: ${known.join(', ')}.`);
    process.exitCode = 2;
    return;
  }
  for (const name of asked.length > 0 ? asked : known) {
    console.log(name);
    try {
      const module = await import(new URL(`${name}.ts`, folder).href);
      const scores: Score[] = await module[functionName]();
      for (const score of scores) console.log(formatScore(score));
      if (!scores.every(meetsTarget)) process.exitCode = 1;
    } catch (error) {
      console.error(`  Could not run: ${error instanceof Error ? error.message : error}`);
      process.exitCode = 1;
    }
  }
}
