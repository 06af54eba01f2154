// Plain data and small functions, since every command loads this and a schema library would take
// longer to load than most commands take to run.

export interface Option<Value = unknown> {
  readonly help: string;
  /** Stands for the value in a command's help. A switch has none. */
  readonly placeholder?: string;
  /** JSON Schema, for OpenAPI and other readers. */
  readonly schema: object;
  /** Ends the sentence "Expected …". */
  readonly expected: string;
  /** Takes JSON, or the text of a flag or query parameter. Undefined refuses it. */
  read(given: unknown): Value | undefined;
  /** Its flag or parameter may be given more than once. */
  readonly repeats?: true;
  /** The name of its flag, if that differs. Requests may use either name. */
  readonly alias?: string;
  readonly required?: true;
  /** It names a file, plugin or program, or lifts a guard, so it is never offered over HTTP. */
  readonly local?: true;
  /** The option that must be given with it, and those that must not. */
  readonly needs?: string;
  readonly conflicts?: readonly string[];
}

export type Options = Readonly<Record<string, Option>>;

type ValueOf<Declared> = Declared extends Option<infer Value> ? Value : never;
type NamesMarked<Declared, Mark> = {
  [Name in keyof Declared]: Declared[Name] extends Mark ? Name : never;
}[keyof Declared];

/** The values of a set of options. Those that were not given are left out. */
export type Input<Declared> = { [Name in keyof Declared]?: ValueOf<Declared[Name]> } & {
  [Name in NamesMarked<Declared, { required: true }>]: ValueOf<Declared[Name]>;
};

export type Remote<Declared> = Omit<Declared, NamesMarked<Declared, { local: true }>>;

interface Bounds {
  min?: number;
  max?: number;
}

const TRUE = /^(?:true|1|yes|on)$/i;
const FALSE = /^(?:false|0|no|off)$/i;

export function flag(help: string): Option<boolean> {
  return {
    help,
    schema: { type: 'boolean' },
    expected: 'true or false, or on or off',
    read: (given) => TRUE.test(`${given}`) || (FALSE.test(`${given}`) ? false : undefined),
  };
}

export function text(placeholder: string, help: string): Option<string> {
  const read = (given: unknown): string | undefined =>
    typeof given === 'string' ? given : undefined;
  return { placeholder, help, schema: { type: 'string' }, expected: 'text', read };
}

export function matching(option: Option<string>, form: RegExp, expected: string): Option<string> {
  return { ...option, expected, read: (given) => option.read(form.test(`${given}`) && given) };
}

export function choice<const Choice extends string>(
  choices: readonly Choice[],
  help: string,
): Option<Choice> {
  return {
    placeholder: choices.join('|'),
    help,
    schema: { type: 'string', enum: choices },
    expected: `one of ${choices.join(', ')}`,
    read: (given) => choices.find((each) => each === given),
  };
}

export function decimal(placeholder: string, help: string, bounds: Bounds = {}): Option<number> {
  const { min = 0, max } = bounds;
  return {
    placeholder,
    help,
    schema: { type: 'number', minimum: min, maximum: max },
    expected: `a number, ${max === undefined ? `${min} or more` : `from ${min} to ${max}`}`,
    read(given: unknown): number | undefined {
      const value = typeof given === 'string' && given.trim() !== '' ? Number(given) : given;
      const fits = typeof value === 'number' && value >= min && value <= (max ?? Number.MAX_VALUE);
      return fits ? value : undefined;
    },
  };
}

export function integer(placeholder: string, help: string, bounds: Bounds = {}): Option<number> {
  const number = decimal(placeholder, help, bounds);
  return {
    ...number,
    schema: { ...number.schema, type: 'integer' },
    expected: number.expected.replace('number', 'whole number'),
    read: (given) => (Number.isSafeInteger(Number(given)) ? number.read(given) : undefined),
  };
}

export function milliseconds(help: string, min = 1): Option<number> {
  // A timer that is set for longer fires at once.
  return integer('MS', help, { min, max: 2 ** 31 - 1 });
}

/** A whole number, or `inf` for no limit, since JSON has no infinity. */
export function bound(placeholder: string, help: string, min: number): Option<number> {
  const finite = integer(placeholder, help, { min });
  return {
    ...finite,
    schema: { anyOf: [finite.schema, { enum: ['inf'] }] },
    expected: `${finite.expected}, or inf`,
    read: (given) => (/^inf(?:inity)?$/i.test(`${given}`) ? Infinity : finite.read(given)),
  };
}

export function repeated(placeholder: string, help: string, most = Infinity): Option<string[]> {
  const maxItems = Number.isFinite(most) ? most : undefined;
  return {
    placeholder,
    help,
    repeats: true,
    schema: { type: 'array', items: { type: 'string' }, maxItems },
    expected: maxItems ? `a list of at most ${maxItems} texts` : 'a list of texts',
    read(given: unknown): string[] | undefined {
      const items: unknown[] = [given].flat();
      return items.length <= most && items.every((it) => typeof it === 'string')
        ? items
        : undefined;
    },
  };
}

/** Repeated, or with commas between the items. */
export function list(placeholder: string, help: string): Option<string[]> {
  const items = repeated(placeholder, help);
  const split = (item: string): string[] => item.split(',').flatMap((it) => it.trim() || []);
  return { ...items, read: (given) => items.read(given)?.flatMap(split) };
}

/** An object in JSON, and as a flag a repeated name, separator and value. */
export function pairs(
  placeholder: string,
  help: string,
  separator: string,
): Option<Record<string, string>> {
  const split = (line: unknown): unknown[] => {
    const [name, ...rest] = typeof line === 'string' ? line.split(separator) : [];
    return rest.length > 0 ? [name.trim(), rest.join(separator).trim()] : [];
  };
  return {
    ...repeated(placeholder, help),
    schema: { type: 'object', additionalProperties: { type: 'string' } },
    expected: `a name and a value, as in ${placeholder}`,
    read(given: unknown): Record<string, string> | undefined {
      const isObject = typeof given === 'object' && given !== null && !Array.isArray(given);
      const entries = isObject ? Object.entries(given) : [given].flat().map(split);
      const isWhole = entries.every(([name, value]) => name && typeof value === 'string');
      return isWhole ? Object.fromEntries(entries) : undefined;
    },
  };
}

export function required<Given extends Option>(option: Given): Given & { required: true } {
  return { ...option, required: true };
}

export function local<Given extends Option>(option: Given): Given & { local: true } {
  return { ...option, local: true };
}
