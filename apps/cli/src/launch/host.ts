/** What a bundle is given, as `host`, by the script that launches it. */
export interface Host {
  /** The `require` of an installed package. `route` leads to it, from dependent to dependency. */
  requireAt(route: readonly string[]): (name: string) => unknown;
  /** The exports of the bundle of a large library. */
  load(name: string): unknown;
  /** `import()`, which code that comes from V8's cache cannot do for itself. */
  importModule(url: string): Promise<unknown>;
  /** Hears of each of our files in the bundle as it runs. */
  onPart(name: string): void;
  /** Keeps the code compiled so far for the next run, if it has parts that the cache lacks. */
  keepCode(): void;
}
