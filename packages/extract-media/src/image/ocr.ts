import { createRequire } from 'node:module';
import { checkLimit, ExtractError, type Output, type ParseContext } from '@weblode/extract-core';
import type { Worker } from 'tesseract.js';

/** Smaller pictures are bullets and rules. */
const MIN_SIDE = 12;
const BYTES_PER_PIXEL = 4;
/** An engine is kept this long for the next page. It then ends, so that the process can. */
const IDLE_MILLISECONDS = 250;

let idle: { readonly engine: Worker; readonly timer: NodeJS.Timeout } | null = null;

/**
 * Writes the English text that Tesseract finds in an image, a paragraph at a time.
 *
 * @throws {ExtractError} `missing-dependency` if the optional packages are not installed.
 */
export async function writeRecognizedText(
  image: Buffer,
  { width, height }: { readonly width: number; readonly height: number },
  output: Output,
  { limits }: ParseContext,
): Promise<void> {
  if (Math.min(width, height) < MIN_SIDE) return;
  checkLimit('maxHeldBytes', limits, width * height * BYTES_PER_PIXEL);
  const engine = takeIdleEngine() ?? (await startEngine());
  const result = await engine.recognize(image).catch((): null => null);
  if (!result) {
    await engine.terminate();
    output.warn('malformed', 'The image could not be decoded for OCR.');
    return;
  }
  release(engine);
  for (const paragraph of result.data.text.split(/\n\s*\n/)) {
    if (paragraph.trim()) output.element('p', paragraph.trim());
  }
}

function takeIdleEngine(): Worker | undefined {
  const engine = idle?.engine;
  clearTimeout(idle?.timer);
  idle = null;
  return engine;
}

function release(engine: Worker): void {
  const endIdleEngine = (): void => void takeIdleEngine()?.terminate();
  endIdleEngine();
  idle = { engine, timer: setTimeout(endIdleEngine, IDLE_MILLISECONDS) };
}

function startEngine(): Promise<Worker> {
  const { createWorker, OEM } = requireOptional<typeof import('tesseract.js')>('tesseract.js');
  const { langPath } = requireOptional<{ langPath: string }>('@tesseract.js-data/eng');
  return createWorker('eng', OEM.LSTM_ONLY, {
    // Without these two, it downloads the model and leaves a copy in the working folder.
    langPath,
    cacheMethod: 'none',
    // Without a handler, a bad image is thrown outside any promise as well as rejected.
    errorHandler: (): void => {},
  });
}

function requireOptional<Exports>(name: string): Exports {
  try {
    return createRequire(import.meta.url)(name);
  } catch (cause) {
    throw new ExtractError(
      'missing-dependency',
      'OCR needs two optional packages. Run: npm install tesseract.js @tesseract.js-data/eng',
      { cause },
    );
  }
}
