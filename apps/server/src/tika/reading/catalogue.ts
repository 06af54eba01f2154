import { type SupportedType, supportedTypes } from '@weblode/extractors';
import { ROOT_PARSER } from './metadata.js';

/** The release whose interface we follow. Clients read it to choose their routes. */
export const TIKA_VERSION = 'Apache Tika 3.3.2';

export interface Component {
  name: string;
  composite: boolean;
  decorated?: boolean;
  children?: Component[];
  supportedTypes?: string[];
}

export function listParsers(withTypes: boolean): Component {
  const types = supportedTypes();
  const children = [...new Set(types.map(({ parser }) => parser))].sort().map((name) => ({
    name,
    composite: false,
    decorated: false,
    ...(withTypes && {
      supportedTypes: types.filter(({ parser }) => parser === name).map(({ type }) => type),
    }),
  }));
  return { name: ROOT_PARSER, composite: true, decorated: false, children };
}

/** In the order they are tried. */
export function listDetectors(): Component {
  const names = ['signatures', 'zip-container', 'ole2-container', 'text', 'name-and-type'];
  const children = names.map((name) => ({ name, composite: false }));
  return { name: ROOT_PARSER, composite: true, children };
}

export function listMimeTypes(types = supportedTypes()): Record<string, object> {
  return Object.fromEntries(
    types.map(({ type, aliases, supertype, parser }) => [
      type,
      { alias: aliases, ...(supertype && { supertype }), parser },
    ]),
  );
}

/** The names in a tree, each on a line and indented by its depth. */
export function outlineOf({ name, children = [], supportedTypes = [] }: Component): string[] {
  const inner = [...supportedTypes, ...children.flatMap(outlineOf)];
  return [name, ...inner.map((line) => `  ${line}`)];
}

export function outlineOfMimeTypes(types: readonly SupportedType[] = supportedTypes()): string[] {
  return types.flatMap(({ type, aliases, supertype, parser }) => [
    type,
    ...aliases.map((alias) => `  alias:     ${alias}`),
    ...(supertype ? [`  supertype: ${supertype}`] : []),
    `  parser:    ${parser}`,
  ]);
}
