import { type Detector, ExtractError, type Parser } from '@weblode/extract-core';

export interface Plugin {
  readonly parsers?: readonly Parser[];
  readonly detectors?: readonly Detector[];
}

/** Imports modules, and joins the `parsers` and `detectors` that they export. */
export async function loadPlugins(urls: readonly string[]): Promise<Plugin> {
  const plugins = await Promise.all(urls.map(loadPlugin));
  return {
    parsers: plugins.flatMap(({ parsers = [] }) => parsers),
    detectors: plugins.flatMap(({ detectors = [] }) => detectors),
  };
}

async function loadPlugin(url: string): Promise<Plugin> {
  const plugin: Plugin = await import(url).catch((error: unknown) => {
    throw new ExtractError('invalid-argument', `The plugin ${url} cannot be loaded: ${error}`);
  });
  if (Array.isArray(plugin.parsers ?? plugin.detectors)) return plugin;
  const advice = 'must export an array named "parsers" or "detectors"';
  throw new ExtractError('invalid-argument', `The plugin ${url} ${advice}.`);
}
