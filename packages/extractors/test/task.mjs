export async function* spell(input, { suffix, parsers }) {
  for (const letter of Buffer.from(input).toString()) yield letter + suffix;
  return parsers.map(({ name }) => name);
}
