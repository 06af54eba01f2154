import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Browser, LaunchOptions } from 'playwright-core';
import { RenderError } from '../errors.js';

const KNOWN_FAULTS: readonly (readonly [RegExp, string])[] = [
  [/XServer|X server|\$DISPLAY/, 'There is no display to open its window on.'],
  [
    /sandboxing failed|usable sandbox|namespace/i,
    'Its sandbox needs user namespaces, or the package chromium-sandbox.',
  ],
];
const ON_PATH = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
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
    const message = `${options.executablePath} did not start. ${fault}`;
    throw new RenderError('no-browser', message, { cause });
  });
}

/**
 * The path of the browser that `WEBLODE_BROWSER` names, or else of the Chromium, Chrome or Edge
 * that is installed.
 *
 * @throws {RenderError} `no-browser`
 */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string {
  const onPath = (name: string): string[] =>
    (env.PATH ?? '').split(delimiter).flatMap((folder) => (folder ? join(folder, name) : []));
  const named = env.WEBLODE_BROWSER;
  const candidates = named ? [named, ...onPath(named)] : [...ON_PATH.flatMap(onPath), ...apps(env)];
  const found = candidates.find(isFile);
  if (found) return found;
  throw new RenderError(
    'no-browser',
    named
      ? `WEBLODE_BROWSER names ${named}, and there is no such program.`
      : 'This needs Chromium, Chrome or Edge, and none was found. Install one, as with `apt install chromium` or from google.com/chrome, or set WEBLODE_BROWSER to its path.',
  );
}

function apps(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === 'darwin') {
    return ['/', homedir()].flatMap((root) =>
      MAC_APPS.map((name) => join(root, `Applications/${name}.app/Contents/MacOS/${name}`)),
    );
  }
  return [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((root) =>
    root ? WINDOWS_APPS.map((path) => join(root, path)) : [],
  );
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
