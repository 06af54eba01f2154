import type { Cells } from './split.js';

/** What a kind of table holds. */
export interface Schema<Field extends string> {
  /** The headings of each field, the preferred first, in lower case and without punctuation. */
  readonly headings: Readonly<Record<Field, readonly string[]>>;
  /** A header has one field or more from each of these groups. */
  readonly required: readonly (readonly Field[])[];
  /** A header to suggest when a file cannot be understood. */
  readonly example: string;
  /** For lists, which need no header: the field with the URL, and the one beside it. */
  readonly list?: { readonly address: Field; readonly other?: Field };
}

export interface Row<Field extends string> {
  readonly line: number;
  /** Strings, or in JSON Lines any value. */
  readonly fields: Partial<Record<Field, unknown>>;
  /** The remaining columns, by their headings. */
  readonly others: readonly (readonly [heading: string, value: unknown])[];
}

type Columns<Field extends string> = ReadonlyMap<Field, number>;

/** How to read a delimited file. */
export interface Layout<Field extends string> {
  /** A space stands for any run of white space, and `\n` for a single column. */
  readonly separator: string;
  /** Empty if the file has no header. */
  readonly headings: readonly string[];
  readonly columns: Columns<Field>;
  readonly width: number;
  /** The header's line, or 0. */
  readonly headerLine: number;
  /** Rows above this line are titles and the header. */
  readonly firstLine: number;
}

/** The first rows of a file that are not blank, as one separator would split them. */
export interface Sample {
  readonly separator: string;
  readonly rows: readonly Cells[];
}

/** Finds each field among the headings, whatever their letter case, spacing and order. */
export function matchColumns<Field extends string>(
  headings: readonly string[],
  schema: Schema<Field>,
): Columns<Field> {
  const names = headings.map(plainHeading);
  const columns = new Map<Field, number>();
  for (const field of Object.keys(schema.headings) as Field[]) {
    const name = schema.headings[field].find((candidate) => names.includes(candidate));
    if (name !== undefined) columns.set(field, names.indexOf(name));
  }
  return columns;
}

export function hasRequired<Field extends string>(
  columns: Columns<Field>,
  schema: Schema<Field>,
): boolean {
  return schema.required.every((group) => group.some((field) => columns.has(field)));
}

export function plainHeading(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-#*:'"“”]+/g, '');
}

export function rowOf<Field extends string>(
  line: number,
  values: readonly unknown[],
  { headings, columns }: { headings: readonly string[]; columns: Columns<Field> },
): Row<Field> {
  const fields: Row<Field>['fields'] = {};
  for (const [field, column] of columns) fields[field] = values[column];
  const used = [...columns.values()];
  const others = headings
    .map((heading, column) => [heading, values[column]] as const)
    .filter(([heading], column) => heading !== '' && !used.includes(column));
  return { line, fields, others };
}

/** A label or a visitor, in one spelling of the many that look the same. */
export function plainName(name: string): string {
  return name.normalize('NFC').replaceAll('\u00a0', ' ');
}

/** A value as a name or an id: trimmed, and null if it is empty or not a scalar. */
export function nameOf(value: unknown): string | null {
  if (!['string', 'number', 'boolean'].includes(typeof value)) return null;
  return String(value).trim() || null;
}
