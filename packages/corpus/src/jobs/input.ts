import { CorpusError } from '../errors.js';
import type { Input, Option, Options, Remote } from './options.js';

export interface Declaration<Declared extends Options = Options> {
  readonly options: Declared;
  /** Sets of options, from each of which exactly one must be given. */
  readonly either?: readonly (readonly string[])[];
}

/** The options that a caller on another machine may give. */
export function remoteOptions<Declared extends Options>(options: Declared): Remote<Declared> {
  const offered = Object.entries(options).filter(([, option]) => !option.local);
  return Object.fromEntries(offered) as Remote<Declared>;
}

/** The JSON Schema of an object that holds these options. */
export function inputSchema(options: Options): object {
  const entries = Object.entries(options);
  return {
    type: 'object',
    properties: Object.fromEntries(
      entries.map(([name, { schema, help, alias }]) => [
        name,
        { ...schema, description: alias ? `${help}. Also named ${alias}` : help },
      ]),
    ),
    required: entries.filter(([, option]) => option.required).map(([name]) => name),
  };
}

/**
 * Checks what a caller gave, and turns it into the input of a job. Messages never repeat a value,
 * which may be a secret.
 *
 * @param spell Writes an option's name as this caller would.
 * @throws {CorpusError} `invalid-option`
 */
export function readInput<Declared extends Options>(
  { options, either = [] }: Declaration<Declared>,
  given: object,
  spell = (name: string): string => name,
): Input<Declared> {
  const declared: [string, Option][] = Object.entries(options);
  const input: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const [name, option] =
      declared.find(([name, { alias }]) => key === name || key === alias) ??
      refuse(`There is no option ${key}.`);
    if (name in input) refuse(`Give ${name} or ${option.alias}, not both.`);
    input[name] = option.read(value);
    if (input[name] === undefined) refuse(`${spell(name)}: Expected ${option.expected}.`);
  }
  const has = (name: string): boolean => input[name] !== undefined && input[name] !== false;
  for (const [name, { required, needs, conflicts }] of declared) {
    if (required && !(name in input)) refuse(`Give ${spell(name)}.`);
    if (!has(name)) continue;
    if (needs && !has(needs)) refuse(`${spell(name)} needs ${spell(needs)}.`);
    const rival = conflicts?.find(has);
    if (rival) refuse(`Give ${spell(name)} or ${spell(rival)}, not both.`);
  }
  for (const names of either.filter((names) => names.filter(has).length !== 1)) {
    refuse(`Give either ${names.map((name) => spell(name)).join(' or ')}.`);
  }
  return input as Input<Declared>;
}

function refuse(message: string): never {
  throw new CorpusError('invalid-option', message);
}
