/** Loads a plugin or a module of tasks. It is an entry of its own, so that a bundler can replace it. */
export function importModule<Exports>(url: string): Promise<Exports> {
  return import(url);
}
