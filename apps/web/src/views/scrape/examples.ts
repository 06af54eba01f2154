import type { Answers } from '@weblode/server/api';
import type { ItemAt } from '../../api/request.js';

export type Scraped = Answers['POST /scrape'];
export type Example = ItemAt<'POST /scrape'>;

/** A field that the page's last example has already starts another: a second item of its list. */
export function withValue(
  examples: readonly Example[],
  id: string,
  field: string,
  value: string,
): Example[] {
  const last = examples.findLast((example) => example.id === id);
  if (!last || Object.hasOwn(last.fields, field))
    return [...examples, { id, fields: { [field]: value } }];
  return examples.map((example) =>
    example === last ? { id, fields: { ...last.fields, [field]: value } } : example,
  );
}

export function without(examples: readonly Example[], from: Example, field: string): Example[] {
  const fields = Object.fromEntries(Object.entries(from.fields).filter(([name]) => name !== field));
  return examples
    .map((example) => (example === from ? { ...from, fields } : example))
    .filter((example) => Object.keys(example.fields).length > 0);
}

/** The row becomes an example. Its other cells say which item of a list it is, and are taken as right. */
export function withCorrection(
  examples: readonly Example[],
  row: Example,
  field: string,
  typed: string,
  isList: boolean,
): Example[] {
  const lines = typed.split('\n').flatMap((line) => line.trim() || []);
  const value = Array.isArray(row.fields[field]) ? lines : lines.join(' ') || null;
  const others = Object.entries(row.fields).filter(
    ([name, cell]) => name !== field && cell !== null,
  );
  const isSame = ({ id, fields }: Example): boolean =>
    id === row.id &&
    (!isList ||
      Object.entries(fields).every(
        ([name, cell]) => name === field || `${cell}` === `${row.fields[name]}`,
      ));
  const kept =
    isList || examples.length === 0 ? Object.fromEntries(others) : examples.find(isSame)?.fields;
  return [
    ...examples.filter((example) => !isSame(example)),
    { id: row.id, fields: { ...kept, [field]: value } },
  ];
}
