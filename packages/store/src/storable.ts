/** SQLite cuts a string at NUL and PostgreSQL rejects it, so both get U+FFFD in its place. */
export function storable(value: unknown): unknown {
  return typeof value === 'string' && value.includes('\0')
    ? value.replaceAll('\0', '\uFFFD')
    : value;
}
