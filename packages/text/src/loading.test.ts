import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** Runs calls on the built package in a new process, and reports what they left behind. */
function sideEffectsOf(calls: string) {
  const program = `
    import { createRequire } from 'node:module';
    const listeners = () => ['uncaughtException', 'unhandledRejection', 'exit', 'SIGINT']
      .reduce((sum, event) => sum + process.listenerCount(event), 0);
    const before = listeners();
    const { stopWords, words } = await import('@weblode/text');
    const { decodeText } = await import('@weblode/text/charset');
    const { detectLanguage } = await import('@weblode/text/language');
    ${calls}
    const files = Object.keys(createRequire(import.meta.url).cache);
    const libraries = ['cld3-asm', 'html-encoding-sniffer', 'jschardet', 'stopword']
      .filter((name) => files.some((file) => file.includes(name)));
    console.log(JSON.stringify({ libraries, addedListeners: listeners() - before }));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program], {
    cwd: import.meta.dirname,
  });
  return JSON.parse(output.toString());
}

test('an English page in UTF-8 loads no model or list', () => {
  const calls = `
    const page = Buffer.from('<meta charset="UTF-8"> This is the café that you have been to.');
    const { text } = decodeText(page, { markup: true });
    stopWords(await detectLanguage(text)).has(words(text)[0]);`;
  expect(sideEffectsOf(calls)).toEqual({ libraries: [], addedListeners: 0 });
});

test('the libraries load when needed, and add no process-wide handler', () => {
  const calls = `
    decodeText(Buffer.from('93fa967b8cea', 'hex'), { markup: true });
    stopWords(await detectLanguage('Das ist ein kurzer deutscher Satz.'));`;
  expect(sideEffectsOf(calls)).toEqual({
    libraries: ['cld3-asm', 'html-encoding-sniffer', 'jschardet', 'stopword'],
    addedListeners: 0,
  });
});
