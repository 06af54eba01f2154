import { UsageError } from './failure.js';

export interface Option<Value> {
  help: string;
  /** The placeholder for the value in `--help`. A switch has none. */
  placeholder?: string;
  /** The value when the option is not given. */
  absent: Value;
  required?: true;
  /** @throws {UsageError} with what was expected. */
  parse?(given: string, previous: Value): Value;
}

interface Bounds {
  min?: number;
  max?: number;
}

export function flag(help: string): Option<boolean> {
  return { help, absent: false };
}

export function text(placeholder: string, help: string): Option<string | undefined> {
  return custom(placeholder, help, (given) => given);
}

export function repeated(placeholder: string, help: string): Option<string[]> {
  return { placeholder, help, absent: [], parse: (given, previous) => [...previous, given] };
}

export function integer(
  placeholder: string,
  help: string,
  { min = 0, max = Number.MAX_SAFE_INTEGER }: Bounds = {},
): Option<number | undefined> {
  return custom(placeholder, help, (given) => {
    const value = /^-?\d+$/.test(given) ? Number(given) : Number.NaN;
    if (value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
    throw new UsageError(`Expected a whole number, ${range}.`);
  });
}

export function decimal(
  placeholder: string,
  help: string,
  { min = 0, max = Number.MAX_VALUE }: Bounds = {},
): Option<number | undefined> {
  return custom(placeholder, help, (given) => {
    const value = given.trim() === '' ? Number.NaN : Number(given);
    if (value >= min && value <= max) return value;
    const range = max === Number.MAX_VALUE ? `${min} or more` : `from ${min} to ${max}`;
    throw new UsageError(`Expected a number, ${range}.`);
  });
}

export function choice<const Choice extends string>(
  choices: readonly Choice[],
  help: string,
): Option<Choice | undefined> {
  return custom(choices.join('|'), help, (given) => {
    const chosen = choices.find((each) => each === given);
    if (chosen) return chosen;
    throw new UsageError(`Expected one of ${choices.join(', ')}.`);
  });
}

export function custom<Value>(
  placeholder: string,
  help: string,
  parse: (given: string) => Value,
): Option<Value | undefined> {
  return { placeholder, help, absent: undefined, parse };
}

export function required<Value>(option: Option<Value>): Option<NonNullable<Value>> {
  return { ...option, required: true } as Option<NonNullable<Value>>;
}

export const where = repeated(
  'SELECTOR',
  'Only documents that match label:NAME, category:NAME, url:GLOB, lang:CODE, mime:GLOB or word:WORD; repeat to narrow',
);

export const label = custom('NAME', 'Label the documents', (given) => {
  if (given.trim() === '') throw new UsageError('Expected a name.');
  return given;
});
