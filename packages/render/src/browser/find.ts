import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { RenderError } from '../errors.js';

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
