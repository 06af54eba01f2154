import type { Browser, LaunchOptions } from 'playwright-core';
import { RenderError } from '../errors.js';
import { findBrowser } from './find.js';

const KNOWN_FAULTS: readonly (readonly [RegExp, string])[] = [
  [/XServer|X server|\$DISPLAY/, 'There is no display to open its window on.'],
  [
    /sandboxing failed|usable sandbox|namespace/i,
    'Its sandbox needs user namespaces, or the package chromium-sandbox.',
  ],
];

/** Playwright turns the sandbox off unless told otherwise. Chromium has none for root. */
export function launchOptions(own: LaunchOptions, uid = process.getuid?.()): LaunchOptions {
  return {
    ...own,
    executablePath: findBrowser(),
    chromiumSandbox: uid !== 0,
    // Signals are the program's to handle. The browser ends when its pipe to this process closes.
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  };
}

/** @throws {RenderError} `no-browser` */
export async function launch(own: LaunchOptions): Promise<Browser> {
  const options = launchOptions(own);
  const { chromium } = await import('playwright-core');
  return chromium.launch(options).catch((cause: Error) => {
    const fault =
      KNOWN_FAULTS.find(([sign]) => sign.test(cause.message))?.[1] ??
      'Set WEBLODE_BROWSER to the path of a Chromium, Chrome or Edge that does.';
    throw new RenderError('no-browser', `${options.executablePath} did not start. ${fault}`, {
      cause,
    });
  });
}
