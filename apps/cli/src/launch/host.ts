/** What a bundle is given, as `host`, by the script that launches it. */
export interface Host {
  /** The URL of a file of an installed package. `route` leads to it, from dependent to dependency. */
  urlOf(route: readonly string[], file: string): string;
  /** Loads what the package at the end of `route` would get by this name. */
  requireFrom(route: readonly string[], name: string): unknown;
  /** The exports of the bundle of a large library. */
  load(name: string): unknown;
  /** `import()`, which code that comes from V8's cache cannot do for itself. */
  importModule(url: string): Promise<unknown>;
  /** Hears of each part of the bundle that is loaded on first use. */
  onPart(name: string): void;
  /** Keeps the code compiled so far for the next run, if it has parts that the cache lacks. */
  keepCode(): void;
  /** The script that launches a parsing process. */
  readonly parsingProcess: string;
}
